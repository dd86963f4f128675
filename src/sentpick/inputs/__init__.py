"""From a user's file to an unsplit document. Each format has a module with a `read` function."""

import os
import re
from importlib import import_module
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import check_size, check_text

FORMATS = {
    **dict.fromkeys([".txt", ".text"], "plain"),
    **dict.fromkeys([".md", ".markdown", ".mdown", ".mkd"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    ".pdf": "pdf",
    ".docx": "docx",
}
UNREAD_DOCUMENTS = frozenset([".doc", ".rtf", ".odt", ".pages", ".epub", ".ppt", ".pptx"])
NOT_DOCUMENTS = frozenset(
    """.png .jpg .jpeg .gif .bmp .tif .tiff .webp .heic .avif .svg .ico .psd .eps
    .mp3 .m4a .wav .flac .ogg .mp4 .mov .avi .mkv .webm .ttf .otf .woff .woff2
    .zip .gz .bz2 .xz .zst .7z .rar .tar .iso .dmg .exe .dll .so .bin .pyc .lnk .url
    .css .js .json .map .ini .db .sqlite .parquet .npy .npz .csv .tsv .xls .xlsx .ods
    .tmp .bak .swp""".split()  # noqa: SIM905
)
_HTML_OPENING = re.compile(
    rb"(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype\s+html|html|head|body)[\s>]",
    re.IGNORECASE | re.DOTALL,
)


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
    reader = import_module(f"{__name__}.{_format(data, name)}")
    document: Document = reader.read(data, name, encoding)
    check_text(document.text, name)
    return document


def files_in(folder: Path) -> list[Path]:
    """The documents in a folder and those below it, sorted."""

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}")

    paths = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = filter(_is_visible, folders)
        paths += [Path(parent, name) for name in names if _is_visible(name)]
    return sorted(p for p in paths if p.suffix.lower() not in NOT_DOCUMENTS and p.is_file())


def _is_visible(name: str) -> bool:
    """Office's lock files, editors' backups and macOS's archive folder count as hidden."""
    return not (name.startswith((".", "~$", "__MACOSX")) or name.endswith("~"))


def _format(data: bytes, name: str) -> str:
    suffix = Path(name).suffix.lower()
    if not data:
        return "plain"
    if re.match(rb"%PDF-\d\.\d[ \t]*[\r\n%]", data):
        return "pdf"
    if data.startswith(b"PK\x03\x04") and b"word/document" in data:
        return "docx"
    if suffix in FORMATS:
        return FORMATS[suffix]
    if suffix in UNREAD_DOCUMENTS or data.startswith(rb"{\rtf"):
        raise InputError(f"{name}: this format is not read; save it as DOCX, PDF or plain text")
    # Without byte order marks and zero bytes, tags look the same in UTF-16.
    opening = data[:2048].translate(None, b"\x00\xef\xbb\xbf\xff\xfe").lstrip()
    return "html" if _HTML_OPENING.match(opening) else "plain"
