"""The weights of the objective, in units of one word that a reference is certain to have."""

from dataclasses import dataclass, replace

import numpy as np

from sentpick.core.arrays import Table


@dataclass(frozen=True)
class Weights:
    """The weights of the objective, and the options of the search; docs/coverage.md explains each.

    A model stores its own by name. One that it lacks is 0, so it outlives the addition of others.
    """

    content_word: float = 0
    pair: float = 0
    repeated_pair: float = 0
    near_copy: float = 0
    break_even: float = 0
    break_even_to_fill: float = 0
    break_even_with_pairs: float = 0
    break_even_added_in_count: float = 0
    least_words_in_count: float = 0
    flaws: float = 0
    question: float = 0
    dangling: float = 0
    dangling_in_count: float = 0
    dangling_opening: float = 0
    marked: float = 0
    answer: float = 0
    match: float = 0
    follows_match: float = 0
    early: float = 0
    early_in_source: float = 0
    lead: float = 0
    opens_paragraph: float = 0
    salience: float = 0
    abstract: float = 0
    introduction: float = 0
    conclusion: float = 0
    result: float = 0
    cut: float = 0
    cut_with_pairs: float = 0
    redundancy: float = 0
    swap_rounds: float = 0
    length_tolerance: float = 0
    pool_budgets: float = 0
    pool_sentences: float = 0
    count_headings: float = 0

    @classmethod
    def of(cls, table: Table) -> "Weights":
        return cls(**dict(zip(table["names"].tolist(), table["values"].tolist(), strict=True)))

    def table(self) -> Table:
        return {
            "names": np.array(list(vars(self))),
            "values": np.array(list(vars(self).values()), float),
        }

    def without(self, *parts: str) -> "Weights":
        return replace(self, **{name: 0 for part in parts for name in _TERMS.get(part, ())})


_TERMS = {
    "quality": ("flaws", "question", "dangling", "dangling_in_count", "marked"),
    "redundancy": ("redundancy",),
    "cut": ("cut",),
}
#: For text like the training corpus.
SPECIFIC = Weights(
    content_word=0.2,
    pair=1.3,
    repeated_pair=0.2,
    near_copy=100,
    break_even=0.55,
    break_even_to_fill=0.3,
    break_even_with_pairs=1,
    break_even_added_in_count=0.13,
    flaws=0.25,
    dangling=1.4,
    dangling_in_count=3.0,
    dangling_opening=6.0,
    marked=5.0,
    early_in_source=3.0,
    lead=0.08,
    salience=0.2,
    cut=3,
    cut_with_pairs=1,
    redundancy=1,
    length_tolerance=0.2,
    pool_budgets=4,
    pool_sentences=10,
)
#: For text of any kind, which heeds the signs of importance that all kinds share.
GENERAL = replace(
    SPECIFIC,
    least_words_in_count=16,
    flaws=1.6,
    question=2.5,
    early=1.5,
    lead=0.45,
    opens_paragraph=1.0,
    salience=0,
    abstract=0.8,
    introduction=0.6,
    conclusion=0.45,
    result=1.0,
    length_tolerance=0.3,
)
#: For answering a query.
FOCUSED = replace(
    SPECIFIC,
    least_words_in_count=16,
    break_even_added_in_count=-0.45,
    flaws=1.0,
    marked=0,
    answer=0.2,
    match=3,
    follows_match=16,
    early_in_source=0,
    lead=0,
    salience=0,
    break_even_to_fill=0,
)
