"""Makes queries out of plain summaries, so that a model learns to follow a topic in any text."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sentpick.core.examples import Example
from sentpick.features.query import query_table
from sentpick.features.units.words import WordKind
from sentpick.learners.coverage.texts import has_kind

_ANSWER_WORDS = 50
_MAX_TEXT_WORDS = 3000


def topic_queries(examples: Sequence[Example], count: int, seed: int) -> list[Example]:
    """A stretch of a reference is the answer, and a few of its content words are the query."""
    generator, made = np.random.default_rng(seed), []
    short = [e for e in examples if len(e.tables["units"]["codes"]) <= _MAX_TEXT_WORDS]
    for index in generator.permutation(len(short))[:count]:
        example = short[index]
        references = example.tables["reference_units"]
        reference = references["codes"][: references["lengths"][0]]
        start = generator.integers(max(1, len(reference) - _ANSWER_WORDS))
        answer = reference[start : start + _ANSWER_WORDS]
        terms = generator.permutation(answer[~has_kind(answer, WordKind.STOP)])
        terms = terms[: generator.integers(1, 7)]
        tables = {
            "query": query_table(
                terms, np.ones(len(terms), bool), np.zeros(len(example.target), bool)
            ),
            "reference_units": {"codes": answer, "lengths": np.array([len(answer)])},
            "gold": {},
        }
        made += [replace(example, tables={**example.tables, **tables})] if len(terms) else []
    return made
