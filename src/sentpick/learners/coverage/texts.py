"""The words and word pairs of a batch of documents, counted and located in one set of arrays."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np

from sentpick.core.arrays import Array, Table, run_numbers
from sentpick.features.units.structure import Structure
from sentpick.features.units.wording import Wording
from sentpick.features.units.words import KEY_BITS, KEY_MASK, WordKind
from sentpick.learners.coverage.groups import Groups, find, run_openings

T = TypeVar("T")
_BATCH_WORDS, _LEAST_WORDS = 30_000, 200


class Units:
    """The distinct words, or word pairs, of each document: ordered by key, then by document.

    `keys`, `document`, `count` and `first` describe each unit; `unit` and `sentence` describe each
    occurrence. `order` lists the occurrences unit by unit, and `starts` says where each begins.
    """

    def __init__(self, keys: Array, sentence: Array, document_of_sentence: Array) -> None:
        # Sorting the keys with their places packed in is several times quicker than argsort.
        packed = np.sort(keys << KEY_BITS | np.arange(len(keys)))
        self.order, ordered = (
            (packed & KEY_MASK).astype(np.int32),
            (packed >> KEY_BITS).astype(np.uint32),
        )
        del packed
        documents = document_of_sentence[sentence[self.order]]
        opens = run_openings(ordered) | run_openings(documents)
        self.starts = np.flatnonzero(opens)
        self.keys, self.document = ordered[self.starts], documents[self.starts]
        self.size, self.sentence = len(self.starts), sentence
        self.unit = np.empty(len(keys), int)
        self.unit[self.order] = np.cumsum(opens) - 1
        self.count = np.diff(self.starts, append=len(keys))
        self.first = self.order[self.starts].astype(int)

    def total(self, values: Array) -> Array:
        """Sum a value an occurrence over each unit."""
        return np.bincount(self.unit, values, self.size)

    def mean(self, values: Array) -> Array:
        return self.total(values) / self.count

    def best(self, values: Array) -> Array:
        result = values[self.first]
        np.maximum.at(result, self.unit, values)
        return result

    @cached_property
    def repeat(self) -> Array:
        """For each occurrence, how often its unit came earlier in the same sentence."""
        places = np.arange(len(self.order), dtype=np.int32)
        opens = places * run_openings(self.sentence[self.order])
        opens[self.starts] = self.starts
        repeat = np.empty_like(places)
        repeat[self.order] = places - np.maximum.accumulate(opens)
        return repeat

    def find(self, keys: Array, documents: Array) -> Array:
        """The unit of each key in its document, or -1."""
        return find(self._index, keys.astype(int) << KEY_BITS | documents)

    def among(self, codes: Array, documents: Array) -> Array:
        """Mark the units of some words, each in its document."""
        marks = np.zeros(self.size + 1, bool)
        marks[self.find(codes & KEY_MASK, documents)] = True
        return marks[:-1]

    @cached_property
    def _index(self) -> Array:
        return self.keys.astype(int) << KEY_BITS | self.document


def pair_keys(keys: Array) -> Array:
    """A key for each word with the next."""
    return (keys[:-1] * 0x2F0B4C47 + keys[1:]) & KEY_MASK


class TextBatch:
    """Documents' `units` tables, end to end.

    `documents` groups the sentences by document, and `sentences` the word occurrences by sentence.
    Unless headings are counted, their words are only in `heading_codes`.
    """

    def __init__(self, tables: Sequence[Table], count_headings: bool = False) -> None:
        self.tables = tables
        self.documents = Groups(np.array([len(table["lengths"]) for table in tables]))
        self.wording, self.structure = self.joined("wording"), self.joined("structure")
        lengths, codes = self.joined("lengths").astype(int), self.joined("codes")
        is_heading = self.stands(Structure.HEADING)
        in_heading = np.repeat(is_heading, lengths)
        self.heading_codes = codes[in_heading]
        self.heading_sentence = np.repeat(np.flatnonzero(is_heading), lengths[is_heading])
        if not count_headings:
            counted = ~is_heading | (self.documents.mean(is_heading) == 1)[self.documents.of]
            lengths, codes = lengths * counted, codes[np.repeat(counted, lengths)]
        self.codes, self.lengths = codes, lengths
        self.sentences, self.n_sentences = Groups(lengths), len(lengths)
        self.sentence = self.sentences.of
        self.n_words = np.maximum(self.documents.total(lengths), 1)
        self.words = Units(codes & KEY_MASK, self.sentence, self.documents.of)
        self.unit_codes = codes[self.words.first]
        self.is_content = ~has_kind(self.unit_codes, WordKind.STOP)

    def joined(self, name: str) -> Array:
        return np.concatenate([table[name] for table in self.tables])

    def worded(self, flag: Wording) -> Array:
        return self.wording & flag.value > 0

    def stands(self, flag: Structure) -> Array:
        return self.structure & flag.value > 0

    @cached_property
    def pair_places(self) -> Array:
        """The first word of each pair of neighbours within a sentence."""
        return np.flatnonzero(self.sentence[:-1] == self.sentence[1:])

    @cached_property
    def pairs(self) -> Units:
        places = self.pair_places
        return Units(
            pair_keys(self.codes & KEY_MASK)[places], self.sentence[places], self.documents.of
        )

    @cached_property
    def in_title(self) -> Array:
        documents = run_numbers([len(table["title"]) for table in self.tables])
        return self.words.among(self.joined("title"), documents)


def has_kind(codes: Array, kind: WordKind) -> Array:
    return codes & (kind.value << KEY_BITS) > 0


def batches_of(items: Iterable[T], n_words: Callable[[T], int]) -> Iterator[list[T]]:
    """Runs of documents, long enough to repay a call of numpy and short enough for the cache."""
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += max(n_words(item), _LEAST_WORDS)
        if size >= _BATCH_WORDS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
