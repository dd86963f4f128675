"""The baseline: the first sentences."""

from dataclasses import dataclass

import numpy as np

from sentpick.core.examples import Request
from sentpick.core.selection import Ranking
from sentpick.learners._untrained import UntrainedRanker


@dataclass
class Lead(UntrainedRanker):
    def rank(self, request: Request) -> Ranking:
        budget = request.budget
        scores = np.linspace(1, 0, len(budget.costs), endpoint=False)
        return Ranking.by_score(
            scores, budget, lambda index: [f"It is sentence {index + 1}; Lead takes the earliest."]
        )


RANKER = Lead
