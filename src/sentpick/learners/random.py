"""A control: sentences by lot."""

from dataclasses import dataclass
from zlib import crc32

import numpy as np

from sentpick.core.examples import Request
from sentpick.core.selection import Ranking
from sentpick.learners._untrained import UntrainedRanker


@dataclass
class Random(UntrainedRanker):
    """A document's draw depends on the seed and on its sentences' lengths, not on its place."""

    random_state: int = 0

    def rank(self, request: Request) -> Ranking:
        lengths = request.tables["outline"]["words"]
        rng = np.random.default_rng([self.random_state, crc32(lengths.astype("<i8").tobytes())])
        scores = rng.random(len(lengths))
        return Ranking.by_score(scores, request.budget, lambda index: ["It was drawn by lot."])


RANKER = Random
