"""Logistic regression with one hidden layer: small enough for numpy to train in a second.

A network is the mean of a few members that are trained apart, which steadies its scores.
"""

from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array, Table

_MEMBERS = 3
_BATCH = 512
_ROWS_AT_ONCE = 1 << 14


class Design(NamedTuple):
    """Hidden units in each member, training steps, and weight decay."""

    size: int
    steps: int
    decay: float


def logits(network: Table, X: Array) -> Array:
    """Inputs are held to the range of training, so that unfamiliar text gets no wild score."""
    if len(X) > _ROWS_AT_ONCE:
        return np.concatenate([logits(network, part) for part in np.array_split(X, 8)])
    hidden = np.minimum(np.maximum(X, network["low"]), network["high"]) @ network["inner"]
    hidden += network["inner_bias"]
    return np.maximum(hidden, 0, out=hidden) @ network["outer"] + network["outer_bias"]


def sigmoid(values: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * values)


def fit_network(
    X: Array,
    y: Array,
    weights: Array,
    design: Design,
    generator: np.random.Generator,
    start: Table | None = None,
) -> Table:
    """Minimise the log loss against targets in [0, 1] with AdamW, from `start` if there is one.

    Rows are drawn in proportion to `weights`. The parameters decay towards `start`, or else zero.
    """
    low, high = X.min(axis=0), X.max(axis=0)
    sample = X[generator.integers(len(X), size=min(len(X), 20_000))]
    mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.25)
    width = len(start["outer"]) if start else _MEMBERS * design.size
    parameters, gradient, anchor, momentum, variance = np.zeros(
        (5, (X.shape[1] + 2) * width + _MEMBERS), np.float32
    )
    inner, inner_bias, outer, outer_bias = _parts(parameters, width)
    d_inner, d_inner_bias, d_outer, d_outer_bias = _parts(gradient, width)
    if start:
        low, high = np.minimum(low, start["low"]), np.maximum(high, start["high"])
        inner[:] = start["inner"] * spread[:, None]
        inner_bias[:] = start["inner_bias"] + mean @ start["inner"]
        outer[:], outer_bias[:] = start["outer"] * _MEMBERS, start["outer_bias"]
        anchor[:] = parameters
    else:
        inner[:] = generator.normal(0, 0.5 / np.sqrt(X.shape[1]), inner.shape)
        inner[low == high] = 0
        outer[:] = generator.normal(0, 1 / np.sqrt(design.size), width)
        outer_bias[:] = anchor[-_MEMBERS:] = np.log((y.mean() + 1e-3) / (1 - y.mean() + 1e-3))

    steps = min(design.steps, 120 + len(y) // 25)
    totals = np.cumsum(weights, dtype=float)
    draws = totals.searchsorted((np.arange(steps * _BATCH) + 0.5) * totals[-1] / (steps * _BATCH))
    member = np.repeat(np.eye(_MEMBERS, dtype=np.float32), width // _MEMBERS, axis=0)
    X = np.ascontiguousarray((X - mean) / spread)
    for step, rows in enumerate(generator.permutation(draws).reshape(steps, _BATCH), 1):
        batch, readout = X[rows], member * outer[:, None]
        hidden = np.maximum(batch @ inner + inner_bias, 0)
        error = (sigmoid(hidden @ readout + outer_bias) - y[rows, None]) / _BATCH
        d_hidden = error @ readout.T * (hidden > 0)
        d_outer[:], d_outer_bias[:] = (hidden.T @ error * member).sum(axis=1), error.sum(axis=0)
        d_inner[:], d_inner_bias[:] = batch.T @ d_hidden, d_hidden.sum(axis=0)
        momentum += 0.1 * (gradient - momentum)
        variance += 0.01 * (gradient**2 - variance)
        rate = (0.003 if start else 0.01) * min(step / 20, 1.02 - step / steps)
        change = momentum / (np.sqrt(variance / (1 - 0.99**step)) + 1e-8)
        parameters -= rate * (change + design.decay * (parameters - anchor))

    inner = inner / spread[:, None]
    return {
        "low": low,
        "high": high,
        "inner": inner,
        "inner_bias": inner_bias - mean @ inner,
        "outer": outer / _MEMBERS,
        "outer_bias": outer_bias.mean(keepdims=True),
    }


def _parts(parameters: Array, width: int) -> tuple[Array, Array, Array, Array]:
    layers = parameters[:-_MEMBERS].reshape(-1, width)
    return layers[:-2], layers[-2], layers[-1], parameters[-_MEMBERS:]
