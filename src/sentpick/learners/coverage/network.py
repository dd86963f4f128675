"""A network with one hidden layer and named inputs, which gives the log-odds of an event."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from sentpick.core.arrays import Array, Table

Columns = Mapping[str, Array]
_ROWS_AT_ONCE = 1024  # so that the hidden layer stays in the processor's cache


@dataclass(frozen=True)
class Inputs:
    """A network's inputs by name.

    `own` columns have a value a row. Several rows may have the same value of a `shared` column,
    which `owners`, in rising order, then picks.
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


class _FirstLayer:
    """What those of a network's inputs that are among `columns` add to its hidden layer."""

    def __init__(self, network: Table, names: Sequence[str], columns: Columns) -> None:
        places = [place for place, name in enumerate(names) if name in columns]
        self.columns = [columns[names[place]] for place in places]
        self.low, self.high = (
            network[name][places, None].astype(float) for name in ("low", "high")
        )
        self.weights = network["inner"][places].astype(float)

    def of(self, rows: slice) -> Array:
        X = np.array([column[rows] for column in self.columns], float)
        np.minimum(np.maximum(X, self.low, out=X), self.high, out=X)
        return X.T @ self.weights


def logits(network: Table, inputs: Inputs) -> Array:
    """Inputs are held to the range of training, so that unfamiliar text gets no wild score.

    The network takes the inputs that it names, so it outlives the addition of others.
    """
    names, result = network["inputs"].tolist(), np.empty(len(inputs))
    if missing := set(names).difference(inputs.own, inputs.shared):
        raise KeyError(f"unknown input {min(missing)}")
    bias, outer = network["inner_bias"].astype(float), network["outer"].astype(float)
    own, shared = (_FirstLayer(network, names, each) for each in (inputs.own, inputs.shared))
    for start in range(0, len(result), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        hidden = own.of(rows)
        if inputs.shared:
            owners = inputs.owners[rows]
            hidden += shared.of(slice(owners[0], owners[-1] + 1)).take(owners - owners[0], axis=0)
        # max(h + b, 0) = max(h, -b) + b, which saves a pass
        result[rows] = np.maximum(hidden, -bias, out=hidden) @ outer
    return result + (outer @ bias + network["outer_bias"])


def sigmoid(values: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * values)
