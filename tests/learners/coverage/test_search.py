from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentpick.learners.coverage.chances import Chances, slots_for
from sentpick.learners.coverage.groups import Groups
from sentpick.learners.coverage.search import CandidatePool, Search
from sentpick.learners.coverage.texts import Units
from sentpick.learners.coverage.weights import Weights

TEXTS = st.lists(st.lists(st.integers(0, 7), min_size=1, max_size=6), min_size=1, max_size=7)


def units_of(*texts):
    sentences = [sentence for text in texts for sentence in text]
    keys = np.array([word for sentence in sentences for word in sentence])
    lengths, sizes = (np.array(list(map(len, each))) for each in (sentences, texts))
    return Units(keys, Groups(lengths).of, Groups(sizes).of)


class Problem:
    """A search over random values, beside its objective written out plainly."""

    def __init__(self, sentences, seed, limit=10):
        generator, n, units = np.random.default_rng(seed), len(sentences), units_of(sentences)
        self.sentences, slots = sentences, slots_for(units.count, 0.1)
        occurrences = units.unit, units.sentence, units.unit, units.repeat
        values = generator.random(len(slots.of))
        self.chances = Chances(slots, values, units.keys, units.count > 0, *occurrences)
        dangling = generator.random(n) * (generator.random(n) < 0.4) * (np.arange(n) > 0)
        self.pool = CandidatePool(
            Groups(np.array([n])),
            np.array(list(map(len, sentences))),
            generator.random(n) / 2,
            np.where(dangling > 0, np.arange(n) - 1, -1),
            dangling,
            np.array([limit]),
            np.array([False]),
        )
        self.search = Search(self.pool, self.chances, None, Weights(redundancy=1))

    def solve(self, swap_rounds):
        self.search.improve(np.array([True]), swap_rounds)
        return np.flatnonzero(self.search.turn).tolist()

    def overlap(self, chosen):
        counts = Counter(word for index in chosen for word in self.sentences[index])
        slots, values, keys, *_ = self.chances
        each = zip(keys[slots.of], slots.ranks, values, strict=True)
        return sum(value for word, earlier, value in each if counts[word] > earlier)

    def worth(self, chosen):
        losses = (
            self.pool.penalty[i] + self.pool.dangling[i] * (i - 1 not in chosen) for i in chosen
        )
        return self.overlap(chosen) - sum(losses)


@given(st.lists(TEXTS, min_size=1, max_size=3))
def test_units_count_and_locate_as_plain_loops_do(texts):
    units = units_of(*texts)
    words = [(word, n) for n, text in enumerate(texts) for sentence in text for word in sentence]
    listed = list(zip(units.keys, units.document, strict=True))
    assert dict(zip(listed, units.count, strict=True)) == Counter(words)
    assert units.first.tolist() == list(map(words.index, listed))
    sentences = [sentence for text in texts for sentence in text]
    assert units.repeat.tolist() == [s[:at].count(w) for s in sentences for at, w in enumerate(s)]


@given(TEXTS, st.integers(0, 99))
def test_a_sentence_alone_matches_each_word_up_to_its_count(sentences, seed):
    problem = Problem(sentences, seed)
    expected = [problem.overlap([index]) for index in range(len(sentences))]
    assert problem.chances.alone(len(sentences)) == pytest.approx(expected)


@given(TEXTS, st.integers(0, 99), st.integers(1, 15), st.sampled_from([0, 4]))
def test_gains_are_the_change_in_the_plain_objective(sentences, seed, limit, swap_rounds):
    problem = Problem(sentences, seed, limit)
    chosen = problem.solve(swap_rounds)
    assert problem.pool.costs[chosen].sum() <= limit
    gains = problem.search.gains(problem.search.turn == 0)
    for index in set(range(len(sentences))) - set(chosen):
        assert gains[index] == pytest.approx(
            problem.worth([*chosen, index]) - problem.worth(chosen)
        )


def test_the_search_comes_near_to_an_exhaustive_one_and_swaps_never_lose():
    shares = []
    for seed in range(40):
        generator = np.random.default_rng(seed)
        sentences = [
            generator.integers(20, size=generator.integers(3, 9)).tolist() for _ in range(8)
        ]
        problem = Problem(sentences, seed, 16)
        worths = [problem.worth(Problem(sentences, seed, 16).solve(rounds)) for rounds in (0, 4)]
        subsets = (list(s) for size in range(1, 6) for s in combinations(range(8), size))
        best = max(problem.worth(s) for s in subsets if problem.pool.costs[s].sum() <= 16)
        assert worths[0] <= worths[1] + 1e-9 <= best + 2e-9
        shares.append(np.array(worths) / best)
    greedy, swapped = np.mean(shares, axis=0)
    assert 0.9 < greedy < swapped
    assert swapped > 0.95
