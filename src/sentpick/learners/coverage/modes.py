"""Sorts training examples into those of plain summaries and those of queries, and fits each."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.examples import Example
from sentpick.learners.coverage import QUERY, SUMMARY, Coverage
from sentpick.learners.coverage.topic_queries import topic_queries
from sentpick.learners.coverage.training import train
from sentpick.learners.coverage.weights import FOCUSED, GENERAL, SPECIFIC, Weights


def fit_modes(model: Coverage, examples: Sequence[Example]) -> dict[str, dict[str, Table]]:
    learns_marks = examples[0].target.dtype == bool
    if model.labels_only and learns_marks:
        examples = list(map(_marks_as_reference, examples))
    plain = [example for example in examples if not example.query]
    asked = [example for example in examples if example.query]
    if model.general and asked:
        asked += topic_queries(plain, len(asked) // 3, model.random_state)
    modes = {}
    for mode, own, weights in [
        (SUMMARY, plain, GENERAL if model.general else SPECIFIC),
        (QUERY, asked, FOCUSED),
    ]:
        if own:
            start = model.modes.get(mode, {})
            weights = weights.without(*model.without)
            parts = train(own, start, weights, model.without, model.general, model.random_state)
            modes[mode] = {name: _compact(part) for name, part in parts.items()}
            chosen = model.weights if mode == SUMMARY else {}
            modes[mode]["weights"] = replace(Weights.of(parts["weights"]), **chosen).table()
            if learns_marks and mode == SUMMARY:
                modes[mode]["marks"]["decide"] = np.array(True)
    return modes


def _marks_as_reference(example: Example) -> Example:
    units = example.tables["units"]
    codes = units["codes"][np.repeat(example.target, units["lengths"])]
    reference = {"codes": codes, "lengths": np.array([len(codes)])}
    return replace(example, tables={**example.tables, "reference_units": reference})


def _compact(part: Table) -> Table:
    """Single precision is enough once training is over."""
    return {k: v.astype(np.float32) if v.dtype == float else v for k, v in part.items()}
