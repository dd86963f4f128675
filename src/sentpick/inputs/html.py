"""The article in a web page."""

import re
import warnings
from typing import Any

from sentpick.core.document import Document
from sentpick.inputs import elements
from sentpick.inputs.decoding import decode
from sentpick.inputs.prose import join_paragraphs

# Trafilatura judges by the amount of text, and on less than this it merges or drops paragraphs.
LEAST_TEXT_TO_EXTRACT = 600

_DECLARATION = re.compile(rb"<meta[^<>]+charset|<\?xml[^<>]+encoding", re.IGNORECASE)
# Trafilatura makes blocks of some of these, in the middle of a sentence.
_INLINE_FORMATS = [
    "code",
    "tt",
    "kbd",
    "samp",
    "var",
    "q",
    "b",
    "i",
    "u",
    "em",
    "strong",
    "sub",
    "sup",
]
_FURNITURE = (
    "//nav | //aside | //footer | //dialog"
    " | //header[not(ancestor::article | ancestor::main | .//h1)]"
    " | //*[@role='navigation' or @role='banner' or @role='contentinfo' or @role='complementary']"
)
_FURNITURE_NAME = re.compile(
    r"(?:^| )(?:site-|global-|main-)?(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?"
    r"|comments|cookies?(?:-\w+)?)(?: |$)"
)


def read(data: bytes, name: str, encoding: str | None) -> Document:
    declared = bool(_DECLARATION.search(data, 0, 4096))
    page = elements.parse(decode(data, name, encoding, self_declared=declared), name)
    page_title = elements.first_text(page, "title")
    elements.remove_non_prose(page)
    _remove_furniture(page)
    heading = elements.first_text(page, "h1")
    # A page's title often adds the site's name to the heading, and a heading may be only that name.
    is_headline = heading and (not page_title or page_title.startswith(heading))
    return Document(name, _article(page), title=heading if is_headline else page_title)


def _remove_furniture(page: Any) -> None:
    elements.remove(page, _FURNITURE)
    for element in page.xpath("//body//*[@class or @id]"):
        names = f"{element.get('class', '')} {element.get('id', '')}".lower()
        if _FURNITURE_NAME.search(names) and not element.xpath(".//h1 | .//article | .//main"):
            element.drop_tree()


def _article(page: Any) -> str:
    """A small or plain page is read whole, but for its rows of links."""
    from lxml.etree import strip_tags

    is_plain = not page.xpath("boolean(//a[@href] | //div[@class or @id] | //article | //main)")
    if not is_plain and page.xpath("string-length(normalize-space())") >= LEAST_TEXT_TO_EXTRACT:
        # Its downloader, which is never used here, warns of a missing proxy library.
        with warnings.catch_warnings(action="ignore"):
            from trafilatura import extract

        strip_tags(page, *_INLINE_FORMATS)
        article = extract(page, output_format="html", include_comments=False, fast=True)
        if article:
            return join_paragraphs(elements.paragraphs(elements.parse(article, "")))
    for element in page.xpath("//p[a] | //li[a] | //div[a] | //td[a]"):
        if not any(map(str.isalnum, "".join(element.xpath(".//text()[not(ancestor::a[@href])]")))):
            element.drop_tree()
    main = page.xpath("//main") or page.xpath("//article") or [page]
    return join_paragraphs(elements.paragraphs(main[0] if len(main) == 1 else page))
