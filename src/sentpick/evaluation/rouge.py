"""ROUGE-N, in the convention of ROUGE-1.5.5 or of Google's rouge-score."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from sentpick.core.languages import Language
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
    """

    language: str = "en"
    convention: Literal["rouge-1.5.5", "rouge-score"] = "rouge-1.5.5"
    limit: int | None = None

    @property
    def signature(self) -> str:
        pooled = self.convention == "rouge-1.5.5"
        tokens = "nltk-porter" if self._uses_nltk else describe_tokens(self.language)
        return (
            f"{self.convention}|language:{self.language}|tokens:{tokens}"
            f"|references:{'pooled' if pooled else 'best'}|limit:{self.limit or 'none'}"
        )

    @property
    def _uses_nltk(self) -> bool:
        return self.convention == "rouge-score" and Language.of(self.language).is_english

    def tokens(self, words: Sequence[str]) -> list[str]:
        if self._uses_nltk:
            return list(map(_google_stem, ascii_runs(" ".join(words[: self.limit]).lower())))
        return rouge_tokens(words[: self.limit], self.language)

    def score(
        self, summary: Sequence[str], references: Iterable[Sequence[str]]
    ) -> tuple[Score, Score]:
        tokens, others = self.tokens(summary), [self.tokens(words) for words in references]
        bigrams = [list(pairwise(other)) for other in others]
        return self.overlap(tokens, others), self.overlap(list(pairwise(tokens)), bigrams)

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


@cache
def _nltk_stem() -> Callable[[str], str]:
    from nltk.stem.porter import PorterStemmer

    return PorterStemmer().stem


@lru_cache(maxsize=1 << 18)
def _google_stem(token: str) -> str:
    return _nltk_stem()(token) if len(token) > 3 else token
