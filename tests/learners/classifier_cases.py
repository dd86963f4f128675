"""Training sets that the tests of Hirao's three learners share."""

import numpy as np
from hypothesis import strategies as st

from tests.fixtures.trees import regenerate as stored

STORED_CELLS = [(name, *cell) for name, cells in stored.CELLS.items() for cell in cells]


def stored_cell(name, rows, rate):
    """Training rows, their labels, and the rows that the references scored."""
    return stored.cell(stored.load_inputs(name), rows, rate)


@st.composite
def training_sets(draw):
    """Bits and labels of both classes, from pure noise to an exact rule."""
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    shape = draw(st.integers(2, 120)), draw(st.integers(1, 12))
    X = random.random(shape) < draw(st.sampled_from([0.0, 0.1, 0.3, 0.5, 0.9]))
    flipped = random.random(len(X)) < draw(st.sampled_from([0.0, 0.1, 0.5]))
    y = ((X[:, :3].sum(axis=1) == 1) ^ flipped).astype(int)
    y[:2] = 0, 1
    return X, y


def staircase(steps):
    """Each column marks three positive rows of its own, so a tree needs a test a column."""
    X = np.repeat(np.eye(steps, dtype=bool), 3, axis=0)
    return np.vstack([X, np.zeros_like(X)]), np.repeat([1, 0], len(X))
