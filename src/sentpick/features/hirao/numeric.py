"""The nine real-valued features of Hirao et al., and their bins."""

from itertools import compress

import numpy as np

from sentpick.core.arrays import Array, ratio, starts_of
from sentpick.core.parsed import Parsed, Token
from sentpick.features._bag import Bag, top_share
from sentpick.features.bins import bin_numbers

DESCRIPTIONS = {
    "Posd": "share of the document from here on",
    "Posp": "share of the paragraph from here on",
    "Len": "relative length",
    "Len-1": "previous sentence's relative length",
    "Len+1": "next sentence's relative length",
    "Wf": "relative weight of its nouns",
    "Wf-1": "previous sentence's relative weight",
    "Wf+1": "next sentence's relative weight",
    "Den": "relative density of keywords",
}
_KEYWORD_PERCENT = 30


def is_noun(token: Token) -> bool:
    return token.is_word and token.upos in ("NOUN", "PROPN")


def measures(parsed: Parsed) -> dict[str, Array]:
    """Posd, Posp, Len, and Wf and Den before they are normalised."""
    lengths = np.array([len(passage.text) for passage in parsed.passages])
    _, paragraph = np.unique([s.paragraph for s in parsed.sentences], return_inverse=True)
    paragraph_lengths = np.bincount(paragraph, lengths)
    before = starts_of(lengths)

    nouns = [list(map(is_noun, passage.tokens)) for passage in parsed.passages]
    pairs = list(zip(parsed.passages, nouns, strict=True))
    bag = Bag([[token.lemma for token in compress(p.tokens, marks)] for p, marks in pairs])
    in_sentences = np.bincount(bag.column, 1 / bag.distinct[bag.row], bag.n_terms)
    weight = 0.8 * in_sentences / len(lengths) + 0.2 * ratio(bag.frequency, len(bag.term))
    keyword_weights = (weight * top_share(weight, _KEYWORD_PERCENT))[bag.term]
    density = [
        _density(np.fromiter(compress(passage.offsets(), marks), int), weights, len(passage.text))
        for (passage, marks), weights in zip(
            pairs, np.split(keyword_weights, np.cumsum(bag.lengths)[:-1]), strict=True
        )
    ]
    return {
        "Posd": 1 - ratio(before, lengths.sum()),
        "Posp": 1
        - ratio(before - starts_of(paragraph_lengths)[paragraph], paragraph_lengths[paragraph]),
        "Len": ratio(lengths, lengths.max()),
        "Wf": bag.total(bag.count * weight[bag.column]),
        "Den": np.array(density),
    }


def _density(offsets: Array, weights: Array, length: int) -> float:
    """The greatest sum of keyword weights under a Hanning window half as wide as the sentence.

    cos(a - b) splits into terms in a and in b, so running sums give every window at once.
    """
    if not weights.any():
        return 0.0
    centres = np.arange(length)
    turn = np.exp(4j * np.pi / length * centres)
    sums = np.zeros((2, len(offsets) + 1), complex)
    np.cumsum([weights, weights * turn[offsets]], axis=1, out=sums[:, 1:])
    first = offsets.searchsorted(centres - length / 4)
    last = offsets.searchsorted(centres + length / 4, "right")
    plain, turned = sums[:, last] - sums[:, first]
    return float((plain + turned / turn).real.max() / 2)


def bins(parsed: Parsed) -> Array:
    """The bin of each feature in `DESCRIPTIONS`, or -1 for a neighbour that does not exist."""
    values = measures(parsed)
    for name in ("Wf", "Den"):
        values[name] = ratio(values[name], values[name].max())
    binned = {name: bin_numbers(value) for name, value in values.items()}
    for name in ("Len", "Wf"):
        binned[f"{name}-1"] = np.append(-1, binned[name][:-1])
        binned[f"{name}+1"] = np.append(binned[name][1:], -1)
    return np.array([binned[name] for name in DESCRIPTIONS], np.int8).T
