"""The SVM's dual problem for the kernel (x·y + 1)² on Boolean rows.

The method is sequential minimal optimisation with second-order choice of the pair (Fan, Chen and
Lin 2005) and shrinking. It stops short of the optimum, so the ranking depends on the route taken.
Ties, rounding and the shrinking schedule are therefore kept as in LIBSVM, whose answer this
repeats. The speed comes from the kernel: a row of it is a sum of a few byte vectors, so nothing
is cached and memory is linear in the number of rows.
"""

import numpy as np

from sentpick.core.arrays import Array

#: The violation of optimality at which the search stops.
TOLERANCE = 1e-3
_STEPS_BETWEEN_SHRINKS = 1000
#: Stands in for the curvature between identical rows, which is 0.
_LEAST_CURVATURE = 1e-12


def solve(X: Array, positive: Array, C: float) -> tuple[Array, float]:
    """Each row's signed multiplier, and the bias."""
    dual = _Dual(X, positive, C)
    interval = min(len(X), _STEPS_BETWEEN_SHRINKS)
    rechecked = False
    while True:
        if not all(dual.step() for _ in range(interval)):
            dual.restore()
            if not dual.step():
                return dual.solution()
        lowest, highest = dual.violation()
        if not rechecked and highest - lowest <= 10 * TOLERANCE:
            rechecked = True
            dual.restore()
        dual.shrink(lowest, highest)


class _Dual:
    """The solver's state. Rows before `start` are shrunk: set aside, with stale residuals.

    A row's residual is its label minus its score without the bias. At the optimum no row whose
    multiplier can rise has a larger residual than a row whose multiplier can fall.
    """

    def __init__(self, X: Array, positive: Array, C: float) -> None:
        # LIBSVM puts the negative class first, labels it +1, and settles ties for the last row.
        self.rows = np.argsort(positive, kind="stable")[::-1].copy()
        self.label = np.where(positive[self.rows], -1.0, 1.0)
        self.C = C
        self.start = 0
        self.X = X
        sizes = X.sum(axis=1)[self.rows]
        self.columns = np.ascontiguousarray(X[self.rows].T, np.min_scalar_type(sizes.max() + 1))
        self.diagonal = (sizes + 1.0) ** 2
        self.multiplier = np.zeros(len(X))
        self.residual = self.label.copy()
        # The part of each score that comes from multipliers of size C; kept for shrunk rows too.
        self.capped_score = np.zeros(len(X))
        # Added to the residuals, these rule rows out faster than a mask would.
        self.bar_rising = np.where(self.label > 0, 0.0, -np.inf)
        self.bar_falling = np.where(self.label > 0, np.inf, 0.0)

    def step(self) -> bool:
        """Optimise the most promising pair of active rows; False if none is worth it."""
        active = slice(self.start, None)
        residual = self.residual[active]
        rising = residual + self.bar_rising[active]
        i = int(rising.argmax())
        slope = residual + self.bar_falling[active]
        np.subtract(rising[i], slope, out=slope)
        if slope.max() < TOLERANCE:
            return False

        kernel_i = self._kernel(self.start + i, active)
        curvature = self.diagonal[active] + self.diagonal[self.start + i]
        curvature -= kernel_i
        curvature -= kernel_i
        curvature[curvature == 0] = _LEAST_CURVATURE
        gain = np.abs(slope)
        gain *= slope
        gain /= curvature
        j = int(gain.argmax())
        kernel_j = self._kernel(self.start + j, active)

        distance = slope[j] / curvature[j]
        i, j = self.start + i, self.start + j
        new_i, new_j = self._move_within_bounds(i, j, distance)
        kernel_i *= self._assign(i, new_i, kernel_i)
        kernel_j *= self._assign(j, new_j, kernel_j)
        kernel_i += kernel_j
        residual -= kernel_i
        return True

    def violation(self) -> tuple[float, float]:
        """The lowest residual of an active row that can fall, and the highest that can rise."""
        return (
            (self.residual + self.bar_falling)[self.start :].min(),
            (self.residual + self.bar_rising)[self.start :].max(),
        )

    def shrink(self, lowest: float, highest: float) -> None:
        """Set aside the rows that their residuals hold firmly against a bound."""
        settled = (self.bar_rising < 0) & (self.residual > highest)
        settled |= (self.bar_falling > 0) & (self.residual < lowest)
        settled[: self.start] = True
        if settled.all():
            return
        self.start = int(settled.sum())
        staying = np.flatnonzero(~settled[: self.start])
        leaving = self.start + np.flatnonzero(settled[self.start :])[::-1]
        here, there = np.r_[staying, leaving], np.r_[leaving, staying]
        fixed = (self.rows, self.label, self.columns, self.diagonal)
        moving = (self.multiplier, self.residual, self.capped_score)
        for array in (*fixed, *moving, self.bar_rising, self.bar_falling):
            array[..., here] = array[..., there]

    def restore(self) -> None:
        """Bring the shrunk rows back, with their residuals up to date."""
        if self.start:
            shrunk = slice(self.start)
            self.residual[shrunk] = self.label[shrunk] - self.capped_score[shrunk]
            for i in self._free()[::-1]:
                self.residual[shrunk] -= self.multiplier[i] * self._kernel(i, shrunk)
            self.start = 0

    def solution(self) -> tuple[Array, float]:
        """The multipliers and the bias, in the caller's row order and sign."""
        free = self._free()
        bias = np.mean(self.residual[free] if len(free) else self.violation())
        return -self.multiplier[np.argsort(self.rows)], -float(bias)

    def _free(self) -> Array:
        return np.flatnonzero(self.bar_rising == self.bar_falling)

    def _kernel(self, i: int, others: slice) -> Array:
        shared = self.columns[self.X[self.rows[i]], others]
        kernel = np.add.reduce(shared, axis=0, dtype=shared.dtype, initial=1).astype(float)
        return np.square(kernel, out=kernel)

    def _bounds(self, i: int) -> tuple[float, float]:
        return (0.0, self.C) if self.label[i] > 0 else (-self.C, 0.0)

    def _move_within_bounds(self, i: int, j: int, distance: float) -> tuple[float, float]:
        """Multiplier i raised and j lowered by `distance`, or until one meets its bound."""
        ceiling, floor = self._bounds(i)[1], self._bounds(j)[0]
        total = self.multiplier[i] + self.multiplier[j]
        new_i, new_j = self.multiplier[i] + distance, self.multiplier[j] - distance
        if total > ceiling + floor:
            return (ceiling, total - ceiling) if new_i > ceiling else (new_i, new_j)
        return (total - floor, floor) if new_j < floor else (new_i, new_j)

    def _assign(self, i: int, value: float, kernel: Array) -> float:
        """Set a multiplier, given its kernel with the active rows, and return the change."""
        old = self.multiplier[i]
        self.multiplier[i] = value
        floor, ceiling = self._bounds(i)
        self.bar_rising[i] = 0.0 if value < ceiling else -np.inf
        self.bar_falling[i] = 0.0 if value > floor else np.inf
        if capped := int(abs(value) >= self.C) - int(abs(old) >= self.C):
            weight = capped * self.label[i] * self.C
            self.capped_score[self.start :] += weight * kernel
            if self.start:
                self.capped_score[: self.start] += weight * self._kernel(i, slice(self.start))
        return value - old
