"""From feature values to what a learner sees: numbers scaled to [0, 1], or bits."""

import numpy as np

from sentpick.core.arrays import Array, Table, ratio
from sentpick.features.bins import bin_bits, bin_columns, bin_numbers


def fit_encoding(X: Array, as_bits: bool) -> Table:
    """Each column's scale and, for a learner that takes bits, which columns are real-valued.

    As in Hirao et al., a real value in [0, 1] is binned as it is, and any other is scaled first.
    """
    if X.dtype == bool:
        return {}
    low, high = X.min(axis=0), X.max(axis=0)
    if not as_bits:
        return {"low": low, "range": high - low}
    in_unit = (low >= 0) & (high <= 1)
    return {
        "low": np.where(in_unit, 0, low),
        "range": np.where(in_unit, 1, high - low),
        "binned": ((X != 0) & (X != 1)).any(axis=0),
    }


def encode(X: Array, state: Table) -> Array:
    """With bins, the columns that were bits already come first."""
    if X.dtype == bool:
        return X
    scaled = ratio(X - state["low"], state["range"])
    if "binned" not in state:
        return scaled
    binned = state["binned"]
    return np.hstack([scaled[:, ~binned] >= 0.5, bin_bits(bin_numbers(scaled[:, binned]))])


def encoded_columns(columns: list[tuple[str, str]], state: Table) -> list[tuple[str, str]]:
    """The name and description of each column of `encode`, from those of the features."""
    if "binned" not in state:
        return columns
    bits = [columns[at] for at in np.flatnonzero(~state["binned"])]
    for at in np.flatnonzero(state["binned"]):
        bits += bin_columns(*columns[at]).items()
    return bits
