"""From a user's file to an unsplit document. Each format has a module with a `read` function."""

import os
from importlib import import_module
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import check_size, check_text
from sentpick.inputs.formats import format_of


def read_text(path: Path, encoding: str | None = None) -> Document:
    """Read a file in any supported format. The document's id is the path as given."""
    try:
        with Path(path).open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size, str(path))
            data = file.read()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return read_bytes(data, str(path), encoding)


def read_bytes(data: bytes, name: str, encoding: str | None = None) -> Document:
    """Read a file's contents. The suffix of `name`, or else the contents, tell the format."""
    check_size(len(data), name)
    reader = import_module(f"{__name__}.{format_of(data, name)}")
    document: Document = reader.read(data, name, encoding)
    check_text(document.text, name)
    return document
