"""The tokens that ROUGE compares, which the training targets count too."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from sentpick.core.languages import Language
from sentpick.core.parsed import Passage
from sentpick.text.porter import stem
from sentpick.text.stop_words import ENGLISH

if TYPE_CHECKING:
    from sentpick.text.analysers.snowball import Vocabulary

_LOWER_OR_SPACE = bytes(b if bytes([b]).isalnum() else ord(" ") for b in range(256)).lower()


def spaced_ascii(text: str) -> bytes:
    """A text's ASCII letters and digits, in lower case, with spaces in place of all else."""
    return text.encode("ascii", "replace").translate(_LOWER_OR_SPACE)


def rouge_tokens(words: Iterable[str], language: str) -> list[str]:
    """The tokens in a passage's budget words. English follows ROUGE-1.5.5 with `-m`."""
    kind = Language.of(language).rouge_tokens
    if kind == "porter":
        return list(map(stem, spaced_ascii(" ".join(words)).decode().split()))
    if kind == "words":
        return list(words)
    tokens_of = _vocabulary(language)
    return [token.lemma for word in words for token in tokens_of[word]]


def describe_tokens(language: str) -> str:
    """A name for a language's tokens, for the signature of a score."""
    record = Language.of(language)
    if record.rouge_tokens != "stems":
        return {"porter": "wordnet+porter", "words": "sudachi-lemmas"}[record.rouge_tokens]
    return ("" if record.is_spaced else "icu+") + _vocabulary(language).stemmer_name


def stop_tokens(passages: Iterable[Passage], language: str) -> set[str]:
    """The ROUGE tokens of the stop words, at least of those that these passages have."""
    kind = Language.of(language).rouge_tokens
    if kind == "porter":
        return set(rouge_tokens(ENGLISH, language))
    tokens = (token for passage in passages for token in passage.tokens if token.is_stop)
    return set(rouge_tokens({t.lemma if kind == "words" else t.form for t in tokens}, language))


def _vocabulary(language: str) -> "Vocabulary":
    from sentpick.text.analysers.snowball import vocabulary

    return vocabulary(language)


@lru_cache(maxsize=1 << 18)
def _tokens_of(word: str, language: str) -> tuple[str, ...]:
    return tuple(rouge_tokens([word], language))


def tokens_by_word(words: Iterable[str], language: str) -> Iterable[Iterable[str]]:
    return [_tokens_of(word, language) for word in words]
