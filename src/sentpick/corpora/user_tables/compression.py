"""Opening a table that may be compressed with gzip."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, FileIO
from pathlib import Path
from typing import Any

from sentpick.core import limits
from sentpick.core.errors import InputError
from sentpick.corpora.disk import reading

GZIP_MAGIC = b"\x1f\x8b"
BUFFER_BYTES = 1 << 16  # as much as `peek` can show


@contextmanager
def opened(path: Path) -> Iterator["BufferedReader[Any]"]:
    """A file's bytes, expanded if they are gzip's. Names cannot tell: browsers expand downloads."""
    with reading(path), BufferedReader(FileIO(path), BUFFER_BYTES) as file:
        if not file.peek().startswith(GZIP_MAGIC):
            yield file
            return
        import gzip
        import zlib

        try:
            with BufferedReader(gzip.GzipFile(fileobj=file), BUFFER_BYTES) as expanded:
                yield expanded
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(f"{path}: the gzip file is damaged or cut short ({error})") from error


def rest_of(file: BufferedReader, path: Path) -> bytes:
    """All that is left of an opened file, unless it expands beyond the limit."""
    if isinstance(file.raw, FileIO):
        return file.read()
    data = file.read(limits.MAX_EXPANDED_BYTES + 1)
    if len(data) > limits.MAX_EXPANDED_BYTES:
        raise InputError(
            f"{path}: expands to more than {limits.MAX_EXPANDED_BYTES:,} bytes; unpack it first"
        )
    return data
