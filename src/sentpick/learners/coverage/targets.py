"""What training documents' references and labels say about their words, pairs and sentences."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sentpick.core.arrays import Array, ratio, run_numbers, spans
from sentpick.core.examples import Example
from sentpick.features.units.words import KEY_MASK
from sentpick.learners.coverage.groups import Groups
from sentpick.learners.coverage.texts import TextBatch, Units, pair_keys


class ReferenceCounts:
    """How often each reference has each of its document's units. Means are over the references."""

    def __init__(self, units: Units, keys: Array, reference: Array, documents: Groups) -> None:
        found = Units(keys, reference, np.arange(len(documents.of)))
        document = documents.of[found.document]
        unit = units.find(found.keys, document)
        self._units, self._unit, self._count = units, unit[unit >= 0], found.count[unit >= 0]
        self._weight = 1 / documents.sizes[document[unit >= 0]]

    @property
    def hits(self) -> Array:
        return self._mean(1)

    @property
    def copies(self) -> Array:
        return self._mean(self._count)

    @property
    def matches(self) -> Array:
        """The copies, up to the number that the document has."""
        return self._mean(np.minimum(self._count, self._units.count[self._unit]))

    def shared_with(self, chosen: Array, n_documents: int) -> Array:
        """How many units each document's references share with its sentences marked as chosen."""
        units = self._units
        held = units.total(chosen[units.sentence])[self._unit]
        shared = self._weight * np.minimum(self._count, held)
        return np.bincount(units.document[self._unit], shared, n_documents)

    def of_slots(self, slots: Groups) -> Array:
        """The share of the references that have each unit at least k times."""
        filled = np.minimum(self._count, slots.sizes[self._unit])
        places = spans(slots.starts[self._unit], filled)
        return np.bincount(places, np.repeat(self._weight, filled), len(slots.of))

    def _mean(self, values: Array | int) -> Array:
        return np.bincount(self._unit, self._weight * values, self._units.size)


class Targets:
    """The targets of a batch of examples."""

    def __init__(self, examples: Sequence[Example], texts: TextBatch) -> None:
        self.examples, self.texts = examples, texts
        tables = [example.tables["reference_units"] for example in examples]
        self._keys = np.concatenate([table["codes"] for table in tables]) & KEY_MASK
        self._reference = run_numbers(np.concatenate([table["lengths"] for table in tables]))
        self._documents = Groups(np.array([len(table["lengths"]) for table in tables]))

    @cached_property
    def words(self) -> ReferenceCounts:
        return ReferenceCounts(self.texts.words, self._keys, self._reference, self._documents)

    @cached_property
    def pairs(self) -> ReferenceCounts:
        inside = self._reference[:-1] == self._reference[1:]
        keys, reference = pair_keys(self._keys)[inside], self._reference[1:][inside]
        return ReferenceCounts(self.texts.pairs, keys, reference, self._documents)

    def outcome(self, chosen: Array) -> Array:
        """ROUGE-1 F plus ROUGE-2 F of each document's summary, given the sentences chosen."""
        texts, n = self.texts, self.texts.documents.count
        taken = np.zeros(texts.n_sentences, bool)
        taken[chosen] = True
        references = self._documents.mean(
            np.bincount(self._reference, minlength=len(self._documents.of))
        )
        shared = self.words.shared_with(taken, n) + self.pairs.shared_with(taken, n)
        return 2 * shared / (texts.documents.total(texts.lengths * taken) + references + 1e-9)

    @property
    def salience(self) -> Array:
        """For each sentence, how much of its content the references have, from 0 to 1.

        A unit's credit is shared among its occurrences, so the words of the topic count for little.
        """
        texts, words, pairs = self.texts, self.texts.words, self.texts.pairs
        content = texts.is_content[words.unit]
        credit = texts.sentences.total((self.words.matches / words.count)[words.unit] * content)
        phrased = (self.pairs.matches / pairs.count)[pairs.unit]
        credit += np.bincount(pairs.sentence, phrased, texts.n_sentences)
        share = credit / (texts.sentences.total(content) + 2)
        return ratio(share, texts.documents.best(share)[texts.documents.of])

    @property
    def marks(self) -> Array:
        """Each sentence's mark, which is NaN in a document that has no labels."""
        return np.concatenate(list(map(marks_of, self.examples)))


def marks_of(example: Example) -> Array:
    """The task's marks or, in learning from summaries, the mean of any label sets."""
    if example.target.dtype == bool:
        return example.target.astype(float)
    gold = example.tables["gold"]
    sets = [gold[name] for name in gold if name.startswith("labels.")]
    return np.mean(sets, axis=0) if sets else np.full(len(example.target), np.nan)
