"""The rankings of a cell's documents, and their file."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from sentpick.core.selection import Budget, Ranking
from sentpick.core.storage import read_lines, write_lines


class Prediction(NamedTuple):
    """A document's ranking, with the fold and the diagnostics of the model that made it."""

    id: str
    ranking: Ranking
    fold: int = 0
    diagnostics: Mapping[str, bool] = {}

    def with_ties(self, rule: str, budget: Budget, seed: int) -> "Prediction":
        """The same scores, with equal ones ordered by `position` or at `random`."""
        ranking = Ranking.by_score(self.ranking.scores, budget, self.ranking.reasons)
        if rule == "random":
            rng = np.random.default_rng([seed, crc32(self.id.encode(errors="replace"))])
            ranking = ranking.with_random_ties(budget, rng)
        return self._replace(ranking=ranking)


def write_predictions(path: str | Path, predictions: Iterable[Prediction]) -> None:
    records = (
        {
            "id": id,
            "fold": fold,
            "scores": ranking.scores.tolist(),
            "order": ranking.order.tolist(),
            "chosen": list(map(int, ranking.chosen)),
            "diagnostics": diagnostics,
        }
        for id, ranking, fold, diagnostics in predictions
    )
    write_lines(path, records)


def read_predictions(path: str | Path) -> dict[str, Prediction]:
    predictions = {}
    for record in read_lines(path):
        scores, order = np.array(record["scores"]), np.array(record["order"], int)
        ranking = Ranking(scores, order, record["chosen"], lambda index: [])
        id = record["id"]
        predictions[id] = Prediction(id, ranking, record["fold"], record["diagnostics"])
    return predictions
