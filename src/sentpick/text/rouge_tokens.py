"""The tokens that ROUGE compares, which the training targets count too."""

from collections.abc import Iterable
from functools import lru_cache

from sentpick.text.porter import stem
from sentpick.text.words import find_words

_LOWER_OR_SPACE = bytes(b if bytes([b]).isalnum() else ord(" ") for b in range(256)).lower()


def ascii_runs(text: str) -> list[str]:
    """The runs of ASCII letters and digits, in lower case."""
    return text.encode("ascii", "replace").translate(_LOWER_OR_SPACE).decode().split()


def rouge_tokens(words: Iterable[str], language: str) -> list[str]:
    """The tokens in a passage's budget words. English follows ROUGE-1.5.5 with `-m`."""
    if language == "ja":
        return list(words)
    text = " ".join(words)
    return list(map(stem, ascii_runs(text))) if language == "en" else find_words(text.lower())


@lru_cache(maxsize=1 << 18)
def _tokens_of(word: str, language: str) -> tuple[str, ...]:
    return tuple(rouge_tokens([word], language))


def tokens_by_word(words: Iterable[str], language: str) -> Iterable[Iterable[str]]:
    return [_tokens_of(word, language) for word in words]
