"""A model's scores on some documents, beside those of other systems."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from sentpick.api.corpus import Prepared
from sentpick.core.arrays import Array
from sentpick.core.examples import Task
from sentpick.evaluation.intervals import LEVEL, bootstrap_interval
from sentpick.evaluation.rouge import Rouge
from sentpick.evaluation.scoring import score_extract, score_summary
from sentpick.learners.ranker import Ranker

MODEL, LEAD, SHIPPED = "model", "lead", "shipped"
#: Below this many documents a bootstrap interval is too narrow to judge by.
LEAST_FOR_A_VERDICT = 10
_SYSTEMS = {MODEL: "this model", LEAD: "Lead", SHIPPED: "the shipped model"}
_METRICS = {"accuracy": "Accuracy (%)", "rouge1_f": "ROUGE-1 F", "rouge2_f": "ROUGE-2 F"}

Row = dict[str, float]


class Estimate(NamedTuple):
    """A mean over documents, and its bootstrap interval."""

    value: float
    ci_low: float
    ci_high: float

    @classmethod
    def of(cls, values: Array) -> "Estimate":
        return cls(float(values.mean()), *bootstrap_interval(values))


def score(ranker: Ranker, document: Prepared, task: Task) -> Row:
    """One document's scores, as the workflow gives them."""
    _, parsed, example = document
    scores, order, *_ = ranker.rank(example)
    if task.labels is not None:
        return score_extract(example, scores, order)
    return score_summary(parsed, example, scores, order, Rouge(parsed.language, limit=task.words))


@dataclass(frozen=True)
class Assessment:
    """Scores with 95% intervals. `str()` gives them as a table.

    Attributes
    ----------
    scores : dict
        By system ("model", "lead", "shipped"), then by metric ("rouge1_f" and "rouge2_f", or
        "accuracy"), an `Estimate` with `value`, `ci_low` and `ci_high`.
    gains : dict
        The same for the model's gain over each other system, paired by document.
    signature : str or None
        How ROUGE was computed.
    notes : list of str
        Anything to know before trusting the scores.
    """

    corpus: str
    task: str
    n_documents: int
    scores: Mapping[str, Mapping[str, Estimate]]
    gains: Mapping[str, Mapping[str, Estimate]]
    signature: str | None
    notes: Sequence[str]

    @classmethod
    def of(
        cls,
        rows: Mapping[str, Sequence[Row]],
        corpus: str,
        task: Task,
        language: str,
        notes: Sequence[str],
    ) -> "Assessment":
        """`rows` has each system's scores, on the same documents in the same order."""
        metrics = [metric for metric in _METRICS if metric in rows[MODEL][0]]
        values = {
            system: {metric: np.array([row[metric] for row in own]) for metric in metrics}
            for system, own in rows.items()
        }
        scores = {s: {m: Estimate.of(values[s][m]) for m in metrics} for s in values}
        gains = {
            system: {m: Estimate.of(values[MODEL][m] - values[system][m]) for m in metrics}
            for system in values
            if system != MODEL
        }
        signature = Rouge(language, limit=task.words).signature if task.labels is None else None
        return cls(corpus, _describe(task), len(rows[MODEL]), scores, gains, signature, notes)

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` prints."""
        return vars(self) | {
            name: {
                system: {metric: estimate._asdict() for metric, estimate in own.items()}
                for system, own in getattr(self, name).items()
            }
            for name in ("scores", "gains")
        }

    def __str__(self) -> str:
        table = [["", *(_METRICS[metric] for metric in self.scores[MODEL])]]
        table += [[_SYSTEMS[system], *_cells(own, "")] for system, own in self.scores.items()]
        table += [[f"gain on {_SYSTEMS[s]}", *_cells(own, "+")] for s, own in self.gains.items()]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        plural = "s" * (self.n_documents != 1)
        lines = [
            f"{self.corpus}: scored on {self.n_documents} document{plural}; {self.task}",
            "",
            *("   ".join(map(str.ljust, row, widths)).rstrip() for row in table),
            "",
            *self._verdicts(),
            *self.notes,
            f"In brackets: {LEVEL:.0%} bootstrap intervals over the documents.",
        ]
        return "\n".join([*lines, f"ROUGE: {self.signature}"] if self.signature else lines)

    def _verdicts(self) -> list[str]:
        if self.n_documents < LEAST_FOR_A_VERDICT:
            return ["These documents are too few to tell the systems apart."]
        verdicts = []
        for system, gains in self.gains.items():
            metric, (_, low, high) = next(iter(gains.items()))
            verdict = (
                "better than" if low > 0 else "worse than" if high < 0 else "not clearly apart from"
            )
            name = _METRICS[metric].removesuffix(" (%)")
            verdicts.append(f"{name}: this model is {verdict} {_SYSTEMS[system]}.")
        return verdicts


def _cells(estimates: Mapping[str, Estimate], sign: str) -> list[str]:
    cells = []
    for metric, (value, low, high) in estimates.items():
        style = f"{sign}.{1 if metric == 'accuracy' else 3}f"
        cells.append(f"{value:{style}} ({low:{style}} to {high:{style}})")
    return cells


def _describe(task: Task) -> str:
    if task.labels is None:
        return (
            f"summaries of {task.words} words"
            if task.words
            else "summaries as long as the references"
        )
    if task.derived:
        return f"finding the {task.labels}% of the sentences nearest to the summaries"
    return f"finding the sentences of the label set {task.labels!r}"
