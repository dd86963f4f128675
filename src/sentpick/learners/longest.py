"""A control: the sentences with the most words."""

from dataclasses import dataclass

from sentpick.core.examples import Request
from sentpick.core.selection import Ranking
from sentpick.learners._untrained import UntrainedRanker


@dataclass
class Longest(UntrainedRanker):
    def rank(self, request: Request) -> Ranking:
        lengths = request.tables["outline"]["words"]
        return Ranking.by_score(
            lengths.astype(float), request.budget, lambda at: [f"It has {lengths[at]} words."]
        )


RANKER = Longest
