"""ROUGE-N, in the convention of ROUGE-1.5.5 or of Google's rouge-score."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count, pairwise
from typing import Any, Literal, NamedTuple

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.errors import InputError
from sentpick.core.languages import DEFAULT_LANGUAGE, Language
from sentpick.evaluation.ngram_hits import ngram_hits
from sentpick.text.porter import stem
from sentpick.text.rouge_tokens import ascii_runs, describe_tokens, rouge_tokens


class Score(NamedTuple):
    precision: float
    recall: float
    f: float

    @classmethod
    def of(cls, hits: int, in_summary: int, in_references: int) -> "Score":
        if not hits:
            return cls(0.0, 0.0, 0.0)
        return cls(hits / in_summary, hits / in_references, 2 * hits / (in_summary + in_references))


@dataclass(frozen=True)
class Rouge:
    """ROUGE-1 and ROUGE-2 of texts given as lists of words (`text.split()` in English).

    `rouge-1.5.5` pools the counts of all references; `rouge-score` keeps the best reference.
    `limit` cuts the summary and every reference to that many words, as `-l` does.
    Without `stemmed`, English words are compared as they are.
    """

    language: str = DEFAULT_LANGUAGE
    convention: Literal["rouge-1.5.5", "rouge-score"] = "rouge-1.5.5"
    limit: int | None = None
    stemmed: bool = True

    @property
    def signature(self) -> str:
        pooled = self.convention == "rouge-1.5.5"
        tokens = describe_tokens(self.language)
        if self._is_english and not (pooled and self.stemmed):
            tokens = "nltk-porter" if self.stemmed else "unstemmed"
        return (
            f"{self.convention}|language:{self.language}|tokens:{tokens}"
            f"|references:{'pooled' if pooled else 'best'}|limit:{self.limit or 'none'}"
        )

    @property
    def _is_english(self) -> bool:
        return Language.of(self.language).is_english

    def tokens(self, words: Sequence[str]) -> list[str]:
        if self._is_english:
            return list(map(self._stem, self._runs(" ".join(words[: self.limit]))))
        return rouge_tokens(words[: self.limit], self.language)

    def _runs(self, text: str) -> list[str]:
        # rouge-score takes lower case first, which turns a few other letters into ASCII.
        return ascii_runs(text.lower() if self.convention == "rouge-score" else text)

    @property
    def _stem(self) -> Callable[[str], str]:
        if not (self.stemmed and self._is_english):
            return str
        return _google_stem if self.convention == "rouge-score" else stem

    def score(
        self, summary: Sequence[str], references: Iterable[Sequence[str]]
    ) -> tuple[Score, Score]:
        tokens, others = self.tokens(summary), [self.tokens(words) for words in references]
        bigrams = [list(pairwise(other)) for other in others]
        return self.overlap(tokens, others), self.overlap(list(pairwise(tokens)), bigrams)

    def score_all(self, summaries: Sequence[str], references: Sequence[Sequence[str]]) -> Array:
        """As `score`, and quicker, for many texts whose words are parted by spaces.

        The result's axes are the summary, ROUGE-1 or -2, and precision, recall or F.
        """
        texts = defaultdict[str, int](count().__next__)
        rows = [
            (owner, texts[summary], texts[other])
            for owner, (summary, others) in enumerate(zip(summaries, references, strict=True))
            for other in others
        ]
        table = np.array(rows, np.int64).reshape(-1, 3)
        owners, pairs = table[:, 0], table[:, 1:]
        tokens, lengths = self._numbered(texts)
        n_grams = np.maximum(lengths[pairs, None] - np.arange(2), 0)
        # For each pair and each n: the hits, and the n-grams of the summary and of the reference.
        counts = np.stack([ngram_hits(tokens, lengths, pairs), *n_grams.swapaxes(0, 1)], axis=-1)
        totals = np.zeros((len(summaries), 2, 3), np.int64)
        if self.convention == "rouge-score":
            for n, f in enumerate(_scores(counts)[..., 2].T):
                order = np.lexsort((-f, owners))
                scored, best = np.unique(owners[order], return_index=True)
                totals[scored, n] = counts[order[best], n]
        else:
            np.add.at(totals, owners, counts)
        return _scores(totals)

    def _numbered(self, texts: Iterable[str]) -> tuple[Array, Array]:
        """The texts' tokens end to end, as numbers, and how many each text has."""
        cut: Callable[[str], list[str]] = self._runs if self._is_english else self._split_tokens
        if self.limit and self._is_english:
            texts = (" ".join(text.split()[: self.limit]) for text in texts)
        forms = defaultdict[str, int](count().__next__)
        numbers: list[int] = []
        ends = [0]
        for text in texts:
            numbers += map(forms.__getitem__, cut(text))
            ends.append(len(numbers))
        stems = defaultdict[str, int](count().__next__)
        stem_of = np.fromiter(map(stems.__getitem__, map(self._stem, forms)), np.int64)
        return stem_of[np.fromiter(numbers, np.int64, len(numbers))], np.diff(ends)

    def _split_tokens(self, text: str) -> list[str]:
        return self.tokens(text.split())

    def overlap(
        self, summary: Sequence[Hashable], references: Iterable[Sequence[Hashable]]
    ) -> Score:
        """Score the n-grams of a summary against those of each reference."""
        size = len(summary)
        if self.convention == "rouge-score":
            scores = (Score.of(_hits(summary, other), size, len(other)) for other in references)
            return max(scores, key=lambda score: score.f, default=Score.of(0, 0, 0))
        hits = in_summary = in_references = 0
        for other in references:
            hits += _hits(summary, other)
            in_summary += size
            in_references += len(other)
        return Score.of(hits, in_summary, in_references)


def _hits(summary: Sequence[Hashable], reference: Sequence[Hashable]) -> int:
    """Matches, of which each n-gram of the reference can serve one."""
    unused, hits = Counter(reference), 0
    for gram in filter(unused.get, summary):
        unused[gram] -= 1
        hits += 1
    return hits


def _scores(counts: Array) -> Array:
    """`Score.of` along the last axis."""
    hits, in_summary, in_references = np.moveaxis(counts, -1, 0)
    sizes = np.stack([in_summary, in_references, (in_summary + in_references) / 2], axis=-1)
    return hits[..., None] / np.maximum(sizes, 1)


@cache
def _google_tokenizer() -> Any:
    try:
        from rouge_score.tokenizers import DefaultTokenizer
    except ImportError:
        raise InputError(
            "the convention rouge-score uses that package's stemmer: pip install rouge-score"
        ) from None
    return DefaultTokenizer(use_stemmer=True)


@lru_cache(maxsize=1 << 18)
def _google_stem(token: str) -> str:
    return _google_tokenizer().tokenize(token)[0]
