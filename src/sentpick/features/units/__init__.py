"""A document as the coverage method reads it: a key for each word, and marks for each sentence."""

from collections.abc import Sequence
from enum import IntFlag
from functools import cache
from itertools import chain
from typing import Any
from zlib import crc32

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.core.parsed import Parsed, Passage, Token
from sentpick.core.word_tables import word_table
from sentpick.features.units.wording import sentence_marks
from sentpick.text.porter import stem
from sentpick.text.stop_words import ENGLISH
from sentpick.text.words import find_words

KEY_BITS = 32
_CACHE_SIZE = 1 << 18
_UNMARKED_VERBS = """
    are do can could may might must shall should will would t s re ve ll d m cannot put set let cut
    hit read cost we you they i
"""


class Kind(IntFlag):
    """What a word's form shows. These bits lie above its key."""

    STOP = 1
    NUMBER = 2
    NAME = 4
    PREDICATE = 8
    SHORT = 16
    LONG = 32
    MAYBE_VERB = 64


@cache
def _finite_verbs() -> set[str]:
    """Words without -ed or -s that show an English sentence to have a verb."""
    return {*word_table("irregular_verb.tsv"), *_UNMARKED_VERBS.split(), "does"}


class _Codes(dict[str | Token, int]):
    """The key and kind of each word met so far, as one integer."""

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
        size = len(lemma) * (3 if lemma[:1] > "\u3000" else 1)  # a kanji says more than a letter
        kinds = (
            is_stop
            | (upos == "NUM" or form[0].isdigit()) << 1
            | (upos == "PROPN" or form[0].isupper()) << 2
            | is_predicate << 3
            | (size <= 3) << 4
            | (size >= 7) << 5
            | is_verb << 6
        )
        self[word] = code = kinds << KEY_BITS | crc32(lemma.encode(errors="replace"))
        return code


_codes = _Codes()


def words_of(passages: Sequence[Passage], language: str) -> list[Sequence[Any]]:
    """English needs no tagger here, which is most of the summarizer's speed."""
    if language == "en":
        return [find_words(passage.text) for passage in passages]
    return [[token for token in passage.tokens if token.is_word] for passage in passages]


def encode_words(sentences: Sequence[Sequence[str | Token]]) -> Array:
    return np.fromiter(map(_codes.__getitem__, chain.from_iterable(sentences)), np.int64)


def extract(parsed: Parsed) -> Table:
    title, *sentences = words_of([parsed.title, *parsed.passages], parsed.language)
    if not title and parsed.sentences[0].heading:
        title = sentences[0]
    words = chain.from_iterable(sentences)
    forms = (
        words if parsed.language == "en" else [token.form.replace(" ", "\xa0") for token in words]
    )
    return {
        "codes": encode_words(sentences),
        "title": encode_words([title]),
        "forms": np.frombuffer(" ".join(forms).encode(errors="replace"), np.uint8),
        "lengths": np.array(list(map(len, sentences)), np.int32),
        "paragraphs": np.array([sentence.paragraph for sentence in parsed.sentences], np.int32),
        "marks": sentence_marks(parsed),
    }
