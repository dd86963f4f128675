"""Scores one document's ranking, as each paper does."""

from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.examples import Example
from sentpick.core.parsed import Parsed, Passage
from sentpick.evaluation.rouge import Rouge
from sentpick.text.rouge_tokens import rouge_tokens
from sentpick.text.stop_words import ENGLISH

#: A baseline ranks without scores.
Scores = Sequence[float] | Array | None


def score_extract(example: Example, scores: Scores, order: Array) -> dict[str, float]:
    """Hirao's accuracy: the percentage of the top N sentences that are marked."""
    taken = example.budget.reach(order)
    return {
        "accuracy": 100 * float(example.target[taken].mean()),
        "tied_cutoff": _tied_cutoff(scores, order, len(taken)),
    }


def score_summary(
    parsed: Parsed, example: Example, scores: Scores, order: Array, rouge: Rouge
) -> dict[str, float]:
    """ROUGE of the summary that the ranking gives when it is cut to the budget.

    `rouge1_content_f` leaves out stop words. `marked_share` is the share of the summary's
    sentences that any of the document's label sets marks.
    """
    taken = example.budget.reach(order)
    words = {index: parsed.words(parsed.passages[index]) for index in taken.tolist()}
    summary = example.budget.cut(order, words)
    references = [
        [w for passage in text for w in parsed.words(passage)] for text in parsed.references
    ]
    unigrams, bigrams = rouge.score(summary, references)

    passages = [parsed.passages[index] for index in words]
    stop = _stop_tokens(parsed.language, passages + [p for text in parsed.references for p in text])
    content = [[t for t in rouge.tokens(text) if t not in stop] for text in (summary, *references)]
    result = {
        "rouge1_f": unigrams.f,
        "rouge1_recall": unigrams.recall,
        "rouge2_f": bigrams.f,
        "rouge1_content_f": rouge.overlap(content[0], content[1:]).f,
        "tied_cutoff": _tied_cutoff(scores, order, len(taken)),
    }
    if parsed.document.labels:
        marked = [index for indexes in parsed.document.labels.values() for index in indexes]
        result["marked_share"] = float(np.isin(taken, marked).mean())
    return result


def _stop_tokens(language: str, passages: list[Passage]) -> set[str]:
    if language == "en":
        return set(rouge_tokens(ENGLISH, language))
    tokens = (token for passage in passages for token in passage.tokens if token.is_stop)
    return {token.lemma if language == "ja" else token.form.lower() for token in tokens}


def _tied_cutoff(scores: Scores, order: Array, n_taken: int) -> float:
    """1 if position alone decided between the last sentence taken and the first one left."""
    if scores is None or n_taken == len(order):
        return 0.0
    return float(scores[order[n_taken - 1]] == scores[order[n_taken]])
