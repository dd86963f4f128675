"""The coverage method: the sentences that together are expected to share most with a reference."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.examples import Example, Request, Tables
from sentpick.core.selection import Budget, Ranking
from sentpick.learners.coverage.choice import Choice
from sentpick.learners.coverage.inputs import Reading
from sentpick.learners.coverage.opinion import Opinion
from sentpick.learners.coverage.reasons import choice_reasons, mark_reasons
from sentpick.learners.coverage.text import Text
from sentpick.learners.ranker import Ranker

Part = Literal["lexicon", "salience", "pairs", "swaps", "quality", "redundancy", "cut"]


@dataclass
class Coverage(Ranker):
    """See docs/coverage.md. `without` leaves parts out, to measure what each is worth.

    A `general` model is for text unlike its training data, and also heeds signs that any text has.
    """

    without: Sequence[Part] = ()
    general: bool = False
    random_state: int = 0

    tables = ("units",)
    training_tables = ("reference_units",)
    tagged = False

    def __post_init__(self) -> None:
        self.parts: dict[str, Table] = {}

    @property
    def state(self) -> Table:
        return {f"{name}/{key}": part[key] for name, part in self.parts.items() for key in part}

    @state.setter
    def state(self, state: Table) -> None:
        self.parts = {}
        for path, array in state.items():
            name, key = path.split("/")
            self.parts.setdefault(name, {})[key] = array

    def fit(self, examples: Sequence[Example]) -> None:
        from sentpick.learners.coverage.training import train

        self.parts = train(examples, self.parts, self.without, self.random_state)

    def opinion(self, tables: Tables, budget: Budget) -> Opinion:
        text = Text(tables["units"])
        reading = Reading(text, self.parts["lexicon"], text.summary_length(budget))
        return Opinion(reading, self.parts, self.without)

    def rank(self, request: Request) -> Ranking:
        opinion, budget = self.opinion(request.tables, request.budget), request.budget
        if budget.unit == "sentences" and self.parts.get("marks", {}).get("decide"):
            chances = opinion.mark_chances(budget).astype(float)
            return Ranking.by_score(chances, budget, partial(mark_reasons, opinion, chances))
        choice = Choice(opinion, budget, self.without, self.general)
        scores = np.round(opinion.precision, 6)
        return Ranking(scores, choice.order, choice.chosen, partial(choice_reasons, choice))


RANKER = Coverage
