from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import Ridge

from sentpick.core.document import Document
from sentpick.core.examples import Task
from sentpick.learners.coverage import Coverage, batches, cues, optimiser, unit_inputs
from sentpick.learners.coverage.network import Inputs, logits, sigmoid
from sentpick.learners.coverage.optimiser import Design, Sample, fit_network
from sentpick.learners.coverage.targets import Targets
from sentpick.learners.coverage.texts import TextBatch
from tests.learners.coverage.cases import articles, examples_of, fitted, planted


def test_the_network_recovers_probabilities_that_no_line_can(monkeypatch):
    monkeypatch.setattr(optimiser, "_SHUFFLED_VALUES", 20_000)  # so that it streams
    generator = np.random.default_rng(0)
    X = generator.normal(size=(100_000, 3))
    chance = sigmoid(2 * X[:, 0] * X[:, 1])
    y = (generator.random(len(X)) < chance).astype(float)
    samples = [Sample(X[n::10], y[n::10], np.full(10_000, 3)) for n in range(10)]
    network = fit_network(["a", "b", "c"], samples, Design(8, 600, 0.01), generator)

    def predict(rows):
        return logits(network, Inputs(dict(zip("cba", rows.T[::-1], strict=True))))

    assert np.abs(sigmoid(predict(X)) - chance).mean() < 0.04
    assert predict(np.full((1, 3), 1e9)) == pytest.approx(predict(X.max(axis=0)[None]))


def test_cues_are_ridge_regression_without_each_fold():
    generator, design = np.random.default_rng(0), cues.CueDesign(2, 6)
    counts, y, scale = generator.poisson(0.7, (2, 40, 6)), *generator.random((2, 2, 40))
    for fold in (0, 1):
        rows, columns = (
            np.repeat(at, counts[fold][counts[fold] > 0]) for at in counts[fold].nonzero()
        )
        design.add(fold, [(rows, columns)], scale[fold], y[fold][:, None])
    weights = cues.fit_cues(design, 0, np.zeros(6), np.ones((6, 3), bool))
    for column, folds in enumerate([[1], [0], [0, 1]]):
        X = np.vstack((counts * scale[:, :, None])[folds])
        expected = Ridge(cues._RIDGE, fit_intercept=False).fit(X, y[folds].ravel()).coef_
        assert weights[:, column] == pytest.approx(expected)


def test_cues_do_not_amplify_noise_in_the_last_bit():
    generator = np.random.default_rng(0)
    entries = [(np.repeat(np.arange(3000), 20), generator.zipf(1.2, 60_000) % 2000)]
    y, weights = generator.normal(size=(3000, 1)), []
    for targets in (y, np.nextafter(y, generator.normal(size=y.shape))):
        design = cues.CueDesign(1, 2000)
        design.add(0, entries, np.full(3000, 0.2), targets)
        weights.append(cues.fit_cues(design, 0, np.zeros(2000), np.ones((2000, 2), bool)))
    assert np.abs(weights[0] - weights[1]).max() < 1e-12  # 1e-16, and room for sums of thousands


@pytest.mark.parametrize(
    ("gold", "task"),
    [
        (["summaries"], Task()),
        (["labels"], Task("key")),
        (["summaries", "labels"], Task()),
        (["summaries"], Task("10", derived=True)),
    ],
)
def test_learns_a_cue_from_summaries_labels_or_both(gold, task):
    documents, places = zip(*(planted(number, *gold) for number in range(50)), strict=True)
    examples = examples_of(documents, task)
    rankings = fitted(examples[:40]).rank_all(examples[40:])
    assert [ranking.chosen for ranking in rankings] == [[place] for place in places[40:]]
    assert "Verdict" in " ".join(rankings[0].reasons(places[40]))


def same_state(first, second):
    return all(np.array_equal(array, second.state[name]) for name, array in first.state.items())


def test_on_labels_alone_the_summaries_change_nothing():
    documents = [planted(number, "summaries", "labels")[0] for number in range(12)]
    altered = [replace(document, summaries=["Aside."]) for document in documents]
    both = [examples_of(each, Task("key")) for each in (documents, altered)]
    assert same_state(*(fitted(examples, labels_only=True) for examples in both))
    assert not same_state(*map(fitted, both))


def test_training_is_repeatable_and_leaves_its_starting_point_alone(monkeypatch):
    examples = examples_of(articles(24))
    first, later = fitted(examples), Coverage()
    later.state = first.state
    later.fit(examples[:5])
    assert not same_state(first, later)
    monkeypatch.setattr(batches, "_MAX_KEPT_WORDS", 0)  # as a large corpus is streamed
    assert same_state(first, fitted(examples))


def test_noise_in_the_last_bit_of_the_inputs_moves_no_score(monkeypatch):
    """Another processor's matrix products differ by as much."""
    examples, matrix, generator = examples_of(articles(60)), Inputs.matrix, np.random.default_rng(0)

    def noisy(*arguments):
        X = matrix(*arguments)
        return np.nextafter(X, X + generator.integers(-1, 2, X.shape))

    plain = fitted(examples[:50]).rank_all(examples[50:])
    monkeypatch.setattr(Inputs, "matrix", noisy)
    for before, after in zip(plain, fitted(examples[:50]).rank_all(examples[50:]), strict=True):
        assert after.order.tolist() == before.order.tolist()
        assert after.scores == pytest.approx(before.scores, abs=1.1e-6)  # rounded to six places


def test_a_model_outlives_a_new_input_and_can_go_on_to_learn_it(monkeypatch):
    examples, inputs = examples_of(articles(12)), unit_inputs.word_inputs
    ranker = fitted(examples)
    before = ranker.rank(examples[0]).scores

    def with_another(context, salience):
        return {"another": context.texts.words.keys % 2, **inputs(context, salience)}

    monkeypatch.setattr(unit_inputs, "word_inputs", with_another)
    assert ranker.rank(examples[0]).scores.tolist() == before.tolist()
    ranker.fit(examples)
    assert "another" in ranker.state["summary/words/inputs"]


@pytest.mark.parametrize("part", ["lexicon", "salience", "pairs", "quality", "redundancy", "cut"])
def test_each_part_can_be_left_out_and_is_missed(part):
    examples = examples_of(articles(20))
    whole, less = (fitted(examples, without=parts).rank_all(examples) for parts in ([], [part]))
    assert [r.order.tolist() for r in whole] != [r.order.tolist() for r in less]


@pytest.mark.parametrize("sentences", [["Rain."], ["…", "!"], ["It is.", "So it is."]])
@pytest.mark.parametrize("query", ["", "rain"])
def test_trains_on_one_degenerate_document(sentences, query):
    document = Document.from_paragraphs("a", [sentences], summaries=["Rain."], query=query)
    (example,) = examples_of([document])
    assert np.isfinite(fitted([example]).rank(example).scores).all()


def test_the_outcome_is_rouge_1_plus_rouge_2_of_the_chosen_sentences():
    sentences = ["The ferry left the quay.", "Gulls circle.", "The ferry sank."]
    document = Document.from_paragraphs("a", [sentences], summaries=["The ferry left at noon."])
    examples = examples_of([document])
    targets = Targets(examples, TextBatch([examples[0].tables["units"]]))
    # Three words and two pairs are shared, between eight words and five.
    assert targets.outcome(np.array([0, 2])) == pytest.approx([2 * (3 + 2) / (8 + 5)])
