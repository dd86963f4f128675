"""A logistic regression with one hidden layer: small enough for numpy to train in a second."""

import numpy as np

from sentpick.arrays import Array, Table

_BATCH = 512
_ROWS_AT_ONCE = 1 << 14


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
    size: int,
    steps: int,
    decay: float,
    generator: np.random.Generator,
    start: Table | None = None,
) -> Table:
    """Minimise the log loss against targets in [0, 1] with AdamW, from `start` if there is one.

    Rows are drawn in proportion to `weights`. The parameters decay towards where they began.
    """
    low, high = X.min(axis=0), X.max(axis=0)
    sample = X[generator.integers(len(X), size=min(len(X), 20_000))]
    mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.25)
    if start:
        low, high = np.minimum(low, start["low"]), np.maximum(high, start["high"])
        size = len(start["outer"])
    parameters = np.zeros((X.shape[1] + 2) * size + 1, np.float32)
    gradient, anchor, momentum, variance = np.zeros((4, len(parameters)), np.float32)
    inner, inner_bias, outer, outer_bias = _parts(parameters, size)
    d_inner, d_inner_bias, d_outer, d_outer_bias = _parts(gradient, size)
    if start:
        inner[:] = start["inner"] * spread[:, None]
        inner_bias[:] = start["inner_bias"] + mean @ start["inner"]
        outer[:], outer_bias[:] = start["outer"], start["outer_bias"]
        anchor[:] = parameters
    else:
        inner[:] = (
            generator.normal(0, 0.5 / np.sqrt(X.shape[1]), inner.shape) * (low < high)[:, None]
        )
        outer[:] = generator.normal(0, 1 / np.sqrt(size), size)
        outer_bias[:] = anchor[-1] = np.log((y.mean() + 1e-3) / (1 - y.mean() + 1e-3))

    totals = np.cumsum(weights, dtype=float)
    draws = totals.searchsorted((np.arange(steps * _BATCH) + 0.5) * totals[-1] / (steps * _BATCH))
    for step, rows in enumerate(generator.permutation(draws).reshape(steps, _BATCH), 1):
        batch = (X[rows] - mean) / spread
        hidden = np.maximum(batch @ inner + inner_bias, 0)
        error = (sigmoid(hidden @ outer + outer_bias) - y[rows]) / _BATCH
        active = (hidden > 0).astype(np.float32)
        d_outer[:], d_outer_bias[:] = error @ hidden, error.sum()
        d_inner[:] = (batch.T * error) @ active * outer
        d_inner_bias[:] = error @ active * outer
        momentum += 0.1 * (gradient - momentum)
        variance += 0.01 * (gradient**2 - variance)
        rate = (0.004 if start else 0.01) * min(step / 20, 1.02 - step / steps)
        change = momentum / (np.sqrt(variance / (1 - 0.99**step)) + 1e-8)
        parameters -= rate * (change + decay * (parameters - anchor))

    inner = inner / spread[:, None]
    return {
        "low": low,
        "high": high,
        "inner": inner,
        "inner_bias": inner_bias - mean @ inner,
        "outer": outer,
        "outer_bias": outer_bias,
    }


def _parts(parameters: Array, size: int) -> tuple[Array, Array, Array, Array]:
    layers = parameters[:-1].reshape(-1, size)
    return layers[:-2], layers[-2], layers[-1], parameters[-1:]
