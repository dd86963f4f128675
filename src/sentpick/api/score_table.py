"""A model's scores on some documents, beside those of other systems."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from sentpick.api.comparison import Comparison
from sentpick.core.arrays import Array
from sentpick.evaluation.intervals import LEVEL, bootstrap_interval, format_interval

MODEL, LEAD, SHIPPED = "model", "lead", "shipped"
#: Below this many documents a bootstrap interval is too narrow to judge by.
LEAST_FOR_A_VERDICT = 10
_SYSTEMS = {MODEL: "this model", LEAD: "Lead", SHIPPED: "the shipped model"}
_ACCURACY = {"accuracy": "Accuracy (%)"}
_CUT = {"rouge1_f": "ROUGE-1 F", "rouge2_f": "ROUGE-2 F"}
_WHOLE = {"whole_rouge1_f": "ROUGE-1 F", "whole_rouge2_f": "ROUGE-2 F"}


class Estimate(NamedTuple):
    """A mean over documents, and its bootstrap interval."""

    value: float
    ci_low: float
    ci_high: float

    @classmethod
    def of(cls, values: Array) -> "Estimate":
        return cls(float(values.mean()), *bootstrap_interval(values))


@dataclass(frozen=True)
class Assessment:
    """Scores with 95% intervals. `str()` gives them as tables.

    Attributes
    ----------
    scores : dict
        By system ("model", "lead", "shipped", or another system's name), then by metric, an
        `Estimate` with `value`, `ci_low` and `ci_high`. The metrics are "rouge1_f", "rouge2_f",
        "whole_rouge1_f" and "whole_rouge2_f", or else "accuracy".
    gains : dict
        The same for the model's gain over each other system, paired by document.
    signature : str or None
        How ROUGE was computed.
    notes : list of str
        Anything to know before trusting the scores.
    split : str or None
        Which split of the corpus was scored, if it has splits.
    cut : bool
        Whether any summary's last sentence was cut to fit. If not, both kinds of score agree.
    """

    corpus: str
    task: str
    n_documents: int
    scores: Mapping[str, Mapping[str, Estimate]]
    gains: Mapping[str, Mapping[str, Estimate]]
    signature: str | None
    notes: Sequence[str]
    split: str | None = None
    cut: bool = False

    @classmethod
    def of(
        cls, comparison: Comparison, corpus: str, split: str | None, notes: Sequence[str]
    ) -> "Assessment":
        rows = comparison.metrics
        metrics = [metric for metric in _ACCURACY | _CUT | _WHOLE if metric in rows[MODEL][0]]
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
        return cls(
            corpus, _describe(comparison), len(rows[MODEL]), scores, gains,
            comparison.scorer.signature, notes, split, comparison.has_cut_summaries,
        )  # fmt: skip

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
        tables = {"": _ACCURACY}
        if self.signature:
            tables = {"Whole sentences": _WHOLE} | ({"Last sentence cut": _CUT} if self.cut else {})
        count = f"{self.n_documents:,} {self.split or ''}".strip() + " document"
        lines = [
            f"{self.corpus}: scored on {count}{'s' * (self.n_documents != 1)}; {self.task}",
            "",
            *(line for name, metrics in tables.items() for line in self._table(name, metrics)),
            *self._verdicts(_WHOLE if self.signature else _ACCURACY),
            *self.notes,
            f"In brackets: {LEVEL:.0%} bootstrap intervals over the documents.",
        ]
        return "\n".join([*lines, f"ROUGE: {self.signature}"] if self.signature else lines)

    def _table(self, heading: str, metrics: Mapping[str, str]) -> list[str]:
        places = 3 if self.signature else 1
        table = [[heading, *metrics.values()]]
        for is_gain, by_system in enumerate([self.scores, self.gains]):
            for system, own in by_system.items():
                cells = [format_interval(*own[m], places, signed=bool(is_gain)) for m in metrics]
                table.append(["gain on " * is_gain + _SYSTEMS.get(system, system), *cells])
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        return [*("   ".join(map(str.ljust, row, widths)).rstrip() for row in table), ""]

    def _verdicts(self, metrics: Mapping[str, str]) -> list[str]:
        if self.n_documents < LEAST_FOR_A_VERDICT:
            return ["These documents are too few to tell the systems apart."]
        where = " in whole sentences" * self.cut
        return [
            f"{name.removesuffix(' (%)')}{where}: this model is "
            + ", and ".join(
                f"{_verdict(gains[metric])} {_SYSTEMS.get(system, system)}"
                for system, gains in self.gains.items()
            )
            + "."
            for metric, name in metrics.items()
        ]


def _verdict(gain: Estimate) -> str:
    if gain.ci_low > 0:
        return "better than"
    return "worse than" if gain.ci_high < 0 else "not clearly apart from"


def _describe(comparison: Comparison) -> str:
    task, sentences = comparison.scorer.task, comparison.sentences
    if task.derived:
        return f"finding the {task.labels}% of the sentences nearest to the summaries"
    if task.labels is not None:
        return f"finding the sentences of the label set {task.labels!r}"
    if sentences:
        return f"summaries of {sentences} sentence{'s' * (sentences != 1)}"
    return (
        f"summaries of {task.words} words" if task.words else "summaries as long as the references"
    )
