"""Puts the coverage method's own figures into plain words."""

from collections import Counter
from functools import cached_property

import numpy as np

from sentpick.core.arrays import Array, best_first, starts_of
from sentpick.features.units.words import WordKind
from sentpick.learners.coverage.objective import EARLY
from sentpick.learners.coverage.prediction import BatchPrediction
from sentpick.learners.coverage.selection import BatchSelection
from sentpick.learners.coverage.texts import has_kind

_N_WORDS = 4
_OPENING_WORDS, _OPENING_SENTENCES = 30, 3
_TELLING_CHANCE, _TELLING_GAIN, _TELLING_CUE, _TELLING_LIFT = 0.05, 0.2, 0.05, 1.5


class Explanation:
    """The reasons for one document's sentences.

    Words are counted by their stems, but a fact that is stated of a word is true of its spelling.
    """

    def __init__(self, prediction: BatchPrediction, document: int) -> None:
        self.prediction, self.texts, self.document = prediction, prediction.texts, document
        self.table = self.texts.tables[document]
        self.first_sentence = int(self.texts.documents.starts[document])

    def chosen(self, selection: BatchSelection, index: int) -> list[str]:
        """The words that a sentence adds to the rest of the summary, and why each is wanted."""
        sentence, (own, forms) = self.first_sentence + index, self._words(index)
        chances = selection.added[own]
        is_content = self.texts.is_content[self.texts.words.unit[own]]
        is_content &= np.array([len(form) > 1 or not form.isascii() for form in forms], bool)
        whole = "an answer" if self.prediction.relevance else "a person's summary"
        reasons = [
            *self._query_terms(own, forms),
            f"About {chances.sum():.1f} of its {len(own)} words are expected in {whole} "
            "and are not covered by the other chosen sentences.",
        ]
        named: dict[str, str] = {}
        for at in best_first(chances * is_content)[: min(_N_WORDS, is_content.sum())].tolist():
            if chances[at] >= _TELLING_CHANCE or not named:
                why = self._why(own[at], forms[at], at)
                named.setdefault(
                    forms[at].lower(), f"Adds “{forms[at]}” ({chances[at]:.0%} likely){why}."
                )
        reasons += named.values()
        signs = [sign for sign, gains in selection.signs.items() if gains[sentence] > _TELLING_GAIN]
        is_early = index < max(_OPENING_SENTENCES, len(self._starts) / 4)
        reasons += [sign for sign in signs if is_early or sign != EARLY]
        if sentence + 1 in selection.chosen and selection.dangling[sentence + 1]:
            reasons.append("The next sentence refers back to it.")
        return reasons

    def marked(self, index: int) -> list[str]:
        """For a model that was trained to find marked sentences."""
        prediction, (own, forms) = self.prediction, self._words(index)
        units, chance = (
            self.texts.words.unit[own],
            prediction.mark_chances[self.first_sentence + index],
        )
        reasons = [f"Sentences like it were marked {chance:.0%} of the time in training."]
        weights = prediction.context.words.mark_cue[units]
        if cues := [forms[at] for at in best_first(weights) if weights[at] > _TELLING_CUE]:
            reasons.append(f"It has wording typical of marked sentences: {_listed(cues)}.")
        likely = prediction.word_chances.values[prediction.word_slots.starts[units]]
        if (likely := likely * self.texts.is_content[units]).any():
            at = int(likely.argmax())
            reasons.append(
                f"Its most telling word is “{forms[at]}”{self._why(own[at], forms[at], at)}."
            )
        return reasons

    def _words(self, index: int) -> tuple[Array, list[str]]:
        """A sentence's word occurrences, and their spellings."""
        sentence, start = self.first_sentence + index, self._starts[index]
        own = self.texts.sentences.starts[sentence] + np.arange(self.texts.lengths[sentence])
        return own, self._forms[start : start + len(own)]

    def _query_terms(self, own: Array, forms: list[str]) -> list[str]:
        if not (relevance := self.prediction.relevance):
            return []
        matched = np.flatnonzero(relevance.matched[self.texts.words.unit[own]]).tolist()
        return [f"It matches the query with {_listed([forms[at] for at in matched])}."] * bool(
            matched
        )

    def _why(self, occurrence: int, form: str, place_in_sentence: int) -> str:
        """The inputs of the word network that speak for a word."""
        unit, spelling = self.texts.words.unit[occurrence], form.lower()
        opening = self._forms[: int(min(_OPENING_WORDS, len(self._forms) / 5))]
        lift = np.exp(self.prediction.context.words.log_lift[unit])
        facts = {
            "in the title": spelling
            in _split(self.table["title_forms"].tobytes().decode().lower()),
            f"used {self._counts[spelling]} times": self._counts[spelling] > 1,
            "in the opening": spelling in map(str.lower, opening),
            "a name": place_in_sentence and has_kind(self.texts.codes[occurrence], WordKind.NAME),
            "its stem is often kept by the training summaries": lift > _TELLING_LIFT,
        }
        listed = ", ".join(fact for fact, holds in facts.items() if holds)
        return f": {listed}" if listed else ""

    @cached_property
    def _forms(self) -> list[str]:
        return _split(self.table["forms"].tobytes().decode())

    @cached_property
    def _starts(self) -> Array:
        return starts_of(self.table["lengths"])

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(map(str.lower, self._forms))


def _split(forms: str) -> list[str]:
    return forms.split(" ")


def _listed(forms: list[str]) -> str:
    return ", ".join(f"“{form}”" for form in list(dict.fromkeys(forms))[:_N_WORDS])
