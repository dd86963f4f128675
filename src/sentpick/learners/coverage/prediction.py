"""What a model predicts for a batch of documents, each network building on the ones before it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.core.examples import Request
from sentpick.learners.coverage import sentence_inputs, unit_inputs
from sentpick.learners.coverage.budgets import BudgetBatch
from sentpick.learners.coverage.chances import Chances, slot_inputs, slots_for
from sentpick.learners.coverage.context import Context
from sentpick.learners.coverage.groups import Groups
from sentpick.learners.coverage.network import Inputs, logits, sigmoid
from sentpick.learners.coverage.relevance import Relevance
from sentpick.learners.coverage.texts import TextBatch

#: A lexicon, and the networks "sentences", "words", "pairs" and "marks", or some of them.
ModelParts = Mapping[str, Table]
#: An answer is as long as its question makes it, so the networks are not told the real budget.
_ANSWER_WORDS = 80.0


class BatchPrediction:
    """Either all the requests have a query, or none has."""

    def __init__(self, requests: Sequence[Request], texts: TextBatch, parts: ModelParts) -> None:
        self.texts, self.parts = texts, parts
        self.budgets = BudgetBatch([request.budget for request in requests])
        queries = [request.query for request in requests if request.query]
        length = self.budgets.lengths(texts.lengths)
        if queries:
            length = np.full(len(queries), _ANSWER_WORDS)
        self.context = Context(texts, parts["lexicon"], length)
        self.relevance = Relevance(self.context, queries) if queries else None
        self.word_slots = slots_for(texts.words.count, self.context.share[texts.words.document])

    @cached_property
    def uncued_inputs(self) -> Inputs:
        relevance = self.relevance.sentence_inputs() if self.relevance else {}
        return Inputs({**sentence_inputs.sentence_inputs(self.context), **relevance})

    @cached_property
    def sentence_inputs(self) -> Inputs:
        context = self.context
        cues = sentence_inputs.cue_inputs(context, "cue", context.words.cue, context.pairs.cue)
        return Inputs({**self.uncued_inputs.own, **cues})

    @cached_property
    def salience(self) -> Array:
        """How much of each sentence's content a reference is expected to have, from 0 to 1."""
        if "sentences" not in self.parts:
            return np.zeros(self.texts.n_sentences)
        return sigmoid(logits(self.parts["sentences"], self.sentence_inputs))

    def word_inputs(self) -> Inputs:
        context, words = self.context, self.texts.words
        relevance = self.relevance.word_inputs() if self.relevance else {}
        units = {**unit_inputs.word_inputs(context, self.salience), **relevance}
        share, forecasts = context.share[words.document], unit_inputs.word_forecasts(context)
        return slot_inputs(units, self.word_slots, words.count, share, **forecasts)

    @cached_property
    def word_logits(self) -> Array:
        return logits(self.parts["words"], self.word_inputs())

    @cached_property
    def word_chances(self) -> Chances:
        texts, words = self.texts, self.texts.words
        occurrences = (
            words.unit,
            words.sentence,
            np.arange(len(words.unit), dtype=np.int32),
            words.repeat,
        )
        chances = sigmoid(self.word_logits)
        return Chances(self.word_slots, chances, words.keys, texts.is_content, *occurrences)

    @cached_property
    def precision(self) -> Array:
        """The share of each sentence's words that a reference is expected to have."""
        return self.word_chances.alone(self.texts.n_sentences) / np.maximum(self.texts.lengths, 1)

    def pair_inputs(self, wanted: Array) -> tuple[Inputs, Groups]:
        pairs, first_logits = self.texts.pairs, self.word_logits[self.word_slots.starts]
        units = unit_inputs.pair_inputs(
            self.context, self.salience, first_logits, self.precision, wanted
        )
        counts, share = pairs.count[wanted], self.context.share[pairs.document[wanted]]
        slots = slots_for(counts, share)
        return slot_inputs(units, slots, counts, share), slots

    def pair_chances(self, is_wanted: Array) -> Chances:
        """Pairs are many, so only those that are marked as wanted are judged."""
        texts, pairs, wanted = self.texts, self.texts.pairs, np.flatnonzero(is_wanted)
        inputs, slots = self.pair_inputs(wanted)
        has_content = inputs.shared["left_content"] | inputs.shared["right_content"]
        kept = np.flatnonzero(is_wanted[pairs.unit])
        return Chances(
            slots,
            sigmoid(logits(self.parts["pairs"], inputs)),
            pairs.keys[wanted],
            has_content,
            (np.cumsum(is_wanted) - 1)[pairs.unit[kept]],
            pairs.sentence[kept],
            texts.pair_places[kept] + 1,
            pairs.repeat[kept],
        )

    def mark_inputs(self) -> Inputs:
        in_lead = np.zeros(self.texts.n_sentences, bool)
        if not self.relevance:
            in_lead[self.budgets.reach(self.budgets.candidates)] = True
        own = sentence_inputs.mark_inputs(self.context, self.salience, self.precision, in_lead)
        return Inputs({**self.sentence_inputs.own, **own})

    @cached_property
    def mark_chances(self) -> Array:
        """The probability that a person would mark each sentence."""
        return sigmoid(logits(self.parts["marks"], self.mark_inputs()))
