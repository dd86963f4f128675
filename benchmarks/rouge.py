"""ROUGE-1 and ROUGE-2 of a corpus, beside rouge-rust and Google's rouge-score."""

from collections.abc import Iterator, Sequence

import fast_rouge
import numpy as np
from rouge_score.rouge_scorer import RougeScorer

from benchmarks.harness import Comparison, time_call
from benchmarks.inputs import Inputs
from benchmarks.tables import ratios
from sentpick.evaluation.rouge import Rouge
from sentpick.text.porter import stem


def table(inputs: Inputs) -> Iterator[str]:
    """Each paper's reference beside one or eight extracts of three sentences, as a run has them."""
    papers = inputs.corpus("aclsum")[: inputs.size(250)]
    return ratios(
        comparison
        for starts in (range(1), range(8))
        for comparison in _comparisons(
            [" ".join(s.text for s in p.sentences[n : n + 9 : 3]) for p in papers for n in starts],
            [paper.summaries[0] for paper in papers for _ in starts],
        )
    )


def _comparisons(summaries: Sequence[str], references: Sequence[str]) -> Iterator[Comparison]:
    listed = [[reference] for reference in references]
    unstemmed = Rouge(convention="rouge-score", stemmed=False)
    scorer = RougeScorer(["rouge1", "rouge2"], use_stemmer=True)

    theirs = fast_rouge.score_batch_flat(references, summaries)
    expected = np.column_stack([theirs.rouge1_fmeasure, theirs.rouge2_fmeasure])
    np.testing.assert_allclose(unstemmed.score_all(summaries, listed)[:, :, 2], expected)
    yield Comparison(
        f"{len(summaries):,} summaries, unstemmed",
        "rouge-rust",
        time_call(lambda: unstemmed.score_all(summaries, listed), 10),
        time_call(lambda: fast_rouge.score_batch_flat(references, summaries), 10),
    )

    def stemmed() -> None:
        # Every repeat starts with no word remembered, as a new process does.
        stem.cache_clear()
        Rouge().score_all(summaries, listed)

    yield Comparison(
        f"{len(summaries):,} summaries, stemmed",
        "rouge-score",
        time_call(stemmed),
        time_call(lambda: list(map(scorer.score, references, summaries)), 2),
    )
