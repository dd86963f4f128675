"""What a model makes of one text, each network building on the ones before it."""

from collections.abc import Collection, Mapping
from functools import cached_property

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.core.selection import Budget
from sentpick.learners.coverage.inputs import Reading, Slots, matrix, stand_alone, standardised
from sentpick.learners.coverage.lexicon import MARK_CUE
from sentpick.learners.coverage.network import logits, sigmoid


class Opinion:
    def __init__(
        self, reading: Reading, parts: Mapping[str, Table], without: Collection[str]
    ) -> None:
        self.reading, self.text, self.parts, self.without = reading, reading.text, parts, without
        self.sentence_inputs = reading.with_cues(reading.sentence_inputs())
        self.word_slots = Slots(self.text.words.count, reading.share)

    @cached_property
    def salience(self) -> Array:
        if "salience" in self.without:
            return np.zeros(self.text.n_sentences)
        return sigmoid(logits(self.parts["sentences"], self.sentence_inputs))

    def word_inputs(self) -> Array:
        units = self.reading.word_inputs(self.salience)
        return self.word_slots.matrix(
            units, self.text.words.count, self.reading.share, *self.reading.forecasts()
        )

    @cached_property
    def word_logits(self) -> Array:
        return logits(self.parts["words"], self.word_inputs())

    @cached_property
    def word_chances(self) -> Array:
        """For each slot, the probability that a reference has the word so many times."""
        return sigmoid(self.word_logits)

    @cached_property
    def matches(self) -> Array:
        text = self.text
        return stand_alone(text.words, self.word_slots, self.word_chances, text.n_sentences)

    @property
    def precision(self) -> Array:
        """The share of each sentence's words that a reference is expected to have."""
        return self.matches / np.maximum(self.text.lengths, 1)

    def pair_inputs(self, chosen: Array) -> tuple[Array, Slots]:
        counts, share = self.text.pairs.count[chosen], self.reading.share
        units = self.reading.pair_inputs(
            self.salience, self.word_logits[self.word_slots.starts], chosen
        )
        slots = Slots(counts, share)
        return slots.matrix(units, counts, share), slots

    def pair_chances(self, chosen: Array) -> tuple[Array, Slots]:
        X, slots = self.pair_inputs(chosen)
        return sigmoid(logits(self.parts["pairs"], X)), slots

    def mark_inputs(self, budget: Budget) -> Array:
        lengths = self.text.lengths
        typical = min(self.reading.length, lengths.mean())
        columns = [standardised(self.salience), standardised(self.precision), budget.lead()]
        # Penalized Precision, which derived labels rank by, for a few shortest reference sentences.
        for shortest in (0.4 * typical, 0.8 * typical, 1.2 * typical):
            penalty = np.exp(np.minimum(0, 1 - shortest / np.maximum(lengths, 1)))
            columns.append(standardised(self.precision * penalty))
        inputs = self.reading.with_cues(self.sentence_inputs, MARK_CUE)
        return np.hstack([inputs, matrix(columns, len(lengths))])

    def mark_chances(self, budget: Budget) -> Array:
        return sigmoid(logits(self.parts["marks"], self.mark_inputs(budget)))
