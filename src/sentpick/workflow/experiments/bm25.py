"""The baseline for queries: BM25, with each sentence as a document."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.selection import Budget, Ranking

K1, B = 1.5, 0.75


def bm25_ranking(
    sentences: Sequence[Sequence[str]], query: Sequence[str], budget: Budget
) -> Ranking:
    """The matches that fit. Other sentences are taken only if no match fits."""
    ranking = Ranking.by_score(bm25_scores(sentences, query), budget, lambda index: [])
    matches = [index for index in ranking.chosen if ranking.scores[index] > 0]
    return ranking._replace(chosen=matches or ranking.chosen)


def bm25_scores(sentences: Sequence[Sequence[str]], query: Sequence[str]) -> Array:
    """Lucene's formula, with the default constants of the package bm25s."""
    lengths = np.array(list(map(len, sentences)))
    damping = K1 * (1 - B + B * lengths / (lengths.mean() or 1))
    scores = np.zeros(len(sentences))
    for term, repeats in Counter(query).items():
        counts = np.array([sentence.count(term) for sentence in sentences])
        n_holding = np.count_nonzero(counts)
        rarity = np.log(1 + (len(sentences) - n_holding + 0.5) / (n_holding + 0.5))
        scores += repeats * rarity * counts / (counts + damping)
    return scores
