"""Limits on the size of an input. A long novel has about three million characters."""

from io import BytesIO
from pathlib import Path

from sentpick.core.errors import InputError

MAX_FILE_BYTES = 200_000_000
MAX_CHARACTERS = 20_000_000
MAX_EXPANDED_BYTES = 500_000_000


def check_size(n_bytes: int, source: str) -> None:
    if n_bytes > MAX_FILE_BYTES:
        raise InputError(f"{source}: larger than the limit of {MAX_FILE_BYTES:,} bytes for a file")


def check_length(n_characters: int, source: str) -> None:
    if n_characters > MAX_CHARACTERS:
        raise InputError(
            f"{source}: longer than the limit of {MAX_CHARACTERS:,} characters for a document"
        )


def check_text(text: str, source: str) -> None:
    """Refuse a text that is blank or too long."""
    check_length(len(text), source)
    if not text or text.isspace():
        raise InputError(f"{source}: has no text")


def check_archive(data_or_path: bytes | Path | str, source: str) -> None:
    """Refuse a zip file, such as a .docx or .xlsx, that is damaged or expands too far.

    The sizes that it declares are enough to go by, since zipfile never reads past them.
    """
    from zipfile import BadZipFile, ZipFile

    file = BytesIO(data_or_path) if isinstance(data_or_path, bytes) else data_or_path
    try:
        with ZipFile(file) as archive:
            expanded = sum(member.file_size for member in archive.infolist())
    except (BadZipFile, NotImplementedError, ValueError):
        raise InputError(
            f"{source}: damaged, protected by a password, or not in the format that its name says"
        ) from None
    except OSError as error:
        raise InputError(f"{source}: {error.strerror}") from None
    if expanded > MAX_EXPANDED_BYTES:
        raise InputError(
            f"{source}: expands to {expanded:,} bytes, over the limit of {MAX_EXPANDED_BYTES:,}"
        )
