"""Sets the search its task: which sentences compete, and what each gains and loses."""

from collections.abc import Collection

import numpy as np

from sentpick.arrays import Array, best_first
from sentpick.features._wording import Mark
from sentpick.learners.coverage.opinion import Opinion
from sentpick.learners.coverage.search import Cells, Search
from sentpick.selection import Budget

# All of these are in expected matching words.
P = dict(
    pair=0.4,
    content=0.2,
    word=0.45,
    sentence=0.3,
    fragment=1.5,
    loose=0.6,
    pool=8,
    opening=3.0,
    marks=2.0,
)
CONTENT_BONUS = 0.2
_MIN_POOL = 30
_MIN_WORDS = 6
_MAX_OPENINGS = 3


class Choice:
    """`pool` lists the sentences that compete; the search numbers them by their place in it."""

    def __init__(self, opinion: Opinion, budget: Budget, without: Collection[str]) -> None:
        self.opinion, text = opinion, opinion.text
        ranked = budget.candidates[best_first(opinion.precision[budget.candidates])]
        # F gains from a word only if its chance of matching is over half of F.
        word_cost = P["word"] * opinion.precision[budget.reach(ranked)].mean()
        flaws = np.zeros(text.n_sentences) if "quality" in without else _flaws(opinion)
        penalty = word_cost * text.lengths + flaws
        if "marks" in opinion.parts:
            penalty -= P["marks"] * (opinion.mark_chances(budget) - 0.5)

        worth = (opinion.matches - penalty) / np.maximum(budget.costs, 1)
        ranked = budget.candidates[best_first(worth[budget.candidates])]
        fitting = ranked[budget.costs[ranked] <= budget.limit]
        size = (
            np.searchsorted(np.cumsum(budget.costs[fitting]), P["pool"] * budget.limit) + _MIN_POOL
        )
        self.pool = pool = np.sort(fitting[:size])
        place = np.full(text.n_sentences + 1, -1)
        place[pool] = np.arange(len(pool))

        loose = np.zeros(len(pool)) if "quality" in without else _looseness(opinion, budget)[pool]
        leans_on = np.where(loose > 0, place[pool - 1], -1)
        cells = _cells(opinion, place, "pairs" not in without)
        self.search = Search(cells, budget.costs[pool], penalty[pool], leans_on, loose)
        exact = budget.unit == "sentences"
        for _ in range(_MAX_OPENINGS):
            chosen, density = self.search.choose(budget.limit, exact, "swaps" not in without)
            # A pronoun in the very first sentence has nothing at all to refer to.
            if not chosen or not 0 < loose[min(chosen)] < P["opening"]:
                break
            loose[min(chosen)] = P["opening"]
        self.chosen: list[int] = pool[chosen].tolist()
        rest = pool[best_first(density)]
        merged = np.concatenate([pool[chosen], rest, ranked])
        self.order = merged[np.sort(np.unique(merged, return_index=True)[1])]


def _flaws(opinion: Opinion) -> Array:
    """What a sentence loses for being a heading, a caption, a fragment or a crumb."""
    marks, lengths = opinion.text.marks, opinion.text.lengths
    flaws = P["sentence"] + np.maximum(0, _MIN_WORDS - lengths) * 0.5
    flaws += (marks & Mark.CAPTION.value > 0) * (1 + 0.3 * lengths)
    for mark in (Mark.UNFINISHED, Mark.BROKEN):
        has = marks & mark.value > 0
        # Where most of the text is written that way, it is the style and not a fault.
        flaws += (
            has
            * P["fragment"]
            * (1 + 0.04 * lengths)
            * max(0, 1 - 1.5 * (has @ lengths) / max(lengths.sum(), 1))
        )
    return flaws


def _looseness(opinion: Opinion, budget: Budget) -> Array:
    """What a sentence loses when the one that it refers back to is not in the summary."""
    marks = opinion.text.marks
    loose = (marks & Mark.REFERS_BACK.value > 0) + 0.5 * (marks & Mark.CONTINUES.value > 0)
    loose[budget.candidates[0]] = 0
    return loose * P["loose"]


def _cells(opinion: Opinion, place: Array, with_pairs: bool) -> Cells:
    text, slots = opinion.text, opinion.word_slots
    inside = place[text.sentence] >= 0
    unit = text.words.unit[inside]
    values = opinion.word_chances * (1 + CONTENT_BONUS * text.is_content[slots.unit])
    sentence, repeat = place[text.sentence[inside]], text.words.repeat[inside]
    words = Cells(sentence, unit, repeat, slots.starts[unit], slots.sizes[unit], values)
    if not with_pairs:
        return words
    inside = place[text.pairs.sentence] >= 0
    used = np.zeros(text.pairs.size, bool)
    used[text.pairs.unit[inside]] = True
    unit = (np.cumsum(used) - 1)[text.pairs.unit[inside]]
    chances, slots = opinion.pair_chances(np.flatnonzero(used))
    pairs = Cells(
        place[text.pairs.sentence[inside]],
        unit + text.words.size,
        text.pairs.repeat[inside],
        slots.starts[unit] + len(values),
        slots.sizes[unit],
        chances * P["pair"],
    )
    return Cells(*map(np.concatenate, zip(words, pairs, strict=True)))
