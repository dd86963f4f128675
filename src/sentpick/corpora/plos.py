"""Research articles from PLOS, in JATS XML: the body with its sections, and the abstract."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from lxml import etree

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.disk import matching_files
from sentpick.corpora.findings import warn_about
from sentpick.corpora.source import Source
from sentpick.inputs.prose import Paragraph, build_document, superscript

MIN_ABSTRACT_WORDS = 60
FREE_LICENCE = re.compile(
    r"Creative Commons (Attribution License|Public Domain)|free of all copyright"
)
NOT_RUNNING_TEXT = ("fig", "table-wrap", "supplementary-material", "boxed-text", "disp-formula")
SUPPLEMENTS = "Supporting Information"


def files(source: Source) -> list[Path]:
    return matching_files(source.root, "journal.*.xml", "PLOS articles")


def read(source: Source) -> list[Document]:
    articles = {path.stem: _article(path) for path in files(source)}
    left_out = [id for id, article in articles.items() if article is None]
    warn_about(source.root, "left out articles without an abstract or a free licence", left_out)
    return list(filter(None, articles.values()))


def _article(path: Path) -> Document | None:
    try:
        article = etree.parse(path, etree.XMLParser(resolve_entities=False, remove_comments=True))
    except (etree.XMLSyntaxError, OSError) as error:
        raise InputError(f"{path}: not readable XML ({error})") from error
    etree.strip_elements(article, *NOT_RUNNING_TEXT, with_tail=False)
    for raised in article.iter("sup"):  # or 10⁵ would read as 105
        raised.text = superscript(raised.text or "", before="0")

    def front(path: str) -> str:
        return " ".join(map(_text, article.xpath(f"front/article-meta/{path}")))

    # The abstracts that have a type are summaries for lay readers and blurbs.
    abstract = front("abstract[not(@abstract-type)]//p")
    if len(abstract.split()) < MIN_ABSTRACT_WORDS or not FREE_LICENCE.search(front("permissions")):
        return None
    document = build_document(
        path.stem.removeprefix("journal."),
        _paragraphs(article.find("body"), 0),
        title=front("title-group/article-title"),
    )
    return replace(document, language="en", summaries=[abstract])


def _paragraphs(parent: Any, depth: int) -> Iterator[Paragraph]:
    for child in () if parent is None else parent:
        if child.tag == "p":
            yield Paragraph(_text(child))
        elif child.tag == "title" and parent.tag == "sec":
            yield Paragraph(_text(child), "heading", depth)
        elif child.findtext("title") != SUPPLEMENTS:
            yield from _paragraphs(child, depth + (child.tag == "sec"))


def _text(element: Any) -> str:
    return " ".join("".join(element.itertext()).split())
