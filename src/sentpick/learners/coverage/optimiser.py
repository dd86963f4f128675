"""Trains a network on a stream of rows, by AdamW on the log loss.

Everything is in double precision. In single precision, training amplifies the rounding of one
processor's matrix products against another's until their summaries differ.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.learners.coverage.network import sigmoid

BATCH = 512
_SHUFFLED_VALUES = 8_000_000  # how many numbers are held and shuffled at a time
_RATE, _TUNING_RATE, _WARM_UP_STEPS = 0.01, 0.003, 20
_LEAST_SPREAD = 0.25
_DAMPING = 1e-4  # or Adam would blow up the rounding noise of a gradient that is nearly 0


class Design(NamedTuple):
    """The size of a network and of its training.

    It is the mean of `members` of `size` hidden units, which are trained apart to steady it.
    """

    size: int
    steps: int
    decay: float
    members: int = 3


class Sample(NamedTuple):
    """Rows of inputs with targets in [0, 1], and how many times each row is to be trained on."""

    X: Array
    y: Array
    draws: Array


def fit_network(
    names: Sequence[str],
    samples: Iterable[Sample],
    design: Design,
    generator: np.random.Generator,
    start: Table | None = None,
) -> Table:
    """The draws of `samples` add up to the design's steps. Weights decay to `start`, or to zero."""
    blocks = _blocks(samples)
    first = next(blocks)
    mean, spread = first.X.mean(axis=0), np.maximum(first.X.std(axis=0), _LEAST_SPREAD)
    low, high = first.X.min(axis=0), first.X.max(axis=0)
    members, width = (1, len(start["outer"])) if start else (design.members, design.size)
    width *= members
    parameters, gradient, anchor, momentum, variance = np.zeros(
        (5, (len(names) + 2) * width + members)
    )
    inner, inner_bias, outer, outer_bias = _layers(parameters, width, members)
    d_inner, d_inner_bias, d_outer, d_outer_bias = _layers(gradient, width, members)
    if start:
        known = [names.index(name) for name in start["inputs"].tolist()]
        low[known] = np.minimum(low[known], start["low"])
        high[known] = np.maximum(high[known], start["high"])
        inner[known] = start["inner"] * spread[known, None]
        inner_bias[:] = start["inner_bias"] + mean[known] @ start["inner"]
        outer[:], outer_bias[:] = start["outer"], start["outer_bias"]
        anchor[:] = parameters
    else:
        inner[:] = generator.normal(0, 0.5 / np.sqrt(len(names)), inner.shape)
        inner[high - low < 1e-9] = 0
        outer[:] = generator.normal(0, 1 / np.sqrt(design.size), width)
        rate = first.y.mean()
        outer_bias[:] = anchor[-members:] = np.log((rate + 1e-3) / (1 - rate + 1e-3))

    member = np.repeat(np.eye(members), width // members, axis=0)
    step, blocks = 0, chain([first], blocks)
    del first
    for X, y, draws in blocks:
        low, high = np.minimum(low, X.min(axis=0)), np.maximum(high, X.max(axis=0))
        X -= mean
        X /= spread
        order = generator.permutation(np.repeat(np.arange(len(y)), draws))
        for rows in np.array_split(order, max(1, len(order) // BATCH)):
            step += 1
            batch, readout = X.take(rows, axis=0), member * outer[:, None]
            hidden = batch @ inner
            hidden += inner_bias
            np.maximum(hidden, 0, out=hidden)
            error = (sigmoid(hidden @ readout + outer_bias) - y[rows, None]) / len(rows)
            d_hidden = error @ readout.T
            d_hidden *= hidden > 0
            d_outer[:], d_outer_bias[:] = (hidden.T @ error * member).sum(axis=1), error.sum(axis=0)
            d_inner[:], d_inner_bias[:] = batch.T @ d_hidden, d_hidden.sum(axis=0)
            momentum += 0.1 * (gradient - momentum)
            variance += 0.01 * (gradient**2 - variance)
            schedule = max(0.0, min(step / _WARM_UP_STEPS, 1.02 - step / design.steps))
            change = momentum / (np.sqrt(variance / (1 - 0.99**step)) + _DAMPING)
            change += design.decay * (parameters - anchor)
            parameters -= (_TUNING_RATE if start else _RATE) * schedule * change

    inner = inner / spread[:, None]
    return {
        "inputs": np.array(names),
        "low": low,
        "high": high,
        "inner": inner,
        "inner_bias": inner_bias - mean @ inner,
        "outer": outer / members,
        "outer_bias": outer_bias.mean(keepdims=True),
    }


def _layers(parameters: Array, width: int, members: int) -> tuple[Array, Array, Array, Array]:
    layers = parameters[:-members].reshape(-1, width)
    return layers[:-2], layers[-2], layers[-1], parameters[-members:]


def _blocks(samples: Iterable[Sample]) -> Iterator[Sample]:
    """Join samples into blocks that are large enough to shuffle, and small enough to hold."""
    held: list[Sample] = []
    for sample in chain(samples, [None]):
        held += [sample] if sample and len(sample.y) else []
        if held and (sample is None or sum(one.X.size for one in held) > _SHUFFLED_VALUES):
            block, held = Sample(*map(np.concatenate, zip(*held, strict=True))), []
            yield block
