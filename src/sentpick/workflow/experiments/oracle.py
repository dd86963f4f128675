"""A ceiling for extraction: greedy selection that looks at the references."""

import numpy as np

from sentpick.core.arrays import Array, Table, best_first, ratio
from sentpick.core.selection import Budget


def oracle_order(overlap: Table, budget: Budget) -> Array:
    """The candidates, each in turn the one that adds most matching tokens for its length."""
    size = overlap["reference_token"].max(initial=0) + 1
    cells, counts = np.unique(overlap["sentence"] * size + overlap["token"], return_counts=True)
    rows, tokens = np.divmod(cells, size)
    # matches[t, k] counts the matches of k copies of token t against all the references.
    copies = np.arange(overlap["reference_count"].max(initial=0) + 1)
    matches = np.zeros((size, len(copies)))
    np.add.at(
        matches, overlap["reference_token"], np.minimum.outer(overlap["reference_count"], copies)
    )

    costs = budget.costs[budget.candidates]
    held, taken = np.zeros(size, int), list[int]()
    while True:
        after = np.minimum(held[tokens] + counts, copies[-1])
        gains = np.bincount(
            rows, matches[tokens, after] - matches[tokens, held[tokens]], len(costs)
        )
        rest = best_first(ratio(gains, costs))
        rest = rest[~np.isin(rest, taken)]
        if not len(rest) or costs[taken].sum() >= budget.limit:
            return budget.candidates[[*taken, *rest]]
        taken.append(rest[0])
        held[tokens[rows == rest[0]]] = after[rows == rest[0]]
