"""The 30 language-independent features of MUSE (Litvak, Last and Friedman 2010)."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from sentpick.core.arrays import Array, Table, group_max
from sentpick.core.parsed import Parsed
from sentpick.features._bag import Bag, keywords
from sentpick.features.muse.graphs import (
    backward_textrank,
    degree,
    gram_norms,
    pagerank,
    word_graph,
)

COLUMNS = {
    "POS_F": "closeness to the start",
    "POS_L": "distance from the start",
    "POS_B": "closeness to the start or the end",
    "LEN_W": "length in words",
    "LEN_CH": "length in characters",
    "LUHN": "clustering of frequent words",
    "LUHN_DEG": "clustering of well-connected words",
    "LUHN_PR": "clustering of the most central word",
    "KEY": "total frequency of its keywords",
    "KEY_DEG": "total connectedness of its keywords",
    "KEY_PR": "total centrality of its keywords",
    "COV": "share of the frequent words",
    "COV_DEG": "share of the well-connected words",
    "COV_PR": "share of the central words",
    "TF": "mean frequency of its words",
    "DEG": "mean connectedness of its words",
    "PR": "mean centrality of its words",
    "TFISF": "weight of frequent but concentrated words",
    "SVD": "weight in the document's main topics",
    "TITLE_O": "overlap with the title",
    "TITLE_J": "Jaccard similarity to the title",
    "TITLE_C": "cosine similarity to the title",
    "D_COV_O": "overlap with the other sentences",
    "D_COV_J": "Jaccard similarity to the other sentences",
    "D_COV_C": "cosine similarity to the other sentences",
    "TITLE_E_O": "overlap of its word pairs with the title's",
    "TITLE_E_J": "Jaccard similarity of its word pairs to the title's",
    "D_COV_E_O": "overlap of its word pairs with the other sentences'",
    "D_COV_E_J": "Jaccard similarity of its word pairs to the other sentences'",
    "ML_TR": "similarity of later sentences to it",
}
_MAX_CLUSTER_GAP = 4


def extract(parsed: Parsed) -> Table:
    terms = [passage.terms() for passage in parsed.passages]
    bag, edges = Bag(terms), Bag([_edges(sentence) for sentence in terms])
    graph = *word_graph(bag), bag.n_terms
    scores = [bag.frequency, degree(*graph), pagerank(*graph)]
    words = [[token for token in passage.tokens if token.is_word] for passage in parsed.passages]
    places = np.flatnonzero([not token.is_stop for sentence in words for token in sentence])
    position = np.arange(1, len(terms) + 1)

    columns = [
        1 / position,
        position,
        1 / np.minimum(position, position[::-1]),
        [len(sentence) for sentence in words],
        [len(passage.text) for passage in parsed.passages],
        # The numbers are the percentages of the terms that count as keywords.
        *[_luhn(bag, places, keywords(*pair)) for pair in zip(scores, (90, 90, 0), strict=True)],
        *map(bag.keyword_sum, scores, (90, 90, 10)),
        *map(bag.keyword_coverage, scores, (90, 80, 10)),
        *map(bag.mean, scores),
        bag.tf_isf(),
        gram_norms(bag),
        *bag.similarity_to(parsed.title.terms()),
        *bag.similarity_to_rest(),
        *edges.similarity_to(_edges(parsed.title.terms()))[:2],
        *edges.similarity_to_rest()[:2],
        backward_textrank(bag),
    ]
    return {"values": np.array(columns, float).T}


def _edges(terms: Sequence[str]) -> list[tuple[str, str]]:
    return [edge for edge in pairwise(terms) if edge[0] != edge[1]]


def _luhn(bag: Bag, places: Array, is_keyword: Array) -> Array:
    """`places` holds the position of each term occurrence among all the document's words."""
    hits = is_keyword[bag.term]
    places, sentence = places[hits], bag.sentence[hits]
    opens = np.diff(sentence, prepend=-1) != 0
    opens[1:] |= np.diff(places) > _MAX_CLUSTER_GAP + 1
    first = np.flatnonzero(opens)
    sizes = np.diff(first, append=len(places))
    widths = places[first + sizes - 1] - places[first] + 1
    return group_max(sentence[first], sizes**2 / widths, bag.n_sentences)
