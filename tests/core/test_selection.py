"""Candidates, budgets, rankings and the targets that go with them."""

from dataclasses import replace

import numpy as np
import pytest

from sentpick.core.examples import Task
from sentpick.core.parsed import Passage
from sentpick.core.selection import Budget, Ranking
from tests.analysed import document, token

OUTLINE = {"candidate": np.array([True, False, True, True]), "words": np.array([3, 1, 4, 2])}


def test_offsets_follow_repeats_and_survive_a_form_that_is_not_in_the_text():
    tokens = list(map(token, ["ox", "ox", "missing", "tide"]))
    assert Passage("ox ox tide", tokens).offsets() == [0, 3, 5, 6]


def test_candidates_are_prose_unless_labels_count_the_rest():
    def candidates(forms, headings, **fields):
        parsed = document([[[token(form)] for form in forms]], **fields)
        sentences = [
            s._replace(role="heading") if i in headings else s
            for i, s in enumerate(parsed.sentences)
        ]
        return replace(parsed, document=replace(parsed.document, sentences=sentences)).candidates

    assert candidates(["Tides", "*", "Ebb"], {0}) == [False, False, True]
    assert candidates(["Tides", "*"], {0}) == [True, False]
    assert candidates(["Tides", "*", "Ebb"], {0}, labels={"10": [2]}) == [True] * 3


@pytest.mark.parametrize(
    ("limit", "unit", "lead"),
    [(3, "words", [0]), (4, "words", [0, 2]), (99, "words", [0, 2, 3]), (2, "sentences", [0, 2])],
)
def test_lead_takes_candidates_until_the_limit_is_reached(limit, unit, lead):
    assert np.flatnonzero(Budget.of(OUTLINE, limit, unit).lead()).tolist() == lead


@pytest.mark.parametrize(("limit", "summary"), [(1, "x"), (4, "abxy"), (99, "abcmnopxy")])
def test_the_last_sentence_taken_is_the_one_cut(limit, summary):
    words = {0: "abc", 2: "mnop", 3: "xy"}
    assert Budget.of(OUTLINE, limit, "words").cut(np.array([3, 0, 2]), words) == list(summary)


def test_near_ties_go_to_the_earlier_sentence_and_what_does_not_fit_is_passed_over():
    scores = np.array([0.3, 9, 0.1 + 0.2, 0])
    ranking = Ranking.by_score(scores, Budget.of(OUTLINE, 5, "words"), lambda index: [])
    assert (ranking.order.tolist(), ranking.chosen) == ([0, 2, 3], [0, 3])


def tables(precision, candidate=None):
    size = len(precision)
    return {
        "outline": {"candidate": np.array(candidate or [True] * size), "words": np.ones(size, int)},
        "gold": {"penalized_precision": np.array(precision, float), "budget": np.array([7])},
    }


@pytest.mark.parametrize(
    ("rate", "n_sentences", "size"), [(10, 4, 1), (10, 14, 1), (10, 25, 3), (30, 15, 5), (50, 5, 3)]
)
def test_a_rate_rounds_halves_up_and_takes_at_least_one(rate, n_sentences, size):
    example = Task(str(rate), derived=True).example(tables(range(n_sentences)))
    assert example.target.tolist() == [False] * (n_sentences - size) + [True] * size
    assert example.budget.limit == size


def test_only_candidates_are_marked_or_set_the_scale():
    given = tables([0.2, 0.9, 0.4, 0.3], OUTLINE["candidate"].tolist())
    assert Task("10", derived=True).example(given).target.tolist() == [False, False, True, False]
    assert Task().example(given).target[[0, 2, 3]] == pytest.approx([0, 1, 0.5])


def test_equal_precisions_give_a_target_of_zero():
    assert Task().example(tables([0.4, 0.4])).target.tolist() == [0, 0]


def test_a_fixed_length_replaces_the_references():
    assert [Task(words=n).example(tables([0])).budget.limit for n in (None, 100)] == [7, 100]


def test_a_document_without_the_label_set_is_no_example():
    assert Task("human").example(tables([0.4])) is None


def test_random_ties_shuffle_equal_scores_and_no_others():
    budget = Budget(np.array([0, 1, 2, 4]), np.ones(5, int), 2, "sentences")
    ranking = Ranking.by_score(np.array([1, 1, 2, 9, 1.0]), budget, print)
    drawn = [ranking.with_random_ties(budget, np.random.default_rng(seed)) for seed in range(30)]
    assert {tuple(each.chosen) for each in drawn} == {(2, 0), (2, 1), (2, 4)}
    assert all(sorted(each.order) == [0, 1, 2, 4] for each in drawn)
