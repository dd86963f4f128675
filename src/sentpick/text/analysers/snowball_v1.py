"""The analysis that models of version 1 learned, in languages other than English and Japanese.

A Chinese character is a word, and so is all the Thai between two spaces. It must never change.
"""

from collections.abc import Callable, Sequence
from functools import cache

from sentpick.core.parsed import Token
from sentpick.text.words import find_words

# Snowball's stemmers are asked for by name where they do not know the ISO code.
_STEMMER_CODES = {"nb": "no", "nn": "no"}


@cache
def _tools(language: str) -> tuple[Callable[[str], str], set[str]]:
    import Stemmer
    import stopwordsiso

    code = _STEMMER_CODES.get(language, language)
    try:
        stem = Stemmer.Stemmer(code).stemWord
    except KeyError:
        stem = str
    return stem, stopwordsiso.stopwords(code)


def analyse(texts: Sequence[str], language: str, models: str | None) -> list[list[Token]]:
    stem, stop_words = _tools(language)

    @cache
    def token(form: str) -> Token:
        lower = form.lower()
        return Token(form, stem(lower), "X", "X", True, lower in stop_words)

    return [list(map(token, find_words(text))) for text in texts]
