"""ROUGE-1 and ROUGE-2 with stemming on a corpus, beside Google's rouge-score."""

from collections.abc import Iterator, Sequence

from benchmarks.harness import Comparison, time_call
from sentpick.evaluation.rouge import Rouge
from sentpick.text.porter import stem


def run(pairs: Sequence[tuple[str, str]]) -> Iterator[Comparison]:
    """`pairs` holds the text of a summary and of its reference."""
    from rouge_score.rouge_scorer import RougeScorer

    rouge, scorer = Rouge(), RougeScorer(["rouge1", "rouge2"], use_stemmer=True)

    def ours() -> None:
        # Every repeat starts with no word remembered, as a new process does.
        stem.cache_clear()
        for summary, reference in pairs:
            rouge.score(summary.split(), [reference.split()])

    def theirs() -> None:
        for summary, reference in pairs:
            scorer.score(reference, summary)

    work = f"ROUGE-1 and -2 of {len(pairs):,} summaries"
    yield Comparison(work, "rouge-score", time_call(ours), time_call(theirs), target=20)
