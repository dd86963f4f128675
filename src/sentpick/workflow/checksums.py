"""Checksums of files. They are kept between runs, so that an untouched file is read once."""

import atexit
import hashlib
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from sentpick.core.storage import read_json, write_text

CACHE_FOLDER = Path(".snakemake/sentpick")
_SAVED = CACHE_FOLDER / "checksums.json"


def checksum(path: str | Path) -> str:
    """The SHA-256 sum of a file."""
    status = Path(path).stat()
    # A copy can keep a file's size and modification time, but not its time of last change.
    stamp = f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    known = _known()
    if known.get(str(path), [None])[0] != stamp:
        with Path(path).open("rb") as file:
            known[str(path)] = [stamp, hashlib.file_digest(file, "sha256").hexdigest()]
    return known[str(path)][1]


def contents_of(files: Iterable[Path]) -> str:
    """One digest of the names and contents of some files, to put among a job's settings."""
    listing = sorted((os.fspath(file), checksum(file)) for file in files)
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:16]


def files_under(folder: Path) -> list[Path]:
    """The files of a folder and of its subfolders, linked ones included."""
    walk = os.walk(folder, followlinks=True)
    paths = (Path(place, name) for place, _, names in walk for name in names)
    return sorted(filter(Path.is_file, paths))


def keep_checksums() -> None:
    """Save the checksums when the process ends, by when Snakemake may have left this folder."""
    atexit.register(_save, _SAVED.absolute(), _known())


def _save(place: Path, known: dict[str, list[str]]) -> None:
    with suppress(OSError):  # they only save time
        place.parent.mkdir(parents=True, exist_ok=True)
        write_text(place, json.dumps(known))


@cache
def _known() -> dict[str, list[str]]:
    try:
        return read_json(_SAVED)
    except (OSError, ValueError):
        return {}
