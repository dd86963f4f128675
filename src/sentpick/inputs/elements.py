"""The paragraphs of an HTML tree, for web pages, e-mail, books and rendered Markdown."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sentpick.core.document import PROSE_ROLES, Role
from sentpick.core.errors import InputError
from sentpick.inputs.formulas import write_formulas
from sentpick.inputs.prose import Paragraph, list_item, subscript, superscript, table_row, unwrap
from sentpick.inputs.styles import apply_styles
from sentpick.typography.layout import is_heading, is_question

HEADINGS = {f"h{level}": level for level in range(1, 7)}
HIDDEN = (
    "//*[@hidden and @hidden != 'until-found'"
    " or @style and contains(translate(@style, 'DISPLAYNOE ', 'displaynoe'), 'display:none')]"
)

_BLOCKS = frozenset(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption
    figure footer form h1 h2 h3 h4 h5 h6 header hr html legend li main nav ol p pre section summary
    table td th tr ul""".split()  # noqa: SIM905
)
_NOT_PROSE = (
    "//head | //title | //script | //style | //template[not(@shadowrootmode)] | //noscript | //svg"
    " | //iframe | //video | //audio | //select | //textarea | //rt | //rp | //del | //pre[code]"
    " | //sup[a[contains(@href, '#')]] | //a[contains(@href, '#')][sup or .='¶' or .='#' or .='↩']"
    " | //a[@role='doc-noteref' or @role='doc-backlink' or @class='headerlink']"
    " | //span[contains(@class, 'mw-editsection') or contains(@class, 'mw-cite-backlink')]"
    " | //*[contains(@class, 'sr-only') or contains(@class, 'visually-hidden')][not(self::h1)]"
    " | //div[contains(@class, 'highlight')]/pre"
    " | //*[@role='doc-pagebreak' or @*[name()='epub:type'][.='pagebreak' or .='noteref']]"
)
_TAG_ROLES: dict[str, Role] = {"figcaption": "caption", "caption": "caption", "address": "front"}
# What pages call these parts, in a class, an ARIA role or an EPUB type.
_NAMED_ROLES: dict[Role, str] = {
    "reference": r"references|reflist|ref-list|refbegin|(?:doc-|ltx_)?bibliography|csl-bib-body",
    "footnote": r"(?:doc-)?(?:foot|end|rear)notes?|sd(?:foot|end)note\S*|mso(?:foot|end)notetext",
    "caption": r"\S*(?:caption|(?:photo|image)-?credits?)(?:-text)?|infobox",
    "abstract": r"(?:doc-|ltx_)?abstract",
    "front": r"(?:\S*[-_])?byline|(?:doc-)?toc|hatnote|ambox|author-bio|copyright-page|colophon",
    "quoted": r"gmail_quote|yahoo_quoted",
}
_NAMED_ROLE = re.compile(
    "(?:^| )(?:{})(?: |$)".format("|".join(f"(?P<{r}>{p})" for r, p in _NAMED_ROLES.items()))
)
_LAYOUT_SWITCH = re.compile(r"(?:^| )(?:has|with|no|is)[-_]\S*")
# lxml cannot edit a tree around control characters, be they colour codes or references.
_CONTROL = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
    r"|&#0*+(?:[1-9]|[12]\d|3[01]|6553[45])(?!\d);?"
    r"|&#[xX]0*+(?:1?[\da-fA-F]|[fF]{3}[efEF])(?![\da-fA-F]);?"
)
# In XHTML these may close themselves, but an HTML parser would read all that follows as theirs.
_SELF_CLOSED = re.compile(r"<(title|script|style|textarea|iframe|a)\b([^<>]*)/>")
_MARKER_CELL = re.compile(
    r"[•●▪◦·]|(?i:item |article |section |note )?\d[\d.]*[A-C]?\.|\(\w{1,3}\)"
)
_LINE_BREAK = "\u2028"


class PlacedParagraph(NamedTuple):
    """A paragraph, the element that holds it, and the share of its text that is in links."""

    paragraph: Paragraph
    element: Any
    linked: float


def read_paragraphs(html: str, source: str, linked_sheets: str = "") -> list[Paragraph]:
    """All the visible text of a page or a fragment, with no search for an article in it."""
    tree = parse(html, source)
    apply_styles(tree, linked_sheets, hides=bool(linked_sheets))
    remove_non_prose(tree)
    remove(tree, HIDDEN)
    return [placed.paragraph for placed in placed_paragraphs(tree)]


def parse(html: str, source: str) -> Any:
    """A tree with a body, from any text."""
    from lxml import etree
    from lxml.html import HTMLParser, document_fromstring

    html = _CONTROL.sub(" ", html)
    if "/1999/xhtml" in html[:1000]:
        html = _SELF_CLOSED.sub(r"<\1\2></\1>", html)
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
    """Remove code, controls, ruby readings and footnote links, and write formulas as text."""
    write_formulas(tree)
    remove(tree, _NOT_PROSE)
    _open_folded_parts(tree)
    remove(tree, "//button")
    for element in reversed(tree.xpath("//sup | //sub")):
        if len(text := element.text_content()) < 40:
            write = subscript if element.tag == "sub" else superscript
            element[:] = []
            element.text = write(text, _text_before(element))


def _open_folded_parts(tree: Any) -> None:
    """An FAQ makes each question a button, which shows an answer that is hidden until then."""
    folded = set()
    for button in tree.iter("button"):
        parent = button.getparent()
        opens = "aria-expanded" in button.attrib or "accordion" in button.get("class", "")
        if parent.tag in HEADINGS or parent.tag in ("dt", "summary"):
            button.tag = "span"
        elif opens and is_question(button.text_content().strip() or " "):
            button.tag = "summary"
        elif parent.tag == "p" and (parent.text or "").strip():
            button.tag = "span"
        if button.tag != "button":
            folded.update(button.get("aria-controls", "").split())
    for element in tree.xpath(HIDDEN):
        if element.get("id") in folded or element.get("role") == "tabpanel":
            element.attrib.pop("hidden", None)
            element.attrib.pop("style", None)


def _text_before(element: Any) -> str:
    for _ in range(3):
        if (previous := element.getprevious()) is not None:
            return str(previous.tail or previous.text_content())
        element = element.getparent()
        if element.text or element.tag in _BLOCKS:
            break
    return element.text or ""


def first_text(tree: Any, tag: str) -> str:
    return unwrap(tree.xpath(f"string((//{tag})[1])"))


def placed_paragraphs(root: Any, role: Role = "body") -> Iterator[PlacedParagraph]:
    """Walk with little recursion, since unclosed tags can nest very deeply."""
    from lxml.etree import iterwalk

    pieces: list[str] = []
    holders: list[tuple[Any, Role, int]] = [(root, role, 0)]
    in_item = False
    links = linked = bolds = not_bold = 0
    walk = iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag, opens = element.tag, event == "start"
        if tag in _BLOCKS:
            holder, role, level = holders[-1]
            whole = "".join(pieces)
            for text in _at_line_breaks(whole):
                if level:
                    paragraph = Paragraph(text, "heading", level)
                elif role == "body" and _acts_as_heading(text, holder, not (not_bold or in_item)):
                    paragraph = Paragraph(text, "heading")
                else:
                    paragraph = Paragraph(
                        list_item(text) if in_item and role in PROSE_ROLES else text, role
                    )
                yield PlacedParagraph(paragraph, holder, linked / (len("".join(whole.split()))))
                in_item = False
            pieces.clear()
            linked = not_bold = 0
            if tag == "li":
                in_item = opens
            if opens:
                holders.append((element, _role(element) or role, _level(element) or level))
            else:
                holders.pop()
        elif tag == "br":
            pieces.append(_LINE_BREAK if opens else "")
        elif tag == "a" and "href" in element.attrib:
            links += 1 if opens else -1
        elif tag in ("b", "strong"):
            bolds += 1 if opens else -1
        if opens and tag == "tr" and element.find(".//tr") is None:
            yield from _row(element, holders[-1][1])
            walk.skip_subtree()
        elif opens and tag == "pre":
            pieces.append(element.text_content().replace("\n", _LINE_BREAK))
            not_bold = 1
            walk.skip_subtree()
        elif text := element.text if opens else element.tail:
            pieces.append(text)
            linked += len("".join(text.split())) if links else 0
            not_bold += not (bolds or text.isspace())


def _row(row: Any, role: Role) -> list[PlacedParagraph]:
    cells = [placed for cell in row for placed in placed_paragraphs(cell, role)]
    if len(cells) == 2 and _MARKER_CELL.fullmatch(marker := cells[0].paragraph.text):
        # Pages exported from word processors lay out numbered headings and lists as tables.
        text, *fields = cells[1].paragraph
        text = list_item(text) if len(marker) == 1 else f"{marker} {text}"
        return [cells[1]._replace(paragraph=Paragraph._make([text, *fields]))]
    texts = list(table_row([placed.paragraph.text] for placed in cells))
    if len(texts) < len(cells):
        linked = sum(placed.linked for placed in cells) / len(cells)
        return [PlacedParagraph(Paragraph(texts[0], role), row, linked)]
    if len(cells) > 1 and all(placed.element.tag == "th" for placed in cells):
        return [
            placed._replace(paragraph=Paragraph(placed.paragraph.text, "caption"))
            for placed in cells
        ]
    # A short cell is a value, however it is set.
    return [
        placed._replace(paragraph=Paragraph(placed.paragraph.text, role))
        if placed.element.tag == "th" and placed.paragraph.role == "heading"
        else placed
        for placed in cells
    ]


def _role(element: Any) -> Role | None:
    if element.tag in _TAG_ROLES:
        return _TAG_ROLES[element.tag]
    names = " ".join(filter(None, map(element.get, ("class", "role", "epub:type")))).lower()
    if not names or element.tag in ("html", "body", "main", "article"):
        return None
    named = _NAMED_ROLE.search(_LAYOUT_SWITCH.sub("", names))
    return next((role for role in _NAMED_ROLES if named[role]), None) if named else None


def _level(element: Any) -> int:
    """An unclosed heading holds the paragraphs that follow it, and they are no part of it."""
    if element.tag in HEADINGS:
        return HEADINGS[element.tag] if len(element.text_content().split(None, 40)) <= 40 else 0
    level = element.get("aria-level", "2")
    return int(level) if element.get("role") == "heading" and level in list("123456") else 0


def _acts_as_heading(text: str, holder: Any, is_bold: bool) -> bool:
    if not (is_bold or holder.tag in ("dt", "summary")) or "\n" in text:
        return False
    return is_heading(text, alone=True) or (is_question(text) and len(text) < 200)


def _at_line_breaks(text: str) -> Iterator[str]:
    """Two breaks end a paragraph. One is kept, for the splitter to judge."""
    if text and not text.isspace():
        lines = "\n".join(map(unwrap, text.split(_LINE_BREAK)))
        yield from filter(None, map(str.strip, lines.split("\n\n")))
