"""The baseline: the first sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.examples import Example, Request
from sentpick.core.selection import Ranking
from sentpick.learners.ranker import Ranker


@dataclass
class Lead(Ranker):
    tables = training_tables = ()
    tagged = False

    def __post_init__(self) -> None:
        self.state: Table = {}

    def fit(self, examples: Sequence[Example]) -> None:
        """There is nothing to learn."""

    def rank(self, request: Request) -> Ranking:
        budget = request.budget
        scores = np.linspace(1, 0, len(budget.costs), endpoint=False)
        return Ranking.by_score(
            scores, budget, lambda index: [f"It is sentence {index + 1}; Lead takes the earliest."]
        )


RANKER = Lead
