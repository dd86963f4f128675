"""Hirao's way of giving a real value to a Boolean learner: a bit for each tenth of [0, 1]."""

import numpy as np

from sentpick.core.arrays import Array

N_BINS = 10


def bin_numbers(values: Array) -> Array:
    """The top bin includes 1. A value beyond either end falls in the bin at that end."""
    return np.clip(np.floor(N_BINS * values + 1e-9), 0, N_BINS - 1)


def bin_bits(numbers: Array) -> Array:
    """Ten columns for each column of bin numbers. A negative number sets no bit."""
    return (numbers[:, :, None] == np.arange(N_BINS)).reshape(len(numbers), -1)


def bin_columns(name: str, description: str) -> dict[str, str]:
    """The names of a value's ten columns, with their descriptions."""
    described = {}
    for step in range(N_BINS):
        low, high = step / N_BINS, (step + 1) / N_BINS
        bounds = f"{low:.1f}≤{name}{'<' if high < 1 else '≤'}{high:.1f}"
        described[bounds] = f"a {description} of {low:.0%} to {high:.0%}"
    return described
