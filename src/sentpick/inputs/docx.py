"""The body of a Word document, with its tracked changes accepted."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import check_archive
from sentpick.inputs.prose import join_paragraphs, list_item, table_row, unwrap

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_CHARACTERS = {_W + "tab": " ", _W + "br": "\n", _W + "cr": "\n", _W + "noBreakHyphen": "-"}
# Deleted and moved text, ruby readings, and drawings, whose text boxes are stored twice.
_NOT_PROSE = [_W + tag for tag in ("del", "moveFrom", "rt", "drawing", "pict", "tabs")]


def read(data: bytes, name: str, encoding: str | None) -> Document:
    import docx
    from lxml.etree import strip_elements

    check_archive(data, name)
    try:
        file = docx.Document(BytesIO(data))
        body, title = file.element.body, file.core_properties.title
        styles = {style.style_id: style for style in file.styles}
        strip_elements(body, *_NOT_PROSE, with_tail=False)
    except Exception as error:  # Damage surfaces as zip, zlib, XML, key and attribute errors alike.
        raise InputError(f"{name}: damaged, or not a Word document") from error
    kinds = {id: _kind(style) for id, style in styles.items()}
    titles = (_text(p) for p in body.iterchildren(_W + "p") if kinds.get(_style(p)) == "title")
    return Document(name, join_paragraphs(_paragraphs(body, kinds)), title=next(titles, title))


def _kind(style: Any) -> str:
    name = (style.name or "").lower()
    for kind in ("title", "heading", "toc"):
        if name.startswith(kind):
            return kind
    return "list" if _is_numbered(style.element) else "text"


def _paragraphs(parent: Any, kinds: dict[str, str]) -> Iterator[str]:
    for element in parent:
        if element.tag == _W + "p":
            kind = kinds.get(_style(element), "text")
            if kind == "list" or (kind == "text" and _is_numbered(element)):
                yield list_item(_text(element))
            elif kind != "toc":
                yield _text(element)
        elif element.tag == _W + "tr":
            yield from table_row(_paragraphs(cell, kinds) for cell in element)
        else:
            yield from _paragraphs(element, kinds)


def _style(paragraph: Any) -> str:
    style = paragraph.find(f"{_W}pPr/{_W}pStyle")
    return "" if style is None else style.get(_W + "val")


def _is_numbered(paragraph_or_style: Any) -> bool:
    numbering = paragraph_or_style.find(f"{_W}pPr/{_W}numPr/{_W}numId")
    return numbering is not None and numbering.get(_W + "val") != "0"


def _text(paragraph: Any) -> str:
    parts = paragraph.iter(_W + "t", *_CHARACTERS)
    text = "".join(_CHARACTERS.get(part.tag) or part.text or "" for part in parts)
    return "\n".join(map(unwrap, text.split("\n"))).strip()
