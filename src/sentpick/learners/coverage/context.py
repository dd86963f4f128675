"""A batch of texts beside a lexicon and their budgets: what the networks' inputs are made from."""

from functools import cached_property

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.features.units.structure import Structure
from sentpick.learners.coverage.groups import Groups, run_openings
from sentpick.learners.coverage.lexicon import Entries, look_up
from sentpick.learners.coverage.network import Columns
from sentpick.learners.coverage.texts import TextBatch
from sentpick.learners.coverage.topics import topic_lift


class Context:
    """`length` is each document's summary in words, and `share` that over the document's own."""

    def __init__(self, texts: TextBatch, lexicon: Table, length: Array) -> None:
        self.texts, self.lexicon, self.length = texts, lexicon, length
        self.share = np.minimum(1.0, length / texts.n_words)
        self.words: Entries = look_up(lexicon, "words", texts.words.keys)
        self.pairs: Entries = look_up(lexicon, "pairs", texts.pairs.keys)
        self.n_documents = float(lexicon["n_documents"][0])

    @cached_property
    def topic_lift(self) -> Array:
        return topic_lift(self.lexicon, self.texts.words, self.texts.documents.count)

    @cached_property
    def rarity(self) -> Array:
        """From 0 for a word that every document has, or a stop word, to 1 for an unknown one."""
        seen = np.log1p(self.words.documents) / np.log(self.n_documents + 2)
        return (1 - seen) * self.texts.is_content

    @cached_property
    def topicality(self) -> Array:
        """How far a word marks this document's topic: frequent here, and rare elsewhere."""
        return np.log(self.texts.words.count) * self.rarity

    @cached_property
    def offsets(self) -> Array:
        """How many words of its document come before each sentence."""
        return self.texts.documents.total_before(self.texts.lengths)

    @cached_property
    def paragraphs(self) -> Groups:
        return self.runs(run_openings(self.texts.joined("paragraphs")))

    @cached_property
    def sections(self) -> Groups:
        return self.runs(self.texts.stands(Structure.OPENS_SECTION))

    def runs(self, opens: Array) -> Groups:
        """Group the sentences from each that `opens` to the next, within a document."""
        opens = opens | run_openings(self.texts.documents.of)
        return Groups(np.diff(np.flatnonzero(opens), append=len(opens)))

    @cached_property
    def position(self) -> Columns:
        """Where each sentence stands in its document and in its paragraph."""
        documents, offsets, paragraphs = self.texts.documents, self.offsets, self.paragraphs
        n_words, length = self.texts.n_words[documents.of], self.length[documents.of]
        within = paragraphs.ranks
        return {
            "relative_position": offsets / n_words,
            "within_first_budget": np.exp(-offsets / length),
            "near_start": 1 / (1 + offsets / 15),
            "within_last_budget": np.exp((offsets + self.texts.lengths - n_words) / length),
            "opens_paragraph": 1 / (1 + within),
            "closes_paragraph": within == paragraphs.sizes[paragraphs.of] - 1,
            "early_paragraph": 1
            / (1 + paragraphs.of - paragraphs.of[documents.starts][documents.of]),
        }

    @cached_property
    def budget(self) -> Columns:
        return {
            "log_budget_share": np.log(self.share) / 2 + 1,
            "log_budget": np.log(self.length) / 2 - 2,
        }

    def cue_scores(self, word_cues: Array, pair_cues: Array) -> Array:
        """Each sentence's score from the cue weights of its words and pairs."""
        texts = self.texts
        total = texts.sentences.total(word_cues[texts.words.unit])
        total += np.bincount(texts.pairs.sentence, pair_cues[texts.pairs.unit], texts.n_sentences)
        return total * cue_scale(texts)


def cue_scale(texts: TextBatch) -> Array:
    return 1 / np.sqrt(texts.lengths + 5.0)
