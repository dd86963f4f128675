"""The paragraphs of an HTML tree, for web pages and for rendered Markdown."""

import re
from collections.abc import Iterator
from typing import Any

from sentpick.core.errors import InputError
from sentpick.inputs.prose import list_item, table_row, unwrap

_BLOCKS = frozenset(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption
    figure footer form h1 h2 h3 h4 h5 h6 header hr html legend li main nav ol p pre section summary
    table td th tr ul""".split()  # noqa: SIM905
)
_NOT_PROSE = (
    "//head | //title | //script | //style | //template | //noscript | //svg | //iframe | //button"
    " | //select | //textarea | //rt | //rp | //del | //annotation | //pre[code] | //*[@hidden]"
    " | //*[contains(translate(@style, ' ', ''), 'display:none')]"
    " | //sup[a[starts-with(@href, '#')]] | //a[starts-with(@href, '#')][sup or .='¶' or .='#']"
)
# lxml cannot edit a tree around control characters, be they colour codes or references.
_CONTROL = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
    r"|&#0*+(?:[1-9]|[12]\d|3[01]|6553[45])(?!\d);?"
    r"|&#x0*+(?:1?[\da-f]|fff[ef])(?![\da-f]);?",
    re.IGNORECASE,
)
_LINE_BREAK = "\u2028"


def parse(html: str, source: str) -> Any:
    """A tree with a body, from any text."""
    from lxml import etree
    from lxml.html import HTMLParser, document_fromstring

    html = _CONTROL.sub(" ", html)
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        tree = document_fromstring(html.encode(errors="replace"), parser, ensure_head_body=True)
    except etree.ParserError:
        raise InputError(f"{source}: has no text") from None
    # The parser gives up without raising, which would lose the rest of the page.
    for error in parser.error_log.filter_from_fatals():
        raise InputError(f"{source}, line {error.line}: the markup is nested too deeply to read")
    return tree


def remove(tree: Any, xpath: str) -> None:
    for element in tree.xpath(xpath):
        if element.getparent() is not None:
            element.drop_tree()


def remove_non_prose(tree: Any) -> None:
    """Remove code, controls, hidden text, ruby readings and footnote links."""
    remove(tree, _NOT_PROSE)


def first_text(tree: Any, tag: str) -> str:
    return unwrap(tree.xpath(f"string((//{tag})[1])"))


def paragraphs(root: Any) -> Iterator[str]:
    """Walk with little recursion, since unclosed tags can nest very deeply."""
    from lxml.etree import iterwalk

    pieces: list[str] = []
    in_item = False
    walk = iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag, opens = element.tag, event == "start"
        if tag == "br":
            pieces.append(_LINE_BREAK if opens else "")
        elif tag in _BLOCKS:
            for paragraph in _at_line_breaks("".join(pieces)):
                yield list_item(paragraph) if in_item else paragraph
                in_item = False
            pieces.clear()
            if tag == "li":
                in_item = opens
        if opens and tag == "tr" and element.find(".//tr") is None:
            yield from table_row(paragraphs(cell) for cell in element)
            walk.skip_subtree()
        elif opens and tag == "pre":
            pieces.append(element.text_content().replace("\n", _LINE_BREAK))
            walk.skip_subtree()
        else:
            pieces.append((element.text if opens else element.tail) or "")


def _at_line_breaks(text: str) -> Iterator[str]:
    """Two breaks end a paragraph. One is kept, for the splitter to judge."""
    if text and not text.isspace():
        lines = "\n".join(map(unwrap, text.split(_LINE_BREAK)))
        yield from filter(None, map(str.strip, lines.split("\n\n")))
