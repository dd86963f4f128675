"""The inputs of the networks. None depends on the language, and all are of the order of 1."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from sentpick.core.arrays import Array, Table, run_numbers, spans, starts_of
from sentpick.features.units import Kind
from sentpick.features.units.wording import Mark
from sentpick.learners.coverage.lexicon import (
    CHANCE,
    CHANCE_COPIES,
    COPIES,
    CUE,
    DOCUMENTS,
    HITS,
    LENGTH,
    cues,
    look_up,
)
from sentpick.learners.coverage.text import Text, Units, find, keys_of
from sentpick.learners.coverage.topics import topic_lift

_MARK_BITS = np.array([mark.value for mark in Mark])
_KIND_BITS = np.array([kind.value for kind in Kind])


def matrix(columns: Sequence[Any], n_rows: int) -> Array:
    """Stack columns, some of which may be single numbers."""
    result = np.empty((len(columns), n_rows), np.float32)
    for row, column in zip(result, columns, strict=True):
        row[:] = column
    return result.T


def standardised(values: Array) -> Array:
    centred = values - values.sum() / len(values)
    return centred / (np.sqrt(centred @ centred / len(values)) + 1e-3)


class Slots:
    """The events "a reference has this unit at least k times", for each k that is worth asking."""

    def __init__(self, counts: Array, share: float) -> None:
        self.sizes = np.minimum(counts, 3 + (2.5 * share * counts).astype(int))
        self.unit = run_numbers(self.sizes)
        self.k = spans(np.ones_like(self.sizes), self.sizes)
        self.starts = starts_of(self.sizes)

    def matrix(self, units: Array, counts: Array, share: float, *forecasts: Array) -> Array:
        """Add to each unit's inputs how k compares with its count in a random extract."""
        k, count = self.k, counts[self.unit]
        expected = share * count
        z = (expected - k + 0.5) / np.sqrt(expected + 0.25)
        columns = [k == 1, np.log(k), k / count, np.log(expected / k), np.tanh(z / 3) * 3]
        columns += [np.log(forecast[self.unit] / k) for forecast in forecasts]
        return np.hstack([units[self.unit], matrix(columns, len(k))])


class Reading:
    """A text beside a lexicon, for a summary of `length` words."""

    def __init__(self, text: Text, lexicon: Table, length: float) -> None:
        self.text, self.length = text, length
        self.share = min(1.0, length / max(text.n_words, 1))
        self.word_rows = look_up(lexicon, "words", text.words)
        self.pair_rows = look_up(lexicon, "pairs", text.pairs)
        self.topic_lift = topic_lift(lexicon, text.words)
        self.n_documents = float(lexicon["n_documents"][0])

    def cues(self, column: int) -> Array:
        return cues(self.text, self.word_rows, self.pair_rows, column)

    def priors(self, rows: Array) -> list[Array]:
        """How common each unit is, and how much more often than by chance references keep it."""
        documents, hits = rows[:, DOCUMENTS], rows[:, HITS]
        return [
            documents > 0,
            np.sqrt(documents / (self.n_documents + 1)) * 2,
            np.log1p(np.minimum(documents, 20)) / 2,
            np.log((hits + 1) / (rows[:, CHANCE] + 1)),
            np.sqrt((hits + 0.2) / (documents + 2)) * 3,
            np.log((rows[:, COPIES] + 1) / (rows[:, CHANCE_COPIES] + 1)),
        ]

    def forecasts(self) -> list[Array]:
        """Two guesses at each word's count in a reference, from its count here and elsewhere."""
        rows, by_chance = self.word_rows, self.text.words.count * self.share
        lift = (rows[:, COPIES] + 1) / (rows[:, CHANCE_COPIES] + 1)
        usual = (rows[:, COPIES] + by_chance) / (rows[:, LENGTH] / self.length + 1)
        return [by_chance * lift, usual]

    @cached_property
    def rarity(self) -> Array:
        """From 0 for a word that every document has, or a stop word, to 1 for an unknown one."""
        seen = np.log1p(self.word_rows[:, DOCUMENTS]) / np.log(self.n_documents + 2)
        return (1 - seen) * self.text.is_content

    @cached_property
    def in_title(self) -> Array:
        marks = np.zeros(self.text.words.size + 1, bool)
        marks[find(self.text.words.keys, keys_of(self.text.table["title"]))] = True
        return marks[:-1]

    @cached_property
    def layout(self) -> dict[str, Array]:
        """Where each sentence stands in the document and in its paragraph."""
        text, n = self.text, self.text.n_sentences
        index, paragraphs = np.arange(n), text.table["paragraphs"]
        opens = np.ones(n + 1, bool)
        opens[1:-1] = paragraphs[1:] != paragraphs[:-1]
        paragraph = np.cumsum(opens[:-1]) - 1
        within = index - np.flatnonzero(opens)[paragraph]
        return {
            "place": text.starts / max(text.n_words, 1),
            "early": np.exp(-text.starts / self.length),
            "first": 1 / (1 + text.starts / 15),
            "late": np.exp((text.starts + text.lengths - text.n_words) / self.length),
            "opens": 1 / (1 + within),
            "closes": opens[1:],
            "paragraph": 1 / (1 + paragraph),
        }

    def sentence_inputs(self) -> Array:
        text, words = self.text, self.text.words
        lengths, unit = text.lengths, words.unit
        weight = np.log(words.count) * self.rarity
        is_first = np.zeros(text.n_words, bool)
        is_first[words.first] = True
        content = text.total(text.is_content[unit])
        once = words.repeat == 0
        topic = text.total(weight[unit] * once)
        centrality = standardised(topic / np.sqrt(lengths + 2.0))
        repeated = np.bincount(
            text.pairs.sentence, text.pairs.count[text.pairs.unit] > 1, len(lengths)
        )
        title = text.total((self.in_title * self.rarity)[unit] * once)
        unfinished = (text.marks & Mark.UNFINISHED.value) > 0
        columns = [
            *self.layout.values(),
            np.log1p(lengths) - 3,
            standardised(np.sqrt(lengths)),
            content / (lengths + 1) * 2,
            centrality,
            np.append(0, centrality[:-1]),
            np.append(centrality[1:], 0),
            standardised(topic / (content + 2)),
            standardised(text.total(weight[unit] * is_first) / (content + 2)),
            text.total(text.is_content[unit] & is_first) / (content + 1),
            standardised(text.total(self.rarity[unit]) / (content + 1)),
            repeated / (lengths + 1) * 2,
            title / np.sqrt(lengths + 2.0) * 3,
            text.total(text.kinds & Kind.NUMBER.value > 0) / (lengths + 1) * 4,
            text.total(text.kinds & Kind.NAME.value > 0) / (lengths + 1) * 2,
            *(text.marks & _MARK_BITS[:, None] > 0),
            np.append(False, unfinished[:-1]),
            np.log(self.share) / 2 + 1,
        ]
        return matrix(columns, text.n_sentences)

    def with_cues(self, sentences: Array, column: int = CUE) -> Array:
        scores = self.cues(column)
        columns = [scores, np.append(0, scores[:-1]), np.append(scores[1:], 0)]
        return np.hstack([sentences, matrix(columns, len(scores)) * 2])

    def word_inputs(self, salience: Array) -> Array:
        """`salience` is the sentence network's opinion of each sentence."""
        text, words, pairs, layout = self.text, self.text.words, self.text.pairs, self.layout
        sentence, count = text.sentence, words.count
        first = sentence[words.first]
        last = words.order[words.starts + count - 1]
        relative = standardised(salience)[sentence]
        weights = np.exp(relative.clip(max=3))
        rarity = self.rarity

        # Each occurrence's neighbours: how strongly it is bound to them, and how topical they are.
        bound, beside = np.zeros((2, text.n_words))
        places, topical = text.pair_places, (np.log(count) * rarity)[words.unit]
        content = text.is_content[words.unit]
        together = np.log(pairs.count)[pairs.unit] * (content[places] & content[places + 1])
        bound[places] = together
        bound[places + 1] = np.maximum(bound[places + 1], together)
        beside[places] = topical[places + 1]
        beside[places + 1] += topical[places]
        kept = np.zeros(text.n_words)
        lift = self.priors(self.pair_rows)[3][pairs.unit]
        kept[places] = lift
        kept[places + 1] += lift
        opening = np.zeros(text.n_words + 1, bool)
        opening[text.starts] = True
        inside = ~opening[:-1]
        named = text.kinds & Kind.NAME.value > 0
        top = (count * text.is_content).max(initial=1)
        columns = [
            np.log(count),
            count == 1,
            np.log(count / top) / 2 * text.is_content,
            words.mean(words.repeat > 0),
            *(text.kinds[words.first] & _KIND_BITS[:, None] > 0),
            words.total(named & inside) / (words.total(inside) + 0.5),
            words.mean(~inside),
            self.in_title,
            len(text.table["title"]) > 0,
            *self.priors(self.word_rows),
            self.word_rows[:, CUE],
            self.topic_lift * 2,
            np.log(count) * rarity,
            layout["place"][first],
            layout["early"][first],
            layout["first"][first],
            layout["paragraph"][first],
            layout["late"][sentence[last]],
            (last - words.first) / max(text.n_words, 1),
            words.mean(layout["place"][sentence]),
            np.log1p(words.total(layout["early"][sentence])),
            np.log1p(words.total(layout["late"][sentence])),
            words.mean(layout["opens"][sentence]),
            words.best(relative),
            words.mean(relative),
            relative[words.first],
            np.log(words.total(weights) * self.share / (weights.mean() if len(weights) else 1)) / 2,
            words.best(bound),
            words.mean(beside),
            words.mean(kept),
            words.mean((np.arange(text.n_words) - text.starts[sentence]) / text.lengths[sentence]),
            words.mean(text.marks[sentence] & Mark.QUOTED.value > 0),
            words.best(text.marks[sentence] & Mark.UNFINISHED.value > 0),
            np.log(self.share) / 2 + 1,
            np.log(self.length) / 2 - 2,
        ]
        return matrix(columns, words.size)

    def pair_inputs(self, salience: Array, word_logits: Array, chosen: Array) -> Array:
        """Inputs for the `chosen` pairs; `word_logits` is for each word's appearing at all."""
        text, words, pairs = self.text, self.text.words, self.text.pairs
        place = text.pair_places[pairs.first[chosen]]
        left, right, count = words.unit[place], words.unit[place + 1], pairs.count[chosen]
        columns = [
            np.log(count),
            word_logits[left] / 2,
            word_logits[right] / 2,
            np.minimum(word_logits[left], word_logits[right]) / 2,
            np.log(count / words.count[left]) / 2,
            np.log(count / words.count[right]) / 2,
            text.is_content[left],
            text.is_content[right],
            text.kinds[place] & text.kinds[place + 1] & Kind.NAME.value > 0,
            self.in_title[left] & self.in_title[right],
            *self.priors(self.pair_rows[chosen]),
            pairs.best(standardised(salience)[pairs.sentence])[chosen],
            self.layout["early"][text.sentence[place]],
            np.log(self.share) / 2 + 1,
        ]
        return matrix(columns, len(place))


def stand_alone(
    units: Units,
    slots: Slots,
    chances: Array,
    n_sentences: int,
    held: Array | int = 0,
    kept: Array | bool = True,
) -> Array:
    """Each sentence's expected matches if no other were added with it.

    For each occurrence, `held` counts the copies that the summary has, and `kept` is whether it
    would be added.
    """
    earlier = units.repeat + held
    counted = (earlier < slots.sizes[units.unit]) & kept
    slot = slots.starts[units.unit] + earlier * counted
    return np.bincount(units.sentence, chances[slot] * counted, n_sentences)
