"""Trains the lexicon and then the networks, each on what the ones before it say."""

from collections.abc import Collection, Sequence

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.core.examples import Example
from sentpick.learners.coverage.inputs import Reading, Slots, standardised
from sentpick.learners.coverage.lexicon import empty_lexicon, fit_lexicon
from sentpick.learners.coverage.network import Design, fit_network
from sentpick.learners.coverage.opinion import Opinion
from sentpick.learners.coverage.targets import Lesson

_INNER_FOLDS = 4
_MAX_ROWS = 400_000
_NETWORKS = {
    "sentences": Design(size=8, steps=300, decay=1.0),
    "words": Design(size=20, steps=1200, decay=0.1),
    "pairs": Design(size=5, steps=300, decay=0.1),
    "marks": Design(size=8, steps=300, decay=0.5),
}
_BLIND_EVERY = 9


def train(
    examples: Sequence[Example],
    start: dict[str, Table],
    without: Collection[str],
    seed: int,
) -> dict[str, Table]:
    generator = np.random.default_rng(seed)
    lessons = [Lesson(example, number) for number, example in enumerate(examples)]
    learns_marks = all(lesson.marks is not None for lesson in lessons)
    lexicon, readings = _read_out_of_fold(lessons, start, learns_marks, without)
    parts = {"lexicon": lexicon}
    opinions = [Opinion(reading, parts, without) for reading in readings]
    quota = _MAX_ROWS // len(lessons) + 1

    def fit(name: str, batches: Sequence[tuple[Array, Array]]) -> None:
        # A long document counts for more than a short one, but not in proportion.
        weights = np.concatenate([np.full(len(y), 1 / np.sqrt(len(y) + 1)) for _, y in batches])
        X, y = (np.concatenate(part).astype(np.float32) for part in zip(*batches, strict=True))
        if not len(y):
            X, y, weights = (
                np.zeros((1, X.shape[1]), np.float32),
                np.zeros(1, np.float32),
                np.ones(1),
            )
        parts[name] = fit_network(X, y, weights, _NETWORKS[name], generator, start.get(name))

    def thinned(X: Array, slots: Slots, counts: Array) -> tuple[Array, Array]:
        rows = generator.permutation(len(X))[:quota]
        return X[rows], (counts[:, slots.unit[rows]] >= slots.k[rows]).mean(axis=0)

    pairs = list(zip(opinions, lessons, strict=True))
    fit("sentences", [(o.sentence_inputs, lesson.salience) for o, lesson in pairs])
    fit(
        "words", [thinned(o.word_inputs(), o.word_slots, lesson.word_counts) for o, lesson in pairs]
    )
    if learns_marks:
        fit("marks", [(o.mark_inputs(e.example.budget), np.asarray(e.marks)) for o, e in pairs])
        parts["marks"]["decide"] = np.array(examples[0].target.dtype == bool)
    batches = []
    for opinion, lesson in pairs:
        chosen = generator.permutation(lesson.text.pairs.size)[: quota // 2]
        batches.append(thinned(*opinion.pair_inputs(chosen), lesson.pair_counts[:, chosen]))
    fit("pairs", batches)
    return parts


def _read_out_of_fold(
    lessons: Sequence[Lesson],
    start: dict[str, Table],
    learns_marks: bool,
    without: Collection[str],
) -> tuple[Table, list[Reading]]:
    """The lexicon, and each lesson read with one that has not seen it, as a new text would be.

    Some are read with no lexicon at all, as a text in another language will be.
    """
    blank = empty_lexicon()
    readings = [Reading(lesson.text, blank, lesson.length) for lesson in lessons]
    if "lexicon" in without:
        return blank, readings
    residuals = _residuals(lessons, readings, learns_marks)
    folds = np.arange(len(lessons)) % _INNER_FOLDS

    def fit(chosen: Sequence[int]) -> Table:
        earlier = start.get("lexicon", blank)
        return fit_lexicon([lessons[i] for i in chosen], [residuals[i] for i in chosen], earlier)

    for fold in np.unique(folds):
        lexicon = fit(np.flatnonzero(folds != fold).tolist())
        for index in np.flatnonzero(folds == fold).tolist():
            if (index + 1) % _BLIND_EVERY:
                readings[index] = Reading(lessons[index].text, lexicon, lessons[index].length)
    return fit(range(len(lessons))), readings


def _residuals(
    lessons: Sequence[Lesson], readings: Sequence[Reading], learns_marks: bool
) -> list[Array]:
    """What position, length and the like leave unexplained, for cues to explain."""
    X = np.vstack([reading.sentence_inputs() for reading in readings]).astype(float)
    X -= X.mean(axis=0)
    columns = [[standardised(lesson.salience) for lesson in lessons]]
    if learns_marks:
        columns.append([standardised(np.asarray(lesson.marks)) for lesson in lessons])
    Y = np.column_stack([np.concatenate(column) for column in columns])
    Y -= X @ np.linalg.solve(X.T @ X + np.eye(X.shape[1]), X.T @ Y)
    return np.split(Y, np.cumsum([lesson.text.n_sentences for lesson in lessons])[:-1])
