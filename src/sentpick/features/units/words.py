"""Each word as one integer: hashes of its stem and of its beginning, and what its form shows."""

from collections.abc import Sequence
from enum import IntFlag
from functools import cache
from itertools import chain
from typing import Any
from zlib import crc32

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.languages import Language
from sentpick.core.parsed import Passage, Token
from sentpick.core.word_tables import word_table
from sentpick.text.porter import stem
from sentpick.text.stop_words import ENGLISH
from sentpick.text.words import find_words

KEY_BITS, PREFIX_SHIFT = 32, 40
KEY_MASK = (1 << KEY_BITS) - 1
_PREFIX_MASK = (1 << 63 - PREFIX_SHIFT) - 1
_CACHE_SIZE = 1 << 18
_UNMARKED_VERBS = """
    are do can could may might must shall should will would t s re ve ll d m cannot put set let cut
    hit read cost we you they i does
"""
_CHANGES = """
    increase decrease reduce reduction improve improvement outperform achieve gain rise rose risen
    fell fallen drop grew grown growth decline higher lower faster slower speedup percent accuracy
    増加 減少 向上 改善 上昇 低下 削減 達成 增长 下降 提高
"""


class WordKind(IntFlag):
    """What a word's form shows. These bits lie above its key."""

    STOP = 1
    NUMBER = 2
    NAME = 4
    PREDICATE = 8
    SHORT = 16
    LONG = 32
    MAYBE_VERB = 64
    CHANGE = 128


@cache
def _finite_verbs() -> set[str]:
    """Words without -ed or -s that show an English sentence to have a verb."""
    return {*word_table("irregular_verb.tsv"), *_UNMARKED_VERBS.split()}


@cache
def _change_stems() -> set[str]:
    # ROUGE's stemmer takes "lower" and "higher" for "low" and "high", which change nothing.
    return set(map(stem, _CHANGES.split())) - {"low", "high"}


class _Codes(dict[str | Token, int]):
    """The code of each word met so far."""

    def __missing__(self, word: str | Token) -> int:
        if len(self) > _CACHE_SIZE:
            self.clear()
        if isinstance(word, str):
            form, lower = word, word.lower()
            lemma, is_stop, upos = stem(lower), lower in ENGLISH, ""
            is_predicate = lower.endswith(("ed", "ing", "ly"))
            is_verb = lower in _finite_verbs() or (not is_stop and form.endswith(("ed", "s")))
        else:
            form, lemma, is_stop, upos = word.form, word.lemma, word.is_stop, word.upos
            is_predicate = upos in ("VERB", "ADJ", "ADV")
            is_verb = is_predicate or upos == "AUX"
        is_ideographic = lemma[:1] > "\u3000"  # a kanji says more than a letter
        size = len(lemma) * (3 if is_ideographic else 1)
        kinds = (
            is_stop
            | (upos == "NUM" or form[0].isdigit()) << 1
            | (upos == "PROPN" or form[0].isupper()) << 2
            | is_predicate << 3
            | (size <= 3) << 4
            | (size >= 7) << 5
            | is_verb << 6
            | (lemma in _change_stems()) << 7
        )
        key = crc32(lemma.encode(errors="replace"))
        prefix = crc32(lemma[: 2 if is_ideographic else 5].encode(errors="replace")) & _PREFIX_MASK
        self[word] = code = prefix << PREFIX_SHIFT | kinds << KEY_BITS | key
        return code


_codes = _Codes()


def words_of(passages: Sequence[Passage], language: str) -> list[Sequence[Any]]:
    """English needs no tagger here, which is most of the summarizer's speed."""
    if Language.of(language).is_english:
        return [find_words(passage.text) for passage in passages]
    return [[token for token in passage.tokens if token.is_word] for passage in passages]


def encode_words(sentences: Sequence[Sequence[str | Token]]) -> Array:
    words = chain.from_iterable(sentences)
    return np.fromiter(map(_codes.__getitem__, words), np.int64, sum(map(len, sentences)))


def spellings(sentences: Sequence[Sequence[Any]], language: str) -> Array:
    """The words as they are written, parted by spaces, in UTF-8."""
    words = chain.from_iterable(sentences)
    if Language.of(language).is_english:
        text = " ".join(words)
    else:
        text = "\0".join([token.form for token in words]).replace(" ", "\xa0").replace("\0", " ")
    return np.frombuffer(text.encode(errors="replace"), np.uint8)
