from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentpick.learners.muse import Muse, average_pairs, perturb_weights, scale_to_unit_sum
from sentpick.learners.muse.recall import MeanRecall
from tests.learners.regression_cases import overlap_table, random_document


def plain_recall(X, documents, weights):
    recalls = []
    scores = iter((X @ weights).round(9))
    for sentences, references, budget in documents:
        ranked = sorted(((next(scores), words) for words in sentences), key=lambda pair: -pair[0])
        summary = [word for _, words in ranked for word in words][:budget]
        counts = Counter(token for word in summary for token in word)
        matches = sum((counts & Counter(reference)).total() for reference in references)
        recalls.append(matches / sum(map(len, references)))
    return np.mean(recalls)


def assert_bulk_equals_plain(X, documents, population):
    fitness = MeanRecall(X, [overlap_table(*document) for document in documents])
    expected = [plain_recall(X, documents, weights) for weights in population]
    np.testing.assert_allclose(fitness(population), expected, rtol=1e-12)


@given(
    seed=st.integers(0, 2**32),
    shapes=st.lists(
        st.tuples(st.integers(1, 70), st.integers(0, 90), st.integers(1, 4)), min_size=1, max_size=4
    ),
    spread=st.sampled_from([1, 0.05, 0]),
    scale=st.sampled_from([1, 1e-9, 2.0**30]),
    coarse=st.booleans(),
)
def test_bulk_recall_equals_a_plain_loop(seed, shapes, spread, scale, coarse):
    rng = np.random.default_rng(seed)
    documents = [random_document(rng, *shape) for shape in shapes]
    X = rng.random((sum(shape[0] for shape in shapes), 4))
    population = scale * (rng.normal(size=4) + spread * rng.normal(size=(12, 4)))
    assert_bulk_equals_plain(X.round() if coarse else X, documents, population)


@pytest.mark.parametrize("n_in_reference", [3, 127, 128, 300])
def test_large_counts_do_not_overflow(n_in_reference):
    sentences = [[[0]] * length for length in (256, 1, 100, 127, 127, 29)]
    documents = [(sentences, [[0] * n_in_reference + [1]] * 3, budget) for budget in (256, 513)]
    assert_bulk_equals_plain(np.vstack([np.eye(6)] * 2), documents, np.eye(6))


def test_overlaps_must_describe_the_rows():
    overlap = overlap_table(*random_document(np.random.default_rng(0), 3, 5))
    with pytest.raises(ValueError, match="3 sentences, but X has 4"):
        MeanRecall(np.zeros((4, 2)), [overlap])


def test_the_search_finds_the_telling_feature_and_stops_three_generations_after_its_last_gain():
    rng = np.random.default_rng(0)
    X = rng.random((300, 8))
    documents = [
        ([[[row]] * 3 for row in range(15)], [np.argsort(rows[:, 2])[-3:].tolist()], 9)
        for rows in np.split(X, 20)
    ]
    overlaps = [overlap_table(*document) for document in documents]
    model = Muse().fit_summaries(X, overlaps)
    assert model.coef_.argmax() == 2
    assert model.coef_.sum() == pytest.approx(1)
    assert model.history_[-1] == pytest.approx(plain_recall(X, documents, model.coef_))
    assert model.history_[-1] > 0.9
    gains = "".join(
        "+" if gain > 0 else "0" if gain == 0 else "-" for gain in np.diff(model.history_)
    )
    assert gains.endswith("+000")
    assert gains.count("000") == 1
    assert "-" not in gains


def test_a_vector_that_sums_to_zero_is_redrawn():
    vectors = scale_to_unit_sum(np.random.default_rng(0), np.array([[1, -1 + 1e-7], [-1, -3]]))
    np.testing.assert_allclose(vectors.sum(axis=1), 1)
    assert np.abs(vectors[0]).max() < 1e3
    assert vectors[1].tolist() == [0.25, 0.75]


def test_four_children_in_five_average_two_parents():
    children = average_pairs(np.random.default_rng(0), np.eye(3), 5000)
    assert set(children.ravel()) == {0, 0.5, 1}
    assert (children.max(axis=1) == 0.5).mean() == pytest.approx(0.8, abs=0.02)


def test_three_weights_in_a_hundred_change_by_up_to_three_tenths():
    children = perturb_weights(np.random.default_rng(0), np.full((2000, 20), 0.05))
    np.testing.assert_allclose(children.sum(axis=1), 1)
    changes = children / np.median(children, axis=1, keepdims=True) - 1
    assert (changes != 0).mean() == pytest.approx(0.03, abs=0.003)
    assert (changes.min(), changes.max()) == pytest.approx((-0.3, 0.3), abs=0.005)
