"""Writes files whole or not at all, and keeps arrays in a zip of plain data."""

import json
import os
import stat
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from sentpick.core.arrays import Array, Table

_HEADER = "header.json"


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` once the block has finished.

    A link is written through, and a file that was there keeps its mode.
    """
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".{os.urandom(6).hex()}{target.suffix}"
    with _removed_afterwards(scratch):
        mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
        if mode is not None:
            scratch.touch(0o600)  # what replaces a private file is never readable by others
        yield scratch
        if mode is not None:
            scratch.chmod(mode)
        scratch.replace(target)


@contextmanager
def _removed_afterwards(path: Path) -> Iterator[None]:
    """Remove a file after the block, even if a signal to terminate ends the process there."""
    import signal

    def terminate(number: int, _: object) -> None:
        path.unlink(missing_ok=True)
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    fatal = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP")]
    with ExitStack() as undo:
        with suppress(ValueError):  # only the main thread may handle signals
            for number in fatal:
                if signal.getsignal(number) == signal.SIG_DFL:
                    undo.callback(signal.signal, number, signal.signal(number, terminate))
        undo.callback(path.unlink, missing_ok=True)
        yield


def write_text(path: str | Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")


def write_json(path: str | Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=1) + "\n")


def read_json(path: str | Path) -> Any:
    return json.loads(Path(path).read_bytes())


def write_lines(path: str | Path, records: Iterable[Any]) -> None:
    with replacing(path) as scratch, scratch.open("w", encoding="ascii") as stream:
        stream.writelines(json.dumps(record, separators=(",", ":")) + "\n" for record in records)


def read_lines(path: str | Path) -> Iterator[Any]:
    with Path(path).open("rb") as stream:
        yield from map(json.loads, stream)


def write_arrays(
    path: str | Path, header: Any, arrays: Mapping[str, Array], compress: bool = False
) -> None:
    """Equal contents give equal bytes, since the members carry no time stamp."""
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER), json.dumps(header, indent=1), method)
        for name, array in arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            member.compress_type = method
            with archive.open(member, "w", force_zip64=True) as stream:
                np.lib.format.write_array(stream, np.asarray(array), allow_pickle=False)


def read_header(path: str | Path) -> Any:
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read(_HEADER))


def read_arrays(path: str | Path) -> tuple[Any, dict[str, Array]]:
    with zipfile.ZipFile(path) as archive:
        header = json.loads(archive.read(_HEADER))
        arrays = {}
        for name in archive.namelist():
            if name != _HEADER:
                with archive.open(name) as stream:
                    array = np.lib.format.read_array(stream, allow_pickle=False)
                    arrays[name.removesuffix(".npy")] = array
    return header, arrays


def write_tables(path: str | Path, tables: Sequence[Table]) -> None:
    """Store one table a document. The header says how many rows of each array are whose."""
    names = dict.fromkeys(name for table in tables for name in table)
    rows = {name: [len(t[name]) if name in t else None for t in tables] for name in names}
    arrays = {name: np.concatenate([t[name] for t in tables if name in t]) for name in names}
    write_arrays(path, {"n_documents": len(tables), "rows": rows}, arrays)


def read_tables(*shards: str | Path) -> list[Table]:
    tables: list[Table] = []
    for shard in shards:
        header, arrays = read_arrays(shard)
        part: list[Table] = [{} for _ in range(header["n_documents"])]
        for name, lengths in header["rows"].items():
            start = 0
            for table, length in zip(part, lengths, strict=True):
                if length is not None:
                    table[name] = arrays[name][start : start + length]
                    start += length
        tables += part
    return tables
