"""ROUGE-N, in the convention of ROUGE-1.5.5 or of Google's rouge-score."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from sentpick.text.rouge_tokens import rouge_tokens

_LOWER_RUN = re.compile(r"[a-z0-9]+")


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
        english = "wordnet+porter" if pooled else "nltk-porter"
        tokens = {"en": english, "ja": "sudachi-lemmas"}.get(self.language, "unstemmed")
        return (
            f"{self.convention}|language:{self.language}|tokens:{tokens}"
            f"|references:{'pooled' if pooled else 'best'}|limit:{self.limit or 'none'}"
        )

    def tokens(self, words: Sequence[str]) -> list[str]:
        if self.convention == "rouge-score" and self.language == "en":
            return list(chain.from_iterable(map(_google_tokens, words[: self.limit])))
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
        counts = Counter(summary)
        totals = [(_hits(counts, other), len(summary), len(other)) for other in references]
        if not totals:
            return Score.of(0, 0, 0)
        if self.convention == "rouge-score":
            return max((Score.of(*total) for total in totals), key=lambda score: score.f)
        return Score.of(*map(sum, zip(*totals, strict=True)))


def _hits(counts: Counter[Hashable], reference: Sequence[Hashable]) -> int:
    shared = Counter(filter(counts.__contains__, reference))
    return sum(map(min, shared.values(), map(counts.__getitem__, shared)))


@cache
def _nltk_stem() -> Callable[[str], str]:
    from nltk.stem.porter import PorterStemmer

    return PorterStemmer().stem


@lru_cache(maxsize=1 << 18)
def _google_tokens(word: str) -> tuple[str, ...]:
    runs = _LOWER_RUN.findall(word.lower())
    return tuple([_nltk_stem()(run) if len(run) > 3 else run for run in runs])
