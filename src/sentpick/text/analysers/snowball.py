"""Analysis of any other language: words, Snowball stems and stop words, but no tags."""

import re
import threading
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain

import regex
import Stemmer
import stopwordsiso

from sentpick.core.dictionary_words import dictionary_words
from sentpick.core.languages import Language
from sentpick.core.parsed import Token

_CACHE_SIZE = 1 << 18
# Vowel signs, joiners and soft hyphens are inside a word, though they are not letters.
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}\u200c\u200d\xad]*")
_UNSPACED = regex.compile(r"[\p{Han}\p{Line_Break=Complex_Context}]")
# What a writer may leave out: joiners, Arabic's vowels and filler, Hebrew's points, and stress.
_OPTIONAL = regex.compile(
    r"[\u200c\u200d\xad\u0640\u064b-\u065f\u0670\u0591-\u05c7]|(?<=\p{Cyrillic})\u0301"
)
_DOTLESS_I = str.maketrans("Iİ", "ıi")
_stemming = threading.Lock()  # a Snowball stemmer cannot be used by two threads at once


class Vocabulary(dict[str, tuple[Token, ...]]):
    """The tokens in each of a language's budget words, found when the word is first met."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.stem, self.stemmer_name = _stemmer(language)
        self.stop_words = set(map(self._folded, stopwordsiso.stopwords(language.word_lists)))

    def __missing__(self, word: str) -> tuple[Token, ...]:
        if len(self) > _CACHE_SIZE:
            self.clear()
        forms = [word] if word.isalpha() else _WORD.findall(word)
        if not word.isascii() and _UNSPACED.search(word):
            forms = [part for form in forms for part in dictionary_words.__wrapped__(form)]
        tokens = self[word] = tuple(map(self._token, forms))
        return tokens

    def _token(self, form: str) -> Token:
        folded = self._folded(form) or form
        with _stemming:
            stem = self.stem(folded) or folded
        return Token(form, stem, "X", "X", True, folded in self.stop_words)

    def _folded(self, form: str) -> str:
        """One spelling for all the ways in which a word may be typed."""
        if not form.isascii():
            form = _OPTIONAL.sub("", unicodedata.normalize("NFKC", form))
        return (form.translate(_DOTLESS_I) if self.language.dotless_i else form).lower()


def _stemmer(language: Language) -> tuple[Callable[[str], str], str]:
    if language.endings:
        endings = re.compile(f"(?:{language.endings}){{1,3}}$")
        return lambda word: endings.sub("", word), "no-endings"
    try:
        return Stemmer.Stemmer(language.word_lists, 0).stemWord, "snowball"
    except KeyError:
        return str, "unstemmed"


@cache
def vocabulary(language: str) -> Vocabulary:
    return Vocabulary(Language.of(language))


def analyse(texts: Sequence[str], language: str, models: str | None) -> list[list[Token]]:
    tokens_of = vocabulary(language).__getitem__
    words_of = str.split if Language.of(language).is_spaced else dictionary_words
    return [list(chain.from_iterable(map(tokens_of, words_of(text)))) for text in texts]
