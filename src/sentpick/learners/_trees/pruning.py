"""Quinlan's error-based pruning, with subtree raising."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners._trees.growing import Cases, GrowthRules, Node, grow

CONFIDENCE = 0.25
#: A simpler tree wins even if it is expected to make this many more errors.
_MARGIN = 0.1
#: A raised branch is regrown if it held less than this share of its new weight.
_REGROW_SHARE = 0.95
#: Up to this many rows go down a tree faster one by one than as an array.
_FEW_ROWS = 48


@dataclass(frozen=True)
class PruningRules:
    #: The normal deviate that goes with `CONFIDENCE`.
    z: float
    #: Which child of a node may take its place: 0, 1 or neither.
    branch_to_raise: Callable[[Node], int | None]
    #: How to grow a raised branch afresh under its top test; None keeps it as it is.
    regrowth: GrowthRules | None = None


def expected_errors(cases: float, errors: float, z: float) -> float:
    """U(c, e): the upper confidence limit on the errors of a leaf, for c >= 2 and e <= c/2."""
    if errors < 1:
        flawless = cases * (1 - CONFIDENCE ** (1 / cases))
        if not errors:
            return flawless
        return flawless + errors * (expected_errors(cases, 1, z) - flawless)
    corrected = errors + 0.5
    spread = z * math.sqrt(corrected * (1 - corrected / cases) + z * z / 4)
    return cases * (corrected + z * z / 2 + spread) / (cases + z * z)


def prune(root: Node, cases: Cases, rules: PruningRules) -> None:
    """Replace each subtree, children first, by a leaf or by one branch if that looks no worse."""
    stack = [(root, rules.regrowth)] if root.children else []
    while stack:
        node, regrowth = stack[-1]
        if waiting := [(child, regrowth) for child in node.children if child.estimate is None]:
            stack += waiting
            continue
        stack.pop()
        as_leaf = node.estimate = expected_errors(node.weight, node.errors, rules.z)
        if not node.children:
            continue

        as_tree = sum(child.estimate or 0.0 for child in node.children)
        as_branch = math.inf
        if (side := rules.branch_to_raise(node)) is not None:
            branch, displaced = node.children[side], node.children[1 - side].gather_rows()
            as_branch = _estimate_with(branch, displaced, cases, rules.z)

        if as_leaf <= min(as_tree, as_branch) + _MARGIN:
            node.make_leaf()
        elif as_branch <= as_tree + _MARGIN:
            _raise(node, branch, displaced, cases, regrowth)
            # Subtrees that gained no case keep their estimates, and are not visited again.
            stack.append((node, None))
        else:
            node.estimate = as_tree


def add_rows(root: Node, rows: Array, cases: Cases) -> None:
    """Send more training rows down a tree; the nodes that they reach need pruning again."""
    stack = [(root, rows)]
    while stack:
        node, rows = stack.pop()
        if not len(rows):
            continue
        negative, positive = cases.class_weights(rows)
        node.negative += negative
        node.positive += positive
        node.estimate = None
        if node.children:
            stack += zip(node.children, cases.split(rows, node.column), strict=True)
        else:
            node.rows = np.concatenate([node.rows, rows])


def _raise(
    node: Node, branch: Node, displaced: Array, cases: Cases, regrowth: GrowthRules | None
) -> None:
    if regrowth and branch.weight < _REGROW_SHARE * node.weight:
        sides = cases.split(node.gather_rows(), branch.column)
        branch.children = tuple(grow(cases, rows, regrowth) for rows in sides)
    else:
        add_rows(branch, displaced, cases)
    node.column, node.children = branch.column, branch.children


def _estimate_with(branch: Node, rows: Array, cases: Cases, z: float) -> float:
    """The errors expected of a pruned branch if it also had to take these rows."""
    estimate = branch.estimate or 0.0
    for leaf, (negative, positive) in _weights_by_leaf(branch, rows, cases).items():
        negative, positive = leaf.negative + negative, leaf.positive + positive
        estimate += expected_errors(negative + positive, min(negative, positive), z)
        estimate -= leaf.estimate or 0.0
    return estimate


def _weights_by_leaf(root: Node, rows: Array, cases: Cases) -> dict[Node, list[float]]:
    """The class weights that the rows bring to each leaf that they reach."""
    arrived: dict[Node, list[float]] = defaultdict(lambda: [0.0, 0.0])
    stack = [(root, rows)]
    while stack:
        node, rows = stack.pop()
        if len(rows) <= _FEW_ROWS:
            for row in rows.tolist():
                bits, label, weight = cases.records[row]
                leaf = node
                while leaf.children:
                    leaf = leaf.children[bits[leaf.column]]
                arrived[leaf][label] += weight
        elif node.children:
            stack += zip(node.children, cases.split(rows, node.column), strict=True)
        else:
            arrived[node] = cases.class_weights(rows)
    return arrived
