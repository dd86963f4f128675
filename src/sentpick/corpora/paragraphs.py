"""Paragraphs and speakers' turns as sentences, for corpora whose marks are not by sentence."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from sentpick.core.document import Document
from sentpick.typography.enclosures import outside_enclosures
from sentpick.typography.stops import sentence_ends


def sentence_spans(paragraph: str, language: str) -> list[tuple[int, int]]:
    """The start and end of each sentence that has a word, in prose with no layout of its own."""
    ends = sorted(sentence_ends(paragraph, language))
    bounds = [0, *(outside_enclosures(paragraph, ends) if ends else ()), len(paragraph)]
    return [(a, b) for a, b in pairwise(bounds) if any(map(str.isalnum, paragraph[a:b]))]


def from_turns(
    id: str, turns: Sequence[Sequence[str]], speakers: Sequence[str], **fields: Any
) -> Document:
    """A transcript in which a sentence's `paragraph` is the number of its turn."""
    document = Document.from_paragraphs(id, turns, **fields)
    spoken = [s._replace(speaker=speakers[s.paragraph]) for s in document.sentences or ()]
    return replace(document, sentences=spoken)
