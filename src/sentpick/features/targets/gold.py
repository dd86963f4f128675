"""What the references and labels say about each sentence. Targets, never inputs of a model."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.parsed import Parsed, Passage
from sentpick.text.rouge_tokens import rouge_tokens


def extract(parsed: Parsed) -> Table:
    sentences = sentence_tokens(parsed, parsed.passages)
    precisions = [
        penalized_precision(sentences, sentence_tokens(parsed, other))
        for other in parsed.references
    ]
    words = sum(len(parsed.words(passage)) for other in parsed.references for passage in other)
    n_references = len(parsed.references)
    table = {
        "penalized_precision": np.mean(precisions, axis=0),
        "budget": np.array([max(1, (2 * words + n_references) // (2 * n_references))]),
    }
    for name, indexes in parsed.document.labels.items():
        table[f"labels.{name}"] = np.isin(np.arange(len(sentences)), indexes)
    return table


def sentence_tokens(parsed: Parsed, passages: Sequence[Passage]) -> list[list[str]]:
    return [rouge_tokens(parsed.words(passage), parsed.language) for passage in passages]


def penalized_precision(
    sentences: list[list[str]], reference: list[list[str]], cap: float = math.inf
) -> list[float]:
    """Clipped unigram precision, less for a sentence shorter than the reference's shortest.

    A sentence of `cap` tokens or more is never penalised.
    """
    counts = Counter(token for sentence in reference for token in sentence)
    shortest = min(cap, min(filter(None, map(len, reference)), default=0))

    def score(tokens: list[str]) -> float:
        shared = Counter(filter(counts.__contains__, tokens))
        hits = sum(min(count, counts[token]) for token, count in shared.items())
        return hits / len(tokens) * math.exp(min(0, 1 - shortest / len(tokens)))

    return [score(tokens) if tokens else 0.0 for tokens in sentences]
