"""ROUGE-N, in the convention of ROUGE-1.5.5 or of Google's rouge-score."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from sentpick.core.errors import InputError
from sentpick.core.languages import DEFAULT_LANGUAGE, Language
from sentpick.text.porter import stem
from sentpick.text.rouge_tokens import describe_tokens, rouge_tokens, spaced_ascii

if TYPE_CHECKING:
    from sentpick.core.arrays import Array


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
        if not self._is_english:
            return rouge_tokens(words[: self.limit], self.language)
        runs = self._spaced_ascii(" ".join(words[: self.limit])).decode().split()
        return list(map(self._stem, runs)) if self._stem else runs

    def _spaced_ascii(self, text: str) -> bytes:
        # rouge-score takes lower case first, which turns a few other letters into ASCII.
        return spaced_ascii(text.lower() if self.convention == "rouge-score" else text)

    @property
    def _stem(self) -> Callable[[str], str] | None:
        if not (self.stemmed and self._is_english):
            return None
        return _google_stem if self.convention == "rouge-score" else stem

    def score(
        self, summary: Sequence[str], references: Iterable[Sequence[str]]
    ) -> tuple[Score, Score]:
        tokens, others = self.tokens(summary), [self.tokens(words) for words in references]
        bigrams = [list(pairwise(other)) for other in others]
        return self.overlap(tokens, others), self.overlap(list(pairwise(tokens)), bigrams)

    def score_all(self, summaries: Sequence[str], references: Sequence[Sequence[str]]) -> "Array":
        """As `score`, and quicker, for many texts whose words are parted by spaces.

        The result's axes are the summary, ROUGE-1 or -2, and precision, recall or F.
        """
        from sentpick.evaluation.bulk_rouge import score_all

        is_english, pooled = self._is_english, self.convention == "rouge-1.5.5"

        def spaced_tokens(text: str) -> bytes:
            if not is_english:
                return " ".join(self.tokens(text.split())).encode(errors="surrogatepass")
            return self._spaced_ascii(" ".join(text.split()[: self.limit]) if self.limit else text)

        return score_all(summaries, references, spaced_tokens, self._stem, pooled)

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
