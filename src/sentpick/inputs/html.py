"""The article in a web page."""

import re
import warnings
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from sentpick.core.document import PROSE_ROLES, Document
from sentpick.inputs import elements
from sentpick.inputs.decoding import decode
from sentpick.inputs.elements import PlacedParagraph
from sentpick.inputs.page_furniture import remove_consent_notices, remove_furniture
from sentpick.inputs.prose import Paragraph, build_document, unwrap
from sentpick.inputs.styles import apply_styles
from sentpick.typography.layout import is_closed

# Trafilatura judges by the amount of text, and on less than this it merges or drops paragraphs.
LEAST_TEXT_TO_EXTRACT = 600
LEAST_PROSE_PARAGRAPH = 40
MOST_LINKED_PROSE = 0.6

_DECLARATION = re.compile(rb"<meta[^<>]+charset|<\?xml[^<>]+encoding", re.IGNORECASE)
# What React shows until the streamed part arrives.
_PLACEHOLDER = re.compile(
    r'(<!--\$\?--><template id="[^"]*"></template>)(?:(?!<!--/?\$).)*+<!--/\$-->', re.DOTALL
)
_FILE_NAME = re.compile(r"\S+\.(?:html?|docx?|pdf)|untitled(?: document)?", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"(?i)(?:.*\bpage |[A-Z]?[- ]*)\d{1,3}(?: of \d+)?[- ]*")
_NOT_A_LETTER = re.compile(r"[\W\d_]+")


def read(data: bytes, name: str, encoding: str | None) -> Document:
    declared = bool(_DECLARATION.search(data, 0, 4096))
    html = decode(data, name, encoding, self_declared=declared)
    page = elements.parse(_PLACEHOLDER.sub(r"\1", html), name)
    page_title = elements.first_text(page, "title[not(ancestor::svg)]")
    page_title = "" if _FILE_NAME.fullmatch(page_title) else page_title
    _place_streamed_parts(page)
    apply_styles(page)
    remove_consent_notices(page)
    elements.remove_non_prose(page)
    headline = _headline(page, page_title)
    remove_furniture(page, headline)
    paragraphs = [
        placed.paragraph._replace(role="title", level=0)
        if placed.element is headline
        else placed.paragraph
        for placed in _article(page, headline)
    ]
    title = "" if headline is None else unwrap(headline.text_content())
    return build_document(name, _across_pages(paragraphs), title or page_title)


def _across_pages(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """A filing keeps its printed pages, whose numbers and footers may stand inside a sentence."""
    is_open = False
    between: list[Paragraph] = []
    for paragraph in paragraphs:
        text = paragraph.text
        if is_open and text[0].islower() and any(_PAGE_NUMBER.fullmatch(p.text) for p in between):
            yield paragraph._replace(continues=True)
            yield from (line._replace(role="front", level=0) for line in between)
        elif is_open and len(between) < 3 and len(text) < 80 and not is_closed(text):
            between.append(paragraph)
            continue
        else:
            yield from (*between, paragraph)
        is_open = paragraph.role == "body" and len(text) > 80 and not is_closed(text)
        between = []
    yield from between


def _place_streamed_parts(page: Any) -> None:
    """Do what a streamed page's scripts do: move each hidden part S:n to its place, B:n or P:n."""
    places = {place.get("id"): place for place in page.xpath("//template[contains(@id, ':')]")}
    for part in page.xpath("//*[@hidden][contains(@id, 'S:')]"):
        del part.attrib["hidden"]
        for kind in ("B:", "P:"):
            place = places.get(part.get("id").replace("S:", kind))
            if place is not None and part not in place.iterancestors():
                place.addprevious(part)


def _headline(page: Any, page_title: str) -> Any:
    """A page's title often adds the site's name to the headline, and an h1 may be that name."""
    title = _letters(page_title)
    headings = [(h1, text) for h1 in page.iter("h1") if (text := _letters(h1.text_content()))]
    named = [
        (len(text), h1)
        for h1, text in headings
        if title.startswith(text) or (text in title and 2 * len(text) > len(title))
    ]
    if named:
        return max(named, key=lambda pair: pair[0])[1]
    own = [h1 for h1, text in headings if text not in title]
    is_placed = len(own) == 1 and (not title or own[0].xpath("ancestor::article | ancestor::main"))
    return own[0] if is_placed else None


def _article(page: Any, headline: Any) -> list[PlacedParagraph]:
    """Trafilatura tells where the article is, but it misses parts, so what is like it is added."""
    found = [
        placed
        for placed in elements.placed_paragraphs(page)
        if placed.linked < 0.95 or placed.paragraph.role != "body"
    ]
    prose = [placed for placed in found if _is_prose(placed)]
    core = _extracted(page, prose) or prose
    if not core or not page.xpath(
        "boolean(//a[@href] | //div[@class or @id] | //article | //main)"
    ):
        return found
    styles = {_style(placed.element) for placed in core}
    stories = {_story(placed.element) for placed in core} - {None}
    containers = {story.getparent() if story.tag == "article" else story for story in stories}
    inside = {id(placed) for placed in core}
    span = [at for at, placed in enumerate(found) if id(placed) in inside]

    def belongs(at: int, placed: PlacedParagraph) -> bool:
        role = placed.paragraph.role
        if id(placed) in inside or placed.element is headline:
            return True
        if role in ("abstract", "reference", "footnote"):
            return True
        if placed.linked > MOST_LINKED_PROSE and role == "body":
            return span[0] < at < span[-1] and _style(placed.element) in styles
        is_text = placed.element.tag != "div" or _is_prose(placed)
        if span[0] < at < span[-1] or (is_text and _style(placed.element) in styles):
            return True
        story = _story(placed.element)
        if story in stories and (role != "body" or placed.element.tag == "li"):
            return True
        is_beside = story is not None and (story in containers or story.getparent() in containers)
        return is_beside and _is_prose(placed)

    kept: list[PlacedParagraph] = []
    deepest = 0  # A heading stays if text that stays is under it.
    for at, placed in reversed(list(enumerate(found))):
        if placed.paragraph.role != "heading" or placed.element is headline:
            deepest = 8 * belongs(at, placed)
            kept += [placed] * bool(deepest)
        elif (level := placed.paragraph.level or 7) < deepest or (
            span[0] < at < span[-1] and placed.linked < MOST_LINKED_PROSE
        ):
            deepest = min(level, deepest)
            kept.append(placed)
    return kept[::-1]


def _is_prose(placed: PlacedParagraph) -> bool:
    text, role = placed.paragraph[:2]
    if role not in PROSE_ROLES or placed.linked > MOST_LINKED_PROSE:
        return False
    size = len(text.encode())
    return size >= LEAST_PROSE_PARAGRAPH * (1 if is_closed(text) else 4)


def _extracted(page: Any, prose: list[PlacedParagraph]) -> list[PlacedParagraph]:
    """The paragraphs that trafilatura takes for the article, or none if there is no choice."""
    if len({_style(placed.element) for placed in prose}) < 2:
        return []
    if sum(len(placed.paragraph.text) for placed in prose) < LEAST_TEXT_TO_EXTRACT:
        return [placed for placed in prose if _story(placed.element) is not None]
    # Its downloader, which is never used here, warns of a missing proxy library.
    with warnings.catch_warnings(action="ignore"):
        from trafilatura import extract

    lines = (extract(deepcopy(page), include_comments=False, fast=True) or "").splitlines()
    openings = {_letters(line)[:25] for line in lines}
    return [p for p in prose if _letters(p.paragraph.text.partition("\n")[0])[:25] in openings]


def _style(element: Any) -> tuple[str, ...]:
    """What the parts of one article have in common: the kind of element that they are in."""
    for ancestor in element.iterancestors():
        if ancestor.tag not in ("ul", "ol", "li", "blockquote", "dl", "table", "tbody", "tr", "td"):
            if ancestor.tag == "body" and element.tag == "div":
                return element.tag, element.get("class", "")
            return ancestor.tag, ancestor.get("class", "")
    return ()


def _story(element: Any) -> Any:
    """The nearest article or main element around this one."""
    if element.tag in ("article", "main"):
        return element
    return next(element.iterancestors("article", "main"), None)


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text[:400]).lower()
