"""Finding and opening a corpus's files."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sentpick.core.errors import InputError

ARCHIVE_SUFFIXES = (".tgz", ".tar", ".gz", ".bz2", ".xz", ".zip")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report a missing or unreadable file as bad input."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error


def text_of(path: Path, encoding: str | None) -> str:
    with reading(path):
        data = path.read_bytes()
    return decoded(data, path, encoding)


def decoded(data: bytes, path: Path, encoding: str | None) -> str:
    """The contents of a file as text, with every line ended by a line feed."""
    from sentpick.inputs.decoding import decode

    return decode(data, str(path), encoding).replace("\r\n", "\n").replace("\r", "\n")


def json_lines(path: Path) -> list[Any]:
    """The values in a published corpus's JSON Lines file, which needs no leniency."""
    return [json.loads(line) for line in text_of(path, "utf-8").split("\n") if line]


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX"))


def files_under(*places: Path | None) -> list[Path]:
    """The visible files at any depth, in order of name. A place may itself be a file."""
    found: set[Path] = set()
    for place in filter(None, places):
        if not place.exists():
            raise InputError(f"{place}: no such file or folder")
        if place.is_file():
            found.add(place)
        # Licensed data is often linked into place instead of copied.
        for folder, folders, names in os.walk(place, followlinks=True):
            above = {parent.resolve() for parent in (Path(folder), *Path(folder).parents)}
            folders[:] = [
                name
                for name in folders
                if not is_hidden(name) and Path(folder, name).resolve() not in above
            ]
            found.update(Path(folder, name) for name in names if not is_hidden(name))
    return sorted(found)


def matching_files(place: Path, pattern: str, what: str) -> list[Path]:
    """The files under `place` whose paths end like a glob. There must be at least one."""
    paths = [path for path in files_under(place) if path.match(pattern)]
    if not paths:
        raise missing(place, f"{what} ({pattern})")
    return paths


def missing(place: Path, what: str) -> InputError:
    """The error for a part of a corpus that is not there, perhaps because it is still packed."""
    archives = [path.name for path in files_under(place) if path.suffix in ARCHIVE_SUFFIXES]
    advice = f"; unpack {', '.join(archives[:5])} and any archives inside" if archives else ""
    return InputError(f"{place}: found no {what}{advice}")


def visible_folders(parent: Path) -> list[Path]:
    with reading(parent):
        return sorted(
            path for path in parent.iterdir() if path.is_dir() and not is_hidden(path.name)
        )
