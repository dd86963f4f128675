"""Pairs a document's tables with the budget and the target of one of the two tasks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from sentpick.core.arrays import Array, Table, best_first, ratio
from sentpick.core.selection import Budget

Tables = Mapping[str, Table]
StopWordRule = Literal["counted", "ignored"]
LengthPenalty = Literal["printed", "capped", "absent"]
STOP_WORD_RULES: tuple[StopWordRule, ...] = get_args(StopWordRule)
LENGTH_PENALTIES: tuple[LengthPenalty, ...] = get_args(LengthPenalty)


@dataclass(frozen=True)
class Request:
    """What a ranker is asked: to choose from the document with these tables, within a budget."""

    tables: Tables
    budget: Budget

    @property
    def query(self) -> Table | None:
        """The words of the question that the summary should answer, if there is one."""
        return self.tables.get("query") or None


@dataclass(frozen=True)
class Example(Request):
    """A request with its answer.

    `target` is a mark (Hirao) or a scaled Penalized Precision (Dlikman) for each sentence.
    """

    target: Array


@dataclass(frozen=True)
class Task:
    """To find the sentences of the label set `labels` or, without one, to match the summaries.

    `derived` labels are the `labels` percent of the sentences nearest to the summaries.
    `words` fixes the length of a summary, which is otherwise the mean of the references'.
    `stop_words` and `length_penalty` say how Penalized Precision measures that nearness.
    """

    labels: str | None = None
    derived: bool = False
    words: int | None = None
    stop_words: StopWordRule = "counted"
    length_penalty: LengthPenalty = "printed"

    @property
    def tables(self) -> tuple[str, ...]:
        """The tables that `example` reads."""
        if (self.stop_words, self.length_penalty) == ("counted", "printed"):
            return "outline", "gold"
        return "outline", "gold", "other_precisions"

    def example(self, tables: Tables) -> Example | None:
        """None for a document in which the label set marks nothing."""
        outline, gold = tables["outline"], tables["gold"]
        precision = gold["penalized_precision"]
        if "other_precisions" in self.tables:
            precision = tables["other_precisions"][f"{self.stop_words}.{self.length_penalty}"]
        if self.labels is None:
            budget = Budget.of(outline, self.words or int(gold["budget"][0]), "words")
            low, high = precision[budget.candidates].min(), precision[budget.candidates].max()
            return Example(tables, budget, ratio(precision - low, high - low))
        marks = gold.get(f"labels.{self.labels}", np.zeros(len(precision), bool))
        if self.derived:
            candidates = np.flatnonzero(outline["candidate"])
            size = max(1, (int(self.labels) * len(precision) + 50) // 100)
            marks = np.zeros(len(precision), bool)
            marks[candidates[best_first(precision[candidates])[:size]]] = True
        if not marks.any():
            return None
        return Example(tables, Budget.of(outline, int(marks.sum()), "sentences"), marks)
