"""What training has taught about particular words and word pairs, whatever document they are in."""

from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.learners.coverage.groups import find
from sentpick.learners.coverage.network import Columns
from sentpick.learners.coverage.topics import no_topics

KINDS = ("words", "pairs")


class Entries(NamedTuple):
    """The lexicon's figures for some units, which are all 0 for an unknown one.

    `documents` have the unit, `hits` of their references have it too, in `copies` copies, and those
    references have `reference_words` in all. The cues are its weights as a sign that the sentence
    around it is salient, or marked.
    """

    documents: Array
    hits: Array
    hits_by_chance: Array
    copies: Array
    copies_by_chance: Array
    reference_words: Array
    cue: Array
    mark_cue: Array

    @property
    def log_lift(self) -> Array:
        """How much more often than by chance references have each unit."""
        return np.log((self.hits + 1) / (self.hits_by_chance + 1))

    @property
    def copy_lift(self) -> Array:
        return (self.copies + 1) / (self.copies_by_chance + 1)

    def priors(self, n_documents: float) -> Columns:
        return {
            "known": self.documents > 0,
            "document_frequency": np.sqrt(self.documents / (n_documents + 1)) * 2,
            "evidence": np.log1p(np.minimum(self.documents, 20)) / 2,
            "log_lift": self.log_lift,
            "hit_rate": np.sqrt((self.hits + 0.2) / (self.documents + 2)) * 3,
            "log_copy_lift": np.log(self.copy_lift),
        }


def empty_lexicon() -> Table:
    """Each table ends with a row of zeros, which is what an unknown unit finds."""
    keys = {f"{kind}_keys": np.zeros(0, np.uint32) for kind in KINDS}
    rows = {kind: np.zeros((1, len(Entries._fields))) for kind in KINDS}
    return keys | rows | no_topics() | {"n_documents": np.zeros(1)}


def look_up(lexicon: Table, kind: str, keys: Array) -> Entries:
    rows = lexicon[kind].take(find(lexicon[f"{kind}_keys"], keys), axis=0)
    return Entries(*np.array(rows.T, float, order="C"))
