"""A network with one hidden layer and named inputs, which gives the log-odds of an event."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from sentpick.core.arrays import Array, Table

Columns = Mapping[str, Array]
_ROWS_AT_ONCE = 2048  # so that the hidden layer stays in the processor's cache


@dataclass(frozen=True)
class Inputs:
    """A network's inputs by name.

    `own` columns have a value a row. Several rows may have the same value of a `shared` column,
    which `owners` then picks.
    """

    own: Columns
    shared: Columns = field(default_factory=dict)
    owners: Array = field(default_factory=lambda: np.zeros(0, int))

    @property
    def names(self) -> list[str]:
        return [*self.shared, *self.own]

    def __len__(self) -> int:
        return len(next(iter(self.own.values())))

    def matrix(self, names: Sequence[str], rows: Array | slice = slice(None)) -> Array:
        """These inputs of these rows, an input a line."""
        owners = self.owners[rows] if self.shared else self.owners
        columns = [
            self.own[n][rows] if n in self.own else self.shared[n].take(owners) for n in names
        ]
        return np.array(columns, float)


def logits(network: Table, inputs: Inputs) -> Array:
    """Inputs are held to the range of training, so that unfamiliar text gets no wild score.

    The network takes the inputs that it names, so it outlives the addition of others.
    """
    names, result = network["inputs"].tolist(), np.empty(len(inputs))
    low, high, inner, bias, outer = (
        network[name].astype(float) for name in ("low", "high", "inner", "inner_bias", "outer")
    )
    for start in range(0, len(result), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        X = inputs.matrix(names, rows)
        hidden = inner.T @ X.clip(low[:, None], high[:, None], out=X)
        # max(h + b, 0) = max(h, -b) + b, which saves a pass
        result[rows] = outer @ np.maximum(hidden, -bias[:, None], out=hidden)
    return result + (outer @ bias + network["outer_bias"])


def sigmoid(values: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * values)
