"""The same paragraphs written in each format that `sentpick summarize` reads."""

import html
import textwrap
import zipfile
from collections.abc import Callable, Mapping, Sequence
from email.message import EmailMessage
from pathlib import Path

Paragraphs = Sequence[str]
PARAGRAPHS_A_SECTION = 10
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def _plain(path: Path, paragraphs: Paragraphs) -> None:
    path.write_text("\n\n".join(paragraphs), encoding="utf-8")


def _markdown(path: Path, paragraphs: Paragraphs) -> None:
    _plain(
        path,
        [
            text if number % PARAGRAPHS_A_SECTION else f"## Part {number + 1}\n\n{text}"
            for number, text in enumerate(paragraphs)
        ],
    )


def _tagged(tag: str, paragraphs: Paragraphs) -> str:
    return "".join(f"<{tag}>{html.escape(text)}</{tag}>" for text in paragraphs)


def _page(paragraphs: Paragraphs) -> str:
    body = f"<body><article>{_tagged('p', paragraphs)}</article></body>"
    return f'<html xmlns="http://www.w3.org/1999/xhtml">{body}</html>'


def _zip(path: Path, mimetype: str, members: Mapping[str, str]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", mimetype)
        for name, text in members.items():
            archive.writestr(name, text, zipfile.ZIP_DEFLATED)


def _epub(path: Path, paragraphs: Paragraphs) -> None:
    container = (
        '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container" version="1.0">'
        '<rootfiles><rootfile full-path="book.opf" media-type="application/oebps-package+xml"/>'
        "</rootfiles></container>"
    )
    package = (
        '<package xmlns="http://www.idpf.org/2007/opf" version="3.0"><metadata/><manifest>'
        '<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest>'
        '<spine><itemref idref="a"/></spine></package>'
    )
    members = {"META-INF/container.xml": container, "book.opf": package}
    _zip(path, "application/epub+zip", members | {"a.xhtml": _page(paragraphs)})


def _odt(path: Path, paragraphs: Paragraphs) -> None:
    content = (
        f'<office:document-content xmlns:office="{ODF}:office:1.0" xmlns:text="{ODF}:text:1.0">'
        f"<office:body><office:text>{_tagged('text:p', paragraphs)}</office:text></office:body>"
        "</office:document-content>"
    )
    _zip(path, "application/vnd.oasis.opendocument.text", {"content.xml": content})


def _docx(path: Path, paragraphs: Paragraphs) -> None:
    import docx

    document = docx.Document()
    for text in paragraphs:
        document.add_paragraph(text)
    document.save(str(path))


def _pptx(path: Path, paragraphs: Paragraphs) -> None:
    import pptx

    deck = pptx.Presentation()
    for start in range(0, len(paragraphs), 5):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.placeholders[1].text = "\n".join(paragraphs[start : start + 5])
    deck.save(str(path))


def _ascii(text: str) -> str:
    return text.encode("ascii", "ignore").decode()


def _rtf(path: Path, paragraphs: Paragraphs) -> None:
    body = "\\par\n".join(
        _ascii(text).translate(str.maketrans("", "", "{}\\")) for text in paragraphs
    )
    path.write_text(f"{{\\rtf1\\ansi {body}}}", encoding="ascii")


def _mail(path: Path, paragraphs: Paragraphs) -> None:
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "a@example.org", "b@example.org", "Notes"
    message.set_content("\n\n".join(textwrap.fill(text, 72) for text in paragraphs))
    path.write_bytes(bytes(message))


def _subtitles(path: Path, paragraphs: Paragraphs) -> None:
    def stamp(seconds: int) -> str:
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02},000"

    lines = (line for text in paragraphs for line in textwrap.wrap(text, 70))
    _plain(
        path, [f"{n}\n{stamp(3 * n)} --> {stamp(3 * n + 3)}\n{s}" for n, s in enumerate(lines, 1)]
    )


def _pdf(path: Path, paragraphs: Paragraphs) -> None:
    import matplotlib as mpl
    from matplotlib.backends.backend_pdf import PdfPages
    from matplotlib.figure import Figure

    lines = [line for text in paragraphs for line in [*textwrap.wrap(_ascii(text), 90), ""]]
    settings = {"pdf.use14corefonts": True, "font.weight": "medium", "text.parse_math": False}
    with mpl.rc_context(settings), PdfPages(path) as pdf:
        for start in range(0, len(lines), 55):
            page = Figure((8.3, 11.7))
            page.text(0.1, 0.93, "\n".join(lines[start : start + 55]), va="top")
            pdf.savefig(page)


WRITERS: dict[str, Callable[[Path, Paragraphs], None]] = {
    "txt": _plain,
    "md": _markdown,
    "html": lambda path, paragraphs: _plain(path, [_page(paragraphs)]),
    "pdf": _pdf,
    "docx": _docx,
    "odt": _odt,
    "rtf": _rtf,
    "epub": _epub,
    "pptx": _pptx,
    "eml": _mail,
    "srt": _subtitles,
}
