"""The tokens that ROUGE compares, which the training targets count too."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from sentpick.text.porter import stem
from sentpick.text.words import find_words

_ASCII_RUN = re.compile(r"[A-Za-z0-9]+")


@lru_cache(maxsize=1 << 18)
def _english(word: str) -> tuple[str, ...]:
    return tuple([stem(run.lower()) for run in _ASCII_RUN.findall(word)])


def tokens_by_word(words: Iterable[str], language: str) -> Iterable[Iterable[str]]:
    """The tokens in each of a passage's budget words. English follows ROUGE-1.5.5 with `-m`."""
    if language == "en":
        return map(_english, words)
    if language == "ja":
        return zip(words)
    return (find_words(word.lower()) for word in words)


def rouge_tokens(words: Iterable[str], language: str) -> list[str]:
    return list(chain.from_iterable(tokens_by_word(words, language)))
