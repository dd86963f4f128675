"""Sets the search its task: which sentences compete, and what each gains and loses."""

from collections.abc import Collection

import numpy as np

from sentpick.core.arrays import Array, best_first
from sentpick.core.selection import Budget
from sentpick.learners.coverage.inputs import stand_alone
from sentpick.learners.coverage.opinion import Opinion
from sentpick.learners.coverage.quality import flaws_of, looseness_of, signs_of
from sentpick.learners.coverage.search import Cells, Search

# These are in units of one word that a reference is certain to have.
CONTENT_BONUS = 0.2
_PAIR_VALUE = 0.3
_REPEAT_COST = 0.2
_MARKED_VALUE = 3.0
_LOOSE_OPENING_COST = 3.0
# F gains from a word only if its chance of matching is over about half of the summary's precision.
# The precision is that of the best sentences, each alone, so what they leave is filled at less.
_BREAK_EVEN, _BREAK_EVEN_TO_FILL = 0.45, 0.3
_POOL_BUDGETS, _POOL_SENTENCES = 6, 24
_MAX_OPENINGS = 3


class Choice:
    """`pool` lists the sentences that compete; the search numbers them by their place in it."""

    def __init__(
        self, opinion: Opinion, budget: Budget, without: Collection[str], general: bool
    ) -> None:
        self.opinion, text = opinion, opinion.text
        self.signs = signs_of(opinion) if general else {}
        ranked = budget.candidates[best_first(opinion.precision[budget.candidates])]
        par = opinion.precision[budget.reach(ranked)].mean() * text.lengths
        flaws, loose, marked = np.zeros((3, text.n_sentences))
        if "quality" not in without:
            flaws, loose = flaws_of(opinion), looseness_of(opinion, budget)
            if "marks" in opinion.parts:
                marked = _MARKED_VALUE * (opinion.mark_chances(budget) - 0.5)
        flaws -= sum(self.signs.values())
        penalty, faults = _BREAK_EVEN * par + flaws - marked, flaws + loose

        worth = (opinion.matches - penalty) / np.maximum(budget.costs, 1)
        ranked = budget.candidates[best_first(worth[budget.candidates])]
        fitting = ranked[budget.costs[ranked] <= budget.limit]
        size = np.cumsum(budget.costs[fitting]).searchsorted(_POOL_BUDGETS * budget.limit)
        self.pool = pool = np.sort(fitting[: size + _POOL_SENTENCES])
        place = np.full(text.n_sentences + 1, -1)
        place[pool] = np.arange(len(pool))

        loose = loose[pool]
        leans_on = np.where(loose > 0, place[pool - 1], -1)
        cells = _cells(opinion, place, "pairs" not in without)
        self.search = Search(cells, budget.costs[pool], penalty[pool], leans_on, loose)
        self.search.remembers = "redundancy" not in without
        exact, swaps = budget.unit == "sentences", "swaps" not in without
        chosen: list[int] = []
        for _ in range(_MAX_OPENINGS):
            self.search.improve(chosen, budget.limit, exact, swaps)
            # A pronoun in the summary's first sentence has nothing at all to refer to.
            if not chosen or not 0 < loose[min(chosen)] < _LOOSE_OPENING_COST:
                break
            loose[min(chosen)] = _LOOSE_OPENING_COST
        self.search.penalty -= (_BREAK_EVEN - _BREAK_EVEN_TO_FILL) * par[pool]
        if chosen:
            loose[: min(chosen)] = np.where(loose[: min(chosen)], _LOOSE_OPENING_COST, 0)
        density = self.search.improve(chosen, budget.limit, exact, swaps=False)

        self.chosen: list[int] = pool[chosen].tolist()
        cut = [] if "cut" in without else _to_cut(opinion, budget, self.chosen, faults, marked)
        rest = pool[best_first(density)].tolist() + ranked.tolist()
        self.order = np.array(list(dict.fromkeys(self.chosen + cut + rest)))


def _to_cut(
    opinion: Opinion, budget: Budget, chosen: list[int], faults: Array, marked: Array
) -> list[int]:
    """The papers cut the next sentence to what is left: the one whose start adds most, if any."""
    text, words, slots = opinion.text, opinion.text.words, opinion.word_slots
    left = budget.limit - int(budget.costs[chosen].sum())
    taken = np.zeros(text.n_sentences, bool)
    taken[chosen] = True
    overflowing = budget.candidates[(~taken & (budget.costs >= left))[budget.candidates]]
    if not left or not len(overflowing):
        return []
    share = left / np.maximum(budget.costs, left)
    ends = text.starts + (share * text.lengths + 0.5).astype(int)
    kept = np.arange(text.n_words) < ends[text.sentence]
    held = np.bincount(words.unit[taken[text.sentence]], minlength=words.size)[words.unit]
    added = stand_alone(words, slots, _word_values(opinion), text.n_sentences, held, kept)
    gains = added - faults * share + marked
    return [int(overflowing[gains[overflowing].argmax()])]


def _word_values(opinion: Opinion) -> Array:
    is_content = opinion.text.is_content[opinion.word_slots.unit]
    return opinion.word_chances * (1 + CONTENT_BONUS * is_content)


def _cells(opinion: Opinion, place: Array, with_pairs: bool) -> Cells:
    text, slots = opinion.text, opinion.word_slots
    inside = place[text.sentence] >= 0
    unit = text.words.unit[inside]
    values = _word_values(opinion)
    sentence, repeat = place[text.sentence[inside]], text.words.repeat[inside]
    is_pair = np.zeros(len(unit), bool)
    words = Cells(sentence, unit, repeat, slots.starts[unit], slots.sizes[unit], is_pair, values)
    if not with_pairs:
        return words
    inside = place[text.pairs.sentence] >= 0
    used = np.zeros(text.pairs.size, bool)
    used[text.pairs.unit[inside]] = True
    unit = (np.cumsum(used) - 1)[text.pairs.unit[inside]]
    chances, slots = opinion.pair_chances(np.flatnonzero(used))
    places = text.pair_places[text.pairs.first[used]]
    has_content = text.is_content[text.words.unit[np.stack([places, places + 1])]].any(axis=0)
    says_again = (slots.k > 1) & has_content[slots.unit]
    pairs = Cells(
        place[text.pairs.sentence[inside]],
        unit + text.words.size,
        text.pairs.repeat[inside],
        slots.starts[unit] + len(values),
        slots.sizes[unit],
        np.ones(len(unit), bool),
        chances * _PAIR_VALUE - says_again * (1 - chances) * _REPEAT_COST,
    )
    return Cells(*map(np.concatenate, zip(words, pairs, strict=True)))
