"""The events "a reference has this word, or pair, at least k times", and their probabilities."""

from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners.coverage.groups import Groups
from sentpick.learners.coverage.network import Columns, Inputs


def slots_for(counts: Array, share: Array) -> Groups:
    """A slot for each k that is worth asking about, grouped by unit."""
    return Groups(np.minimum(counts, 3 + (2.5 * share * counts).astype(int)))


def slot_inputs(
    units: Columns, slots: Groups, counts: Array, share: Array, **forecasts: Array
) -> Inputs:
    """Add to the units' inputs how k compares with a random extract's count, and with forecasts."""
    k, count = slots.ranks + 1, counts[slots.of]
    expected = share[slots.of] * count
    z = (expected - k + 0.5) / np.sqrt(expected + 0.25)
    own = {
        "first_copy": k == 1,
        "log_copy": np.log(k),
        "copy_share": k / count,
        "expected_over_copy": np.log(expected / k),
        "expected_z": np.tanh(z / 3) * 3,
    }
    own |= {name: np.log(forecast[slots.of] / k) for name, forecast in forecasts.items()}
    return Inputs(own, units, slots.of)


class Chances(NamedTuple):
    """The probability of each slot of some units, and where the units occur.

    `values` has an entry a slot, and `keys` and `is_content` one a unit. The rest describe each
    occurrence: its unit, sentence and last word, and the unit's earlier copies in the sentence.
    """

    slots: Groups
    values: Array
    keys: Array
    is_content: Array
    unit: Array
    sentence: Array
    last_word: Array
    repeat: Array

    def added(self, chosen: Array | None = None) -> Array:
        """What each occurrence adds to the `chosen` sentences, which are marked, or to nothing."""
        earlier = self.repeat
        if chosen is not None:
            held = np.bincount(self.unit[chosen[self.sentence]], minlength=self.slots.count)
            earlier = earlier + held[self.unit]
        counted = earlier < self.slots.sizes[self.unit]
        return self.values[self.slots.starts[self.unit] + earlier * counted] * counted

    def alone(self, n_sentences: int) -> Array:
        """Each sentence's expected matches if it were the whole summary."""
        return np.bincount(self.sentence, self.added(), n_sentences)
