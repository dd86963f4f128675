"""What training teaches about particular words and word pairs, whatever document they are in.

For each unit the lexicon holds how many documents have it; how many of their references have it and
how often, beside what chance would give; the length of those references; and its weights as a cue
that the sentence around it is salient, or marked.
"""

from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.learners.coverage.targets import Lesson
from sentpick.learners.coverage.text import Text, Units, find
from sentpick.learners.coverage.topics import fit_topics, no_topics

_N_COLUMNS = 8
DOCUMENTS, HITS, CHANCE, COPIES, CHANCE_COPIES, LENGTH, CUE, MARK_CUE = range(_N_COLUMNS)
_KINDS = ("words", "pairs")
_MIN_DOCUMENTS = {"words": 2, "pairs": 3}
_RIDGE = 8.0
_EARLIER_WEIGHT = 0.05


def empty_lexicon() -> Table:
    """Each table ends with a row of zeros, which is what an unknown unit finds."""
    keys = {f"{kind}_keys": np.zeros(0, np.uint32) for kind in _KINDS}
    rows = {kind: np.zeros((1, _N_COLUMNS), np.float32) for kind in _KINDS}
    return keys | rows | no_topics() | {"n_documents": np.zeros(1)}


def look_up(lexicon: Table, kind: str, units: Units) -> Array:
    return lexicon[kind][find(lexicon[f"{kind}_keys"], units.keys)]


def cues(text: Text, word_rows: Array, pair_rows: Array, column: int) -> Array:
    """Each sentence's score from its cues."""
    total = text.total(word_rows[text.words.unit, column])
    total += np.bincount(text.pairs.sentence, pair_rows[text.pairs.unit, column], text.n_sentences)
    return total * _cue_scale(text)


def fit_lexicon(lessons: Sequence[Lesson], residuals: Sequence[Array], start: Table) -> Table:
    """`residuals` has, for each lesson, a column for each kind of cue: what that should explain.

    An earlier lexicon `start` counts as weaker evidence, and its cues are where the new ones begin.
    """
    if not lessons:
        return start
    lexicon = {"n_documents": _EARLIER_WEIGHT * start["n_documents"] + len(lessons)}
    for kind in _KINDS:
        earlier = start[kind][:-1] * np.array([_EARLIER_WEIGHT] * CUE + [1, 0])
        rows = np.vstack([earlier, *(_evidence(lesson, kind) for lesson in lessons)])
        all_keys = [start[f"{kind}_keys"], *(getattr(each.text, kind).keys for each in lessons)]
        keys, index = np.unique(np.concatenate(all_keys), return_inverse=True)
        totals = np.column_stack([np.bincount(index, column, len(keys)) for column in rows.T])
        kept = totals[:, DOCUMENTS] >= _MIN_DOCUMENTS[kind]
        kept[index[: len(earlier)]] = True
        lexicon[f"{kind}_keys"] = keys[kept]
        lexicon[kind] = np.vstack([totals[kept], np.zeros(_N_COLUMNS)]).astype(np.float32)
    _fit_cues(lexicon, [lesson.text for lesson in lessons], np.vstack(residuals))
    return lexicon | fit_topics(lessons)


def _evidence(lesson: Lesson, kind: str) -> Array:
    counts = lesson.word_counts if kind == "words" else lesson.pair_counts
    rate = getattr(lesson.text, kind).count * lesson.length / max(lesson.text.n_words, 1)
    rows = np.zeros((len(rate), _N_COLUMNS))
    rows[:, DOCUMENTS], rows[:, HITS], rows[:, CHANCE] = (
        1,
        (counts > 0).mean(axis=0),
        -np.expm1(-rate),
    )
    rows[:, COPIES], rows[:, CHANCE_COPIES], rows[:, LENGTH] = (
        counts.mean(axis=0),
        rate,
        lesson.length,
    )
    return rows


def _cue_scale(text: Text) -> Array:
    return 1 / np.sqrt(text.lengths + 5.0)


def _fit_cues(lexicon: Table, texts: Sequence[Text], residuals: Array) -> None:
    """Ridge regression of the residuals on each sentence's words and pairs."""
    from scipy.sparse import csr_array, hstack
    from scipy.sparse.linalg import lsqr

    scale = np.concatenate([_cue_scale(text) for text in texts])
    blocks = []
    for kind in _KINDS:
        all_units = [(getattr(text, kind), text.n_sentences) for text in texts]
        columns = np.concatenate(
            [find(lexicon[f"{kind}_keys"], u.keys)[u.unit] for u, _ in all_units]
        )
        lengths = np.concatenate([np.bincount(u.sentence, minlength=n) for u, n in all_units])
        values = np.repeat(scale, lengths) * (columns >= 0)
        shape = len(scale), len(lexicon[kind])
        blocks.append(
            csr_array((values, columns % shape[1], np.append(0, lengths.cumsum())), shape)
        )
    design = hstack(blocks, format="csr")
    design.eliminate_zeros()
    for column, residual in enumerate(residuals.T, CUE):
        weights = np.concatenate([lexicon[kind][:, column] for kind in _KINDS])
        weights += lsqr(design, residual - design @ weights, damp=_RIDGE**0.5, iter_lim=15)[0]
        lexicon["words"][:, column], lexicon["pairs"][:, column] = np.split(
            weights, [len(lexicon["words"])]
        )
