"""Analysed text: what the text stage hands to every later stage."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sentpick.core.dictionary_words import dictionary_words
from sentpick.core.document import PROSE_ROLES, Document, Sentence
from sentpick.core.languages import Language


class Token(NamedTuple):
    """`tag` is the analyser's own part of speech, `upos` the universal one, `entity` an IREX class.

    A token holds no position, so that equal tokens can be one object; see `Passage.offsets`.
    """

    form: str
    lemma: str
    tag: str
    upos: str
    is_word: bool
    is_stop: bool
    entity: str = ""


class Passage(NamedTuple):
    """A sentence or title, with each run of whitespace made one space."""

    text: str
    tokens: Sequence[Token] = ()

    def offsets(self) -> list[int]:
        """Where each token starts in the text."""
        starts, end = [], 0
        for token in self.tokens:
            start = self.text.find(token.form, end)
            if start >= 0:
                end = start + len(token.form)
            starts.append(start if start >= 0 else end)
        return starts

    def terms(self) -> list[str]:
        """The lemmas of the words that are not stop words."""
        return [token.lemma for token in self.tokens if token.is_word and not token.is_stop]


_NO_QUERY = Passage("")


def has_word(text: str) -> bool:
    return any(map(str.isalnum, text))


@dataclass(frozen=True)
class Parsed:
    """A document with a passage for each sentence, its references' too, its title and its query."""

    document: Document
    language: str
    title: Passage
    passages: Sequence[Passage]
    references: Sequence[Sequence[Passage]] = ()
    query: Passage = _NO_QUERY

    @property
    def sentences(self) -> Sequence[Sentence]:
        return self.document.sentences or ()

    @cached_property
    def candidates(self) -> list[bool]:
        """Which sentences may be extracted: the prose, or all that the labels count among."""
        wordy = [has_word(sentence.text) for sentence in self.sentences]
        if self.document.labels or not any(wordy):
            return [True] * len(wordy)
        prose = [
            has and s.role in PROSE_ROLES for has, s in zip(wordy, self.sentences, strict=True)
        ]
        return prose if any(prose) else wordy

    @property
    def lengths(self) -> list[int]:
        """How many `words` each passage has."""
        if Language.of(self.language).is_spaced:
            return [text.count(" ") + 1 if text else 0 for text, _ in self.passages]
        return [len(self.words(passage)) for passage in self.passages]

    def words(self, passage: Passage) -> list[str]:
        """The words that a budget counts."""
        kind = Language.of(self.language).words
        if kind == "spaces":
            return passage.text.split()
        if kind == "dictionary":
            return list(dictionary_words(passage.text))
        return [token.lemma for token in passage.tokens if token.is_word]
