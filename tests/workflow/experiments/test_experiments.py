"""The genre experiment and the stepwise study, on invented documents."""

import random
from collections import Counter

import numpy as np
import pytest

from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry
from sentpick.core.selection import Budget
from sentpick.features import extract_tables, muse
from sentpick.models.rankers import make_ranker
from sentpick.workflow.experiments.aic import stepwise_study
from sentpick.workflow.experiments.genres import (
    cross_genre_accuracies,
    effective_features,
    large_genres,
)
from tests.analysed import document, token

MARKED_SENTENCE = {"essay": 3, "news": 0}


@pytest.fixture(scope="module")
def corpus():
    """The genres differ only in where the marked sentence stands."""
    entries, examples = [], []
    for genre, marked in MARKED_SENTENCE.items():
        parsed = document(
            [[[token("tide")]] * 4],
            references=[[[token("tide")]]],
            genre=genre,
            labels={"human": [marked]},
        )
        for number in range(6):
            entries.append(Entry(f"{genre}{number}", genre, f"{genre}{number}"))
            tables = extract_tables(parsed, ["outline", "gold", "hirao"])
            examples.append(Task("human").example(tables))
    return entries, examples


def svm():
    return make_ranker("svm", ["hirao"], {}, seed=0)


def test_small_genres_are_skipped_with_a_notice_and_copies_count_once(corpus, caplog):
    entries, examples = corpus
    with_copy = [entries[0]._replace(digest=entries[1].digest), *entries[1:]]
    assert list(large_genres(with_copy, examples, 6)) == ["news"]
    assert "skips: essay (5)" in caplog.text


def test_a_model_succeeds_on_its_own_genre_only(corpus):
    rows = list(cross_genre_accuracies(svm(), large_genres(*corpus, 6), 4, 2, repeats=3, seed=0))
    assert Counter((row["train_genre"], row["test_genre"], row["accuracy"]) for row in rows) == {
        (train, test, 100 * (train == test)): 3 * 2
        for train in MARKED_SENTENCE
        for test in MARKED_SENTENCE
    }


def test_draws_follow_the_seed_and_never_test_a_training_document(corpus, monkeypatch):
    ranker, trained = svm(), []
    ids = {id(example): entry.id for entry, example in zip(*corpus, strict=True)}
    fit = ranker.fit

    def recording_fit(examples):
        trained[:] = [ids[id(example)] for example in examples]
        fit(examples)

    monkeypatch.setattr(ranker, "fit", recording_fit)

    def tested(seed):
        for row in cross_genre_accuracies(ranker, large_genres(*corpus, 6), 4, 2, 2, seed):
            assert len(trained) == 4
            assert row["document"] not in trained
            yield row["document"]

    assert list(tested(0)) == list(tested(0)) != list(tested(1))


def test_effective_features_name_the_extreme_weights(corpus):
    ranker = svm()
    rows = list(effective_features(ranker, {"news": large_genres(*corpus, 6)["news"]}))
    single, pairs = ranker.learner.weights_, ranker.learner.pair_weights_
    ranked = np.sort([*single, *pairs[np.triu_indices(len(single), 1)]])
    assert [row["weight"] for row in rows] == pytest.approx([*ranked[:-11:-1], *ranked[:10]])
    for row in rows:
        at = tuple(map(ranker.column_names.index, row["feature"].split(" ∧ ")))
        assert row["weight"] == pytest.approx(single[at] if len(at) == 1 else pairs[at])
    assert rows[0]["feature"] == "Lead"


def test_the_stepwise_study_names_what_it_keeps_and_drops():
    generator = random.Random(0)
    values = np.array([[generator.random() for _ in muse.COLUMNS] for _ in range(300)])
    values[:2] = [[0], [1]]  # so that scaling changes nothing
    values[:, 1] = 1 - values[:, 0]
    target = 0.5 + 2 * values[:, 3] + [generator.gauss(0, 0.01) for _ in values]
    budget = Budget(np.arange(300), np.ones(300, int), 10, "words")
    study = stepwise_study([Example({"muse": {"values": values}}, budget, target)], ["muse"])

    estimates = {row["feature"]: row["estimate"] for row in study["coefficients"]}
    assert (estimates.pop("(intercept)"), estimates["LEN_W"]) == pytest.approx((0.5, 2), abs=0.02)
    assert study["aliased"] == ["POS_L"]
    dropped = [step["feature"] for step in study["path"]]
    assert sorted([*estimates, *dropped, "POS_L"]) == sorted(muse.COLUMNS)
    assert len(dropped) > 15
    assert (np.diff([study["start_aic"], *(step["aic"] for step in study["path"])]) < 0).all()
