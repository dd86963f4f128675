"""The sentences of a document that compete for its summary, analysed for a ranker."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sentpick.api.length import Length
from sentpick.core.document import PROSE_ROLES, Document
from sentpick.core.examples import Request
from sentpick.core.parsed import has_word
from sentpick.core.selection import Budget
from sentpick.features import extract_tables
from sentpick.inputs.structure import find_structure
from sentpick.models.model import Model
from sentpick.text.parsing import Analysis, one_line, parse
from sentpick.text.splitting import split_document

_RANKED_ROLES = frozenset([*PROSE_ROLES, "title", "heading"])


class RankerNeeds(NamedTuple):
    """What must be computed of a document for some models to rank it."""

    analysis: Analysis
    tables: tuple[str, ...]
    tagged: bool

    @classmethod
    def of(cls, *models: Model) -> "RankerNeeds":
        recipe = models[0].recipe
        tables = ["outline", *(table for model in models for table in model.ranker.tables)]
        return cls(
            Analysis(recipe.analyser, recipe.stanza_models, recipe.analysis_version),
            tuple(dict.fromkeys(tables)),
            any(model.ranker.tagged for model in models),
        )


def with_sentences(document: Document) -> Document:
    """Find the structure of a document whose language is set, and split it, unless it is split."""
    if document.sentences is not None:
        return document
    document = find_structure(document)
    return replace(document, sentences=split_document(document, str(document.language)))


def prose_of(document: Document, within: range | None = None) -> tuple[Document, Sequence[int]]:
    """A split document with only its prose, title and headings, and their indexes in the whole."""
    sentences = document.sentences or ()
    within = within or range(len(sentences))
    indexes = [index for index in within if sentences[index].role in _RANKED_ROLES] or within
    if len(indexes) == len(sentences):
        return document, indexes
    return replace(document, sentences=[sentences[index] for index in indexes]), indexes


class Candidates:
    """The prose of a document, or of one section, with its tables and each sentence's cost.

    A ranker sees nothing else, so reference lists and the like sway no word's frequency. Sentences
    go by their place in the prose; `indexes` gives each one's index in the whole document. `keys`
    are equal for repeats, and `eligible` has each sentence that may be chosen, without repeats.
    """

    def __init__(
        self, document: Document, needs: RankerNeeds, length: Length, within: range | None = None
    ) -> None:
        self.document, self.unit = document, length.unit
        prose, self.indexes = prose_of(document, within)
        parsed = parse(prose, needs.analysis, needs.tagged)
        self.sentences = parsed.sentences
        self.tables = extract_tables(parsed, needs.tables)
        self.keys = [passage.text.casefold().replace(" ", "") for passage in parsed.passages]
        self.costs = length.costs(
            map(self.line, range(len(self.keys))), self.tables["outline"]["words"]
        )
        self.eligible = self._distinct(self.tables["outline"]["candidate"].nonzero()[0].tolist())

    def request(self, limit: int) -> Request:
        budget = Budget(np.array(self.eligible, int), self.costs, limit, self.unit)
        return Request(self.tables, budget)

    def reserves(self) -> list[int]:
        """What may stand in for prose: headings, and to make up a count, lines without words."""
        others = self._distinct([*self.eligible, *range(len(self.keys))])[len(self.eligible) :]
        headings = [place for place in others if has_word(self.keys[place])]
        return list(dict.fromkeys([*headings, *others])) if self.unit == "sentences" else headings

    def line(self, place: int) -> str:
        """A sentence as a summary shows it: as it stands, unless it is wrapped."""
        text = self.sentences[place].text
        return one_line(text, str(self.document.language)) if len(text.splitlines()) > 1 else text

    def _distinct(self, places: Iterable[int]) -> list[int]:
        firsts: dict[str, int] = {}
        for place in places:
            firsts.setdefault(self.keys[place], place)
        firsts.pop("", None)
        return list(firsts.values())
