import numpy as np

from sentpick.core.examples import Example
from sentpick.core.selection import Budget
from sentpick.workflow.experiments.position import position_accuracies


def document(marked):
    """Ten sentences, one in each bin of Posd."""
    bins = np.zeros((10, 9), int)
    bins[:, 0] = np.arange(10)[::-1]
    budget = Budget(np.arange(10), np.ones(10, int), 1, "sentences")
    return Example({"hirao": {"bins": bins}}, budget, np.arange(10) == marked)


def accuracies(**marks):
    genres = {g: [(str(n), document(at)) for n, at in enumerate(marks[g])] for g in marks}
    return [(row["accuracy"], row["chance"]) for row in position_accuracies("10", genres)]


def test_each_genre_learns_its_own_position():
    assert accuracies(news=[0] * 3, editorial=[9] * 3) == [(100, 10)] * 6


def test_a_document_does_not_see_its_own_marks():
    assert accuracies(scattered=[7, 5, 3]) == [(0, 10)] * 3
