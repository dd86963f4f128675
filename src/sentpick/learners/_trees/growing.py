"""Growing a gain-ratio tree on Boolean columns, as C4.5 and C5.0 both do.

Trees on sparse columns can be thousands of tests deep, so nothing here or in pruning recurses.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners._binary import blocks

#: The least weight on either side of a test. Pruning only ever adds cases to a branch, so no
#: node below the root is lighter than this.
MIN_CASES = 2


class Cases:
    """Weighted training rows of two classes."""

    def __init__(self, X: Array, positive: Array) -> None:
        self.X = np.ascontiguousarray(X, dtype=bool)
        self.columns = list(np.ascontiguousarray(self.X.T))
        self.positive = positive
        self._bits = [row.tobytes() for row in self.X]
        self.reweigh(np.ones(len(X)))

    def reweigh(self, weights: Array) -> None:
        self._by_class = np.stack(
            [weights * ~self.positive, weights * self.positive], 1, dtype=float
        )
        #: Each row's bits, class and weight as Python objects, for work on a few rows at a time.
        self.records = list(zip(self._bits, self.positive.tolist(), weights.tolist(), strict=True))

    def class_weights(self, rows: Array) -> list[float]:
        """The weight of the negative and of the positive cases among the rows."""
        return np.add.reduce(self._by_class.take(rows, axis=0)).tolist()

    def column_weights(self, rows: Array) -> Array:
        """For each class and column, the weight of the rows that have the bit set."""
        table = np.zeros((2, self.X.shape[1]))
        for block in blocks(len(rows)):
            table += self._by_class[rows[block]].T @ self.X[rows[block]].astype(float)
        return table

    def split(self, rows: Array, column: int) -> tuple[Array, Array]:
        """The rows without the bit, and those with it."""
        has_bit = self.columns[column][rows]
        return rows[~has_bit], rows[has_bit]


class Node:
    """A test with two children (bit unset, bit set), or a leaf that holds its training rows."""

    __slots__ = ("children", "column", "estimate", "negative", "positive", "rows")

    def __init__(self, rows: Array, negative: float, positive: float) -> None:
        self.rows = rows
        self.negative = negative
        self.positive = positive
        self.column = -1
        self.children: tuple[Node, ...] = ()
        #: The errors that pruning expects of the subtree; None until it is pruned.
        self.estimate: float | None = None

    @property
    def weight(self) -> float:
        return self.negative + self.positive

    @property
    def errors(self) -> float:
        """The training errors that the node makes as a leaf."""
        return min(self.negative, self.positive)

    def subtree(self) -> list["Node"]:
        """The nodes from here down, each subtree in one run that ends with its root."""
        nodes, stack = [], [self]
        while stack:
            nodes.append(stack.pop())
            stack += nodes[-1].children
        return nodes[::-1]

    def gather_rows(self) -> Array:
        if not self.children:
            return self.rows
        return np.concatenate([node.rows for node in self.subtree() if not node.children])

    def make_leaf(self) -> None:
        self.rows = self.gather_rows()
        self.column, self.children = -1, ()


@dataclass(frozen=True)
class GrowthRules:
    #: Whether a node is worth trying to split.
    is_open: Callable[[Node], bool]
    #: The index of the best test, if any, from the tests' gains and split entropies and the
    #: node's weight.
    choose: Callable[[Array, Array, float], int | None]
    #: A subtree is undone if it keeps this share of the errors that a leaf would make.
    collapse_share: float


_NO_ROWS = np.empty(0, dtype=np.intp)


def grow(cases: Cases, rows: Array, rules: GrowthRules) -> Node:
    root = Node(rows, *cases.class_weights(rows))
    stack = [(root, cases.column_weights(rows))] if rules.is_open(root) else []
    while stack:
        node, table = stack.pop()
        columns, gains, entropies = _score_tests(node, table)
        best = rules.choose(gains, entropies, node.weight) if len(columns) else None
        if best is None:
            continue
        node.column = int(columns[best])
        without, having = cases.split(node.rows, node.column)
        negative, positive = table[:, node.column].tolist()
        node.rows = _NO_ROWS
        node.children = (
            Node(without, node.negative - negative, node.positive - positive),
            Node(having, negative, positive),
        )
        small, large = node.children if len(without) < len(having) else node.children[::-1]
        if rules.is_open(small) or rules.is_open(large):
            # Only the smaller side is counted. Weights have single precision, so their sums
            # and differences in double precision are exact.
            counted = cases.column_weights(small.rows)
            sides = ((large, table - counted), (small, counted))
            stack += [side for side in sides if rules.is_open(side[0])]
    _collapse(root, rules.collapse_share)
    return root


def flatten(root: Node) -> tuple[list[Node], Array, Array, Array]:
    """The nodes, parents first, and the `feature`, `left` and `right` arrays of `_paths`."""
    nodes = root.subtree()[::-1]
    index = {node: i for i, node in enumerate(nodes)}
    links = [[index[child] for child in node.children] or [-1, -1] for node in nodes]
    left, right = np.array(links, dtype=np.int32).T.copy()
    return nodes, np.array([node.column for node in nodes], dtype=np.int32), left, right


def _score_tests(node: Node, table: Array) -> tuple[Array, Array, Array]:
    """The columns that may be tested, with the gain and the split entropy of each, in bits."""
    weight = node.weight
    having = table[0] + table[1]
    columns = ((having >= MIN_CASES) & (having <= weight - MIN_CASES)).nonzero()[0]
    # For the side with the bit and then the side without: negative, positive and all cases.
    cells = np.empty((2, 3, len(columns)))
    cells[0, :2] = table.take(columns, axis=1)
    cells[0, 2] = having[columns]
    whole = np.array([[node.negative], [node.positive], [weight]])
    np.subtract(whole, cells[0], out=cells[1])
    terms = _x_log_x(cells)
    negative, positive, sides = (_x_log_x(whole) - (terms[0] + terms[1])) / weight
    return columns, sides - (negative + positive), sides


def _x_log_x(x: Array) -> Array:
    return x * np.log2(np.maximum(x, 1e-300))


def _collapse(root: Node, share: float) -> None:
    errors: dict[Node, float] = {}
    for node in root.subtree():
        errors[node] = node.errors
        if node.children:
            remaining = errors[node.children[0]] + errors[node.children[1]]
            if remaining >= share * node.errors:
                node.make_leaf()
            else:
                errors[node] = remaining
