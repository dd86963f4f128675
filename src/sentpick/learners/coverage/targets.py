"""What a training document's references say about its words, word pairs and sentences."""

import numpy as np

from sentpick.core.arrays import Array, Table, ratio
from sentpick.core.examples import Example
from sentpick.learners.coverage.text import Text, Units, find, keys_of, pair_keys


class Lesson:
    """A training text. `word_counts` and `pair_counts` have a row a reference, a column a unit."""

    def __init__(self, example: Example, number: int = 0) -> None:
        """Some lessons, by their `number`, lose their title or paragraphs, as users' texts do."""
        table = dict(example.tables["units"])
        if number % 7 in (5, 6):
            table["title"] = table["title"][:0]
        if number % 7 in (4, 6):
            table["paragraphs"] = np.zeros_like(table["paragraphs"])
        self.example, self.text = example, Text(table)
        references = _references(example.tables["reference_units"])
        self.length = self.text.summary_length(example.budget)
        self.word_counts = _counts(self.text.words, references)
        self.pair_counts = _counts(self.text.pairs, list(map(pair_keys, references)))

    @property
    def marks(self) -> Array | None:
        """The task's marks or, in learning from summaries, the mean of any label sets."""
        if self.example.target.dtype == bool:
            return self.example.target.astype(float)
        gold = self.example.tables["gold"]
        sets = [gold[name] for name in gold if name.startswith("labels.")]
        return np.mean(sets, axis=0) if sets else None

    @property
    def salience(self) -> Array:
        """For each sentence, how much of its content the references have, from 0 to 1.

        A word's credit is shared among its occurrences, so the words of the topic count for little.
        """
        text, words = self.text, self.text.words
        credit = np.minimum(self.word_counts, words.count).mean(axis=0) / words.count
        content = text.is_content[words.unit]
        share = text.total(credit[words.unit] * content) / (text.total(content) + 2)
        return ratio(share, share.max(initial=0))


def _references(table: Table) -> list[Array]:
    return np.split(keys_of(table["codes"]), np.cumsum(table["lengths"])[:-1])


def _counts(units: Units, references: list[Array]) -> Array:
    places = (find(units.keys, keys) for keys in references)
    return np.array([np.bincount(at[at >= 0], minlength=units.size) for at in places])
