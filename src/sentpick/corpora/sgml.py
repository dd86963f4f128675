"""Lenient reading of newswire SGML: any case, unquoted attributes, tags that never close."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

# Possessive, so that damaged markup still takes linear time.
TAG = re.compile(r"<(/?)([A-Za-z][\w.-]*+)([^<>]*+)>")
COMMENT = re.compile(r"<!--[^<>]*+>")
ATTRIBUTE = re.compile(r"""\b(\w++)\s*+=\s*+("[^"]*+"|'[^']*+'|\S++)""")
ENTITY = re.compile(r"&#?\w{1,10};")
PARAGRAPH_BREAK = re.compile(r"</?[Pp](?:\s[^<>]*+)?>|\n(?=[ \t\n])")


class Element(NamedTuple):
    attributes: dict[str, str]
    content: str
    closed: bool


def elements(markup: str, *names: str) -> Iterator[Element]:
    """The elements with these upper-case names. An unclosed one ends where the next begins."""
    tags = [tag for tag in TAG.finditer(markup) if tag[2].upper() in names]
    for tag, following in zip(tags, [*tags[1:], None], strict=False):
        if not tag[1]:
            yield Element(
                {
                    key.upper(): value.strip("\"'").strip()
                    for key, value in ATTRIBUTE.findall(tag[3])
                },
                markup[tag.end() : following.start() if following else None],
                closed=bool(following and following[1]),
            )


def field(markup: str, *names: str) -> str:
    """The text of the first such element that has any. An unclosed one ends at the next tag."""
    texts = (
        plain_text(element.content if element.closed else TAG.split(element.content, 1)[0])
        for element in elements(markup, *names)
    )
    return next(filter(None, texts), "")


def plain_text(markup: str) -> str:
    """Text on one line, without tags or entities."""
    text = TAG.sub(" ", COMMENT.sub(" ", markup))
    return " ".join(ENTITY.sub(lambda entity: html.unescape(entity[0]), text).split())


def paragraphs(markup: str) -> list[str]:
    """Unsplit paragraphs, marked by <P> or else by indentation or blank lines."""
    if any(elements(markup, "P")):
        markup = markup.replace("\n", " ")
    return list(filter(None, map(plain_text, PARAGRAPH_BREAK.split(markup))))


def tagged_sentences(markup: str, sentence_tag: str, paragraph_tag: str) -> list[list[str]]:
    """The sentences of each paragraph. Text outside a sentence is left out."""
    found: list[list[list[str]]] = [[]]
    pieces: list[str] | None = None
    tags = [tag for tag in TAG.finditer(markup) if tag[2].upper() in (sentence_tag, paragraph_tag)]
    for tag, following in zip(tags, [*tags[1:], None], strict=False):
        if tag[2].upper() == paragraph_tag:
            found.append([])
        elif tag[1]:
            pieces = None
        else:
            pieces = []
            found[-1].append(pieces)
        if pieces is not None:
            pieces.append(markup[tag.end() : following.start() if following else None])
    return [
        [plain_text(" ".join(pieces)) for pieces in paragraph] for paragraph in found if paragraph
    ]
