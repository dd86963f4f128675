"""Scores a document's summary as each paper does, and in the whole sentences that a user gets."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from sentpick.core.arrays import Array
from sentpick.core.document import Document
from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry
from sentpick.core.parsed import Parsed, Passage
from sentpick.core.selection import Ranking
from sentpick.evaluation.rouge import Rouge, Score
from sentpick.learners.ranker import Ranker
from sentpick.text.parsing import Analysis, parse
from sentpick.text.rouge_tokens import stop_tokens

#: One document's value for each metric.
Metrics = dict[str, float]


def unseen(entries: Sequence[Entry], digests: Container[str]) -> list[int]:
    """The indexes of the documents that a model with these digests was not trained on."""
    return [index for index, entry in enumerate(entries) if entry.digest not in digests]


@dataclass(frozen=True)
class Scorer:
    """The scorer of a task: accuracy where it has labels, and otherwise ROUGE.

    The metrics named `whole_` are of the whole sentences that fit the budget. The others are of
    the papers' summary, whose last sentence is cut to fit.
    """

    task: Task
    language: str

    @property
    def signature(self) -> str | None:
        return self._rouge.signature if self.task.labels is None else None

    def score_ranker(
        self, ranker: Ranker, examples: Sequence[Example], documents: Iterable[Parsed]
    ) -> list[Metrics]:
        return list(map(self.score_ranking, examples, ranker.rank_all(examples), documents))

    def score_ranking(self, example: Example, ranking: Ranking, parsed: Parsed | None) -> Metrics:
        """A task with labels needs no `parsed`.

        A marked share is the share of the summary's sentences that any label set marks, and
        `whole_marked_kept` is the share of the marked sentences that are in the summary.
        """
        if self.task.labels is not None:
            return score_extract(example, ranking.scores, ranking.order)
        assert parsed is not None
        taken = example.budget.reach(ranking.order).tolist()
        words = {index: parsed.words(parsed.passages[index]) for index in taken}
        cut = example.budget.cut(ranking.order, words)
        whole = _words(parsed, [parsed.passages[index] for index in sorted(ranking.chosen)])
        metrics = self._rouge_metrics(parsed, cut, whole, (parsed.passages[at] for at in taken))
        metrics["budget"] = example.budget.limit
        metrics["tied_cutoff"] = _tied_cutoff(ranking.scores, ranking.order, len(taken))
        if marked := {index for indexes in parsed.document.labels.values() for index in indexes}:
            n_kept = len(marked.intersection(ranking.chosen))
            metrics["marked_share"] = len(marked.intersection(taken)) / len(taken)
            metrics["whole_marked_share"] = n_kept / max(len(ranking.chosen), 1)
            metrics["whole_marked_kept"] = n_kept / len(marked)
        return metrics

    def score_text(self, parsed: Parsed, summary: str) -> Metrics:
        """Score a summary as it was written. Only a task's fixed number of words cuts it."""
        given = Document.from_paragraphs("", [[summary]], language=parsed.language)
        passages = parse(given, Analysis(), tagged=False).passages
        words = _words(parsed, passages)
        return self._rouge_metrics(parsed, words, words, passages)

    @property
    def _rouge(self) -> Rouge:
        return Rouge(self.language, limit=self.task.words)

    def _rouge_metrics(
        self, parsed: Parsed, cut: list[str], whole: list[str], sources: Iterable[Passage]
    ) -> Metrics:
        """`rouge1_content_f` leaves out stop words, which `sources`, the cut passages, mark."""
        rouge = self._rouge
        stop = stop_tokens(chain(sources, *parsed.references), parsed.language)
        references = [rouge.tokens(_words(parsed, text)) for text in parsed.references]
        pairs = [list(pairwise(reference)) for reference in references]

        def overlaps(tokens: list[str]) -> tuple[Score, Score]:
            return rouge.overlap(tokens, references), rouge.overlap(list(pairwise(tokens)), pairs)

        tokens = rouge.tokens(cut)
        unigrams, bigrams = overlaps(tokens)
        whole_unigrams, whole_bigrams = overlaps(rouge.tokens(whole))
        content = [[t for t in text if t not in stop] for text in (tokens, *references)]
        return {
            "rouge1_f": unigrams.f,
            "rouge1_recall": unigrams.recall,
            "rouge2_f": bigrams.f,
            "rouge1_content_f": rouge.overlap(content[0], content[1:]).f,
            "whole_rouge1_f": whole_unigrams.f,
            "whole_rouge2_f": whole_bigrams.f,
            "whole_words": len(whole),
        }


def score_extract(example: Example, scores: Array, order: Array) -> Metrics:
    """Hirao's accuracy: the percentage of the top N sentences that are marked."""
    taken = example.budget.reach(order)
    return {
        "accuracy": 100 * float(example.target[taken].mean()),
        "tied_cutoff": _tied_cutoff(scores, order, len(taken)),
    }


def _words(parsed: Parsed, passages: Iterable[Passage]) -> list[str]:
    return [word for passage in passages for word in parsed.words(passage)]


def _tied_cutoff(scores: Array, order: Array, n_taken: int) -> float:
    """1 if the last sentence taken and the first one left have the same score."""
    if n_taken == len(order):
        return 0.0
    return float(scores[order[n_taken - 1]] == scores[order[n_taken]])
