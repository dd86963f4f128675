"""From a batch's predictions to its summaries, step by step."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sentpick.core.arrays import Array, ratio
from sentpick.learners.coverage.budgets import BudgetBatch
from sentpick.learners.coverage.chances import Chances
from sentpick.learners.coverage.cutting import Cutter
from sentpick.learners.coverage.groups import run_openings
from sentpick.learners.coverage.merging import merge_chances
from sentpick.learners.coverage.objective import (
    own_terms,
)
from sentpick.learners.coverage.prediction import BatchPrediction
from sentpick.learners.coverage.search import CandidatePool, Search
from sentpick.learners.coverage.weights import Weights

_MAX_OPENINGS = 3


@dataclass
class BatchSelection:
    """The chosen sentences and all the candidates, each best first and summary by summary.

    `words` and `signs` are what they were chosen for.
    """

    chosen: Array
    order: Array
    words: Chances
    signs: dict[str, Array]
    dangling: Array

    @cached_property
    def added(self) -> Array:
        """For each word of a chosen sentence, its chance given the other chosen sentences."""
        words, taken = self.words, np.zeros(len(self.dangling), bool)
        taken[self.chosen] = True
        own = words.sentence * words.slots.count + words.unit
        _, inverse, copies = np.unique(own, return_inverse=True, return_counts=True)
        return words._replace(repeat=words.repeat - copies[inverse] * taken[words.sentence]).added(
            taken
        )


def select(
    prediction: BatchPrediction, budgets: BudgetBatch, weights: Weights, cuts: bool = False
) -> BatchSelection:
    """If the summaries' last sentences will be cut, their order makes the most of that."""
    texts, summaries, n = prediction.texts, budgets.summaries, prediction.texts.n_sentences
    is_merged = summaries.count < texts.documents.count
    words = prediction.word_chances
    if is_merged:
        words = merge_chances(words, texts.documents.count)
    own, matches = own_terms(prediction, budgets, weights, is_merged), words.alone(n)

    # F gains from a word only if it is worth over about half as much as the summary's average one.
    average = _average_matches(matches, texts.lengths, budgets, weights)
    break_even = (weights.break_even + weights.break_even_added_in_count * budgets.is_count)[
        summaries.of
    ]
    promise = matches - (break_even * average + own.flaws - own.marked)
    ranked = summaries.best_first(promise / np.maximum(budgets.costs, 1), budgets.candidates)
    members = _most_promising(ranked, budgets, weights)

    values = [_valued_words(words, weights)]
    if "pairs" in prediction.parts:
        values.append(_valued_pairs(prediction, members, weights, is_merged))
    if weights.break_even_with_pairs:
        worth = np.sum([kind.alone(n) for kind in values], axis=0)
        average *= ratio(budgets.total(members, worth), budgets.total(members, matches))[
            summaries.of
        ]

    penalty = break_even * average + own.flaws - own.marked
    search = _search_among(members, budgets, values, penalty, own.dangling, weights)
    _choose(search, may_reorder=is_merged)
    _fill(search, ((break_even - weights.break_even_to_fill) * average)[members])

    chosen, rest = members[search.chosen()], members[search.rest()]
    first = chosen
    if cuts and weights.cut:
        cutter = Cutter(texts.sentences, budgets, values[: 2 if weights.cut_with_pairs else 1], own)
        first = cutter.best(chosen, int(weights.cut))
    order = _in_turn(budgets, first, chosen, rest, ranked)
    return BatchSelection(chosen, order, words, own.signs, own.dangling)


def _average_matches(
    matches: Array, lengths: Array, budgets: BudgetBatch, weights: Weights
) -> Array:
    """What each sentence would match at the precision of its summary's best sentences."""
    of, precision = budgets.summaries.of, matches / np.maximum(lengths, 1)
    best = budgets.reach(budgets.summaries.best_first(precision, budgets.candidates))
    # A place in a counted summary is spent however short the sentence that takes it.
    lengths = np.maximum(lengths, weights.least_words_in_count * budgets.is_count[of])
    return budgets.grouped(best).mean(precision[best])[of] * lengths


def _search_among(
    members: Array,
    budgets: BudgetBatch,
    values: list[Chances],
    penalty: Array,
    dangling: Array,
    weights: Weights,
) -> Search:
    place = np.full(len(penalty) + 1, -1)
    place[members] = np.arange(len(members))
    pool = CandidatePool(
        budgets.grouped(members),
        budgets.costs[members],
        penalty[members],
        np.where(dangling[members] > 0, place[members - 1], -1),
        dangling[members],
        budgets.limits,
        budgets.is_count,
    )
    words, *pairs = (_within(kind, place) for kind in values)
    return Search(pool, words, pairs[0] if pairs else None, weights)


def _most_promising(ranked: Array, budgets: BudgetBatch, weights: Weights) -> Array:
    """The pool: a few budgets' worth of the sentences that fit, and a few more, in text order."""
    fitting = ranked[budgets.costs[ranked] <= budgets.limits[budgets.summaries.of[ranked]]]
    groups, costs = budgets.grouped(fitting), budgets.costs[fitting]
    is_within = (
        groups.total_before(costs) + costs < weights.pool_budgets * budgets.limits[groups.of]
    )
    sizes = groups.total(is_within) + weights.pool_sentences
    return np.sort(fitting[groups.ranks < sizes[groups.of]])


def _valued_words(words: Chances, weights: Weights) -> Chances:
    factors = 1 + weights.content_word * words.is_content[words.slots.of]
    return words._replace(values=words.values * factors)


def _valued_pairs(
    prediction: BatchPrediction, members: Array, weights: Weights, is_merged: bool
) -> Chances:
    """The pairs of the pool's sentences. To say one with a content word again has a cost."""
    texts, units = prediction.texts, prediction.texts.pairs
    is_member, is_wanted = np.zeros(texts.n_sentences, bool), np.zeros(units.size, bool)
    is_member[members] = True
    is_wanted[units.unit[is_member[units.sentence]]] = True
    if is_merged:
        is_wanted = np.isin(units.keys, units.keys[is_wanted])
        pairs = merge_chances(prediction.pair_chances(is_wanted), texts.documents.count)
    else:
        pairs = prediction.pair_chances(is_wanted)
    says_again = (pairs.slots.ranks > 0) & pairs.is_content[pairs.slots.of]
    loss = says_again * (1 - pairs.values) * weights.repeated_pair
    return pairs._replace(values=pairs.values * weights.pair - loss)


def _within(chances: Chances, place: Array) -> Chances:
    """The occurrences in the pool, whose sentences are numbered by their `place` in it."""
    sentence = place[chances.sentence]
    kept = np.flatnonzero(sentence >= 0)
    return chances._replace(
        unit=chances.unit[kept],
        sentence=sentence[kept],
        last_word=chances.last_word[kept],
        repeat=chances.repeat[kept],
    )


def _choose(search: Search, may_reorder: bool) -> None:
    """Search again while a summary opens with a sentence that has nothing at all to refer to."""
    summaries, dangling, weights = search.pool.summaries, search.pool.dangling, search.weights
    active = np.ones(summaries.count, bool)
    for attempt in range(1, _MAX_OPENINGS + 1):
        search.improve(active, int(weights.swap_rounds))
        taken = np.flatnonzero(search.turn)
        first = taken[run_openings(summaries.of[taken])]
        loose = first[(dangling[first] > 0) & (dangling[first] < weights.dangling_opening)]
        if may_reorder or not len(loose):
            break
        dangling[loose] = weights.dangling_opening
        active = np.isin(np.arange(summaries.count), summaries.of[loose])
        if not weights.swap_rounds and attempt < _MAX_OPENINGS:
            search.move(loose, 0)
    opening = np.zeros(summaries.count, int)
    opening[summaries.of[first]] = first
    would_open = np.arange(len(dangling)) < opening[summaries.of]
    dangling[would_open & (dangling > 0)] = weights.dangling_opening


def _fill(search: Search, discount: Array) -> None:
    """Fill what is left of the budgets at a lower bar, since the best sentences set the first."""
    search.pool = search.pool._replace(penalty=search.pool.penalty - discount)
    search.improve(np.ones(search.pool.summaries.count, bool), swap_rounds=0)


def _in_turn(budgets: BudgetBatch, *lists: Array) -> Array:
    """Each summary's sentences from each list in turn, each only once."""
    listed = np.concatenate(lists)
    listed = listed[np.sort(np.unique(listed, return_index=True)[1])]
    return listed[np.argsort(budgets.summaries.of[listed], kind="stable")]
