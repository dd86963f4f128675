"""Which reader a file needs: told by its contents where they say, and otherwise by its name."""

import re
from pathlib import PurePath

from sentpick.core.errors import InputError

FORMATS = {
    **dict.fromkeys([".txt", ".text"], "plain"),
    **dict.fromkeys([".md", ".markdown", ".mdown", ".mkd", ".mdx", ".rmd", ".qmd"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".docx", ".docm", ".dotx"], "docx"),
    **dict.fromkeys([".pptx", ".pptm", ".ppsx"], "pptx"),
    **dict.fromkeys([".srt", ".vtt", ".sbv"], "subtitles"),
    ".eml": "mail",
    ".epub": "epub",
    ".odt": "odt",
    ".pdf": "pdf.reader",
    ".rtf": "rtf",
}
UNREAD_DOCUMENTS = frozenset(
    """.doc .ppt .pages .key .odp .fodt .wpd .wps .xps .oxps .one .pub .djvu .mobi .azw .azw3 .fb2
    .chm .ps .dvi .tex .ltx .ipynb .msg .mbox .pst .mht .mhtml .webarchive .warc
    .rst .adoc .asciidoc .textile .texi .ass .ssa .ttml .dfxp .smi .scc""".split()  # noqa: SIM905
)
NOT_DOCUMENTS = frozenset(
    """.png .jpg .jpeg .gif .bmp .tif .tiff .webp .heic .avif .svg .ico .psd .eps
    .mp3 .m4a .wav .flac .ogg .mp4 .mov .avi .mkv .webm .ttf .otf .woff .woff2
    .zip .gz .bz2 .xz .zst .7z .rar .tar .iso .dmg .exe .dll .pyc .lnk .url
    .sqlite .parquet .npy .npz .csv .tsv .xls .xlsx .ods .jsonl .ics .vcf .bib""".split()  # noqa: SIM905
)
# A title may end like this too, as "Intro to Node.js" does, so the contents decide.
CODE_OR_TITLE = frozenset(
    """.js .mjs .jsx .ts .tsx .css .scss .json .map .xml .ini .cfg .toml .yaml .yml .db .so .bin
    .py .rb .php .sh .bat .sql .java .c .h .cpp .cs .go .rs""".split()  # noqa: SIM905
)
OPENING_BYTES = 4096

# What only one format's zip archive holds.
_ARCHIVE_SIGNS = {
    b"mimetypeapplication/epub+zip": "epub",
    b"mimetypeapplication/vnd.oasis.opendocument.text": "odt",
    b"ppt/presentation.xml": "pptx",
    b"word/document": "docx",
    b"META-INF/container.xml": "epub",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_BINARY = (
    b"PK\x03\x04",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF87a",
    b"GIF89a",
    b"\x1f\x8b",
    b"\x7fELF",
    b"Rar!\x1a",
    b"7z\xbc\xaf",
    b"SQLite format 3\0",
    b"%!PS-",
)
_TIME = rb"\d{1,2}:\d\d:\d\d[.,]\d{1,3}"
# Compiled when they are first needed, which a text file's name often spares.
_SUBTITLES = rb"WEBVTT(?:[ \t][^\n]*)?\r?\n|(?:\d+\s+)?%b *(?:-->|,) *%b" % (_TIME, _TIME)
_HTML = rb"(?is)(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype\s+html|html|head|body)[\s>]"
_HTML_FRAGMENT = rb"(?i)<(?:p|div|article|section|main|h[1-6]|meta|title|table|ul|ol)[\s>]"
_HEADERS = rb"(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t]+\S.*\n)*+){3,}+"
_MAIL_HEADER = rb"(?im)^(?:MIME-Version|Message-ID|Received|Return-Path|Delivered-To):"
_MARKUP_OR_DATA = (
    rb"""<\?xml|<(?:svg|rss|feed)[\s>]|\{\s*"[^"\n]*"\s*:|\[\s*\{\s*"|BEGIN:V(?:CAL|CARD)"""
    rb"|\[Script Info\]|(?:%.*\n\s*)*+\\documentclass"
)


def format_of(data: bytes, name: str) -> str:
    """The module in `inputs` that reads this file. A format that none reads is refused."""
    suffix = PurePath(name).suffix.lower()
    if not data:
        return "plain"
    if data.startswith(b"%PDF-") and re.match(rb"%PDF-\d\.\d[ \t]*[\r\n%]", data):
        return "pdf.reader"
    if data.startswith(rb"{\rtf"):
        return "rtf"
    if data.startswith(b"PK\x03\x04"):
        for sign, format in _ARCHIVE_SIGNS.items():
            if sign in data:
                return format
    named = FORMATS.get(suffix)
    if named in ("pdf.reader", "docx", "pptx", "epub", "odt"):
        return named
    if data.startswith((_OLD_OFFICE, *_OTHER_BINARY)):
        raise _refusal(name)
    # Without byte order marks and zero bytes, markup looks the same in UTF-16.
    opening = data[:OPENING_BYTES].translate(None, b"\x00\xef\xbb\xbf\xff\xfe").lstrip()
    if (opening[:1].isdigit() or opening.startswith(b"WEBVTT")) and re.match(_SUBTITLES, opening):
        return "subtitles"
    if named:
        return named
    if opening.startswith(b"<") and re.match(_HTML, opening):
        return "html"
    if suffix in UNREAD_DOCUMENTS | NOT_DOCUMENTS or re.match(_MARKUP_OR_DATA, opening):
        raise _refusal(name)
    if suffix in CODE_OR_TITLE and not is_prose(opening, name):
        raise _refusal(name)
    if (headers := re.match(_HEADERS, opening)) and re.search(_MAIL_HEADER, headers[0]):
        return "mail"
    return "html" if re.match(_HTML_FRAGMENT, opening) else "plain"


def is_prose(opening: bytes, name: str) -> bool:
    """Whether the opening of a file has sentences, and few of the symbols of code and data."""
    symbols = len(opening) - len(opening.translate(None, b"{}[]<>=;_$\\|*#/\0"))
    has_sentence = re.search(rb"(?:[a-z]+,? ){3}[a-z]|[a-z] [a-z]+[.!?]|[\x80-\xff]{6}", opening)
    # Programs rarely have spaces in their names, and notes about them may quote some code.
    bytes_a_symbol = 15 if " " in PurePath(name).name else 40
    return bool(has_sentence) and symbols * bytes_a_symbol < len(opening)


def _refusal(name: str) -> InputError:
    return InputError(f"{name}: this format is not read; save it as DOCX, PDF or plain text")
