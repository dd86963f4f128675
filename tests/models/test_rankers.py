"""The contracts of learners and feature families, and what a learner is given."""

import sys
from dataclasses import dataclass
from types import ModuleType

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.tree import DecisionTreeRegressor

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry
from sentpick.core.selection import Budget
from sentpick.features import extract_tables, feature_family
from sentpick.models.model import Model, Recipe
from sentpick.models.rankers import FeatureRanker, diagnostics_of, make_ranker
from sentpick.text.parsing import Analysis, parse
from tests.invented import records
from tests.workflow.project import documented_blocks


@pytest.fixture(scope="module")
def examples():
    documents = [
        Document.from_paragraphs(r["id"], [r["sentences"]], summaries=r["summaries"])
        for r in records(8)
    ]
    names = ["outline", "gold", "muse", "hirao"]
    return [Task().example(extract_tables(parse(d, Analysis()), names)) for d in documents]


@pytest.fixture
def install(monkeypatch):
    def install(name, code="", **members):
        module = ModuleType(f"sentpick.{name}")
        monkeypatch.setitem(sys.modules, module.__name__, module)
        vars(module).update(members)
        exec(code, vars(module))

    return install


def example_of(values, marks):
    outline = {"candidate": np.ones(len(values), bool), "words": np.ones(len(values), int)}
    tables = {"outline": outline, "mine": {"values": np.array(values, float)}}
    return Example(tables, Budget.of(outline, int(sum(marks)), "sentences"), np.array(marks, bool))


def saved_and_loaded(recipe, examples, folder):
    Model.fit(recipe, "a", [Entry("a", "", "0")], examples).save(folder / "a.model")
    return Model.load(folder / "a.model").ranker


@pytest.mark.parametrize(
    ("name", "message"),
    [
        *[(name, "read from the references") for name in ("gold", "overlap", "reference_units")],
        *[(name, "not a feature family") for name in ("outline", "units", "bins", "targets")],
        ("nothing", "unknown feature family"),
    ],
)
def test_only_a_feature_family_may_be_a_feature(name, message):
    with pytest.raises(InputError, match=message):
        feature_family(name)


def test_a_learner_that_lacks_a_method_is_refused(install):
    install("learners.mine", LEARNER=dataclass(type("Mine", (), {"fit": None})))
    with pytest.raises(InputError, match="fit, predict and contributions"):
        make_ranker("mine", ["muse"], {}, 0)


@pytest.mark.parametrize("method", ["svm", "c45", "c50"])
def test_a_classifier_tells_a_large_share_from_a_small_one(install, tmp_path, method):
    install("features.mine", COLUMNS={"SHARE": "share of digits"}, extract=print)
    training = [example_of([[0.25], [0.75], [0.22]], [0, 1, 0])] * 20
    ranker = saved_and_loaded(Recipe(method, ["mine"]), training, tmp_path)
    ranking = ranker.rank(example_of([[0.21], [0.28], [0.79]], [0, 0, 1]))
    assert ranking.chosen == [2]
    assert "share of digits of" in ranking.reasons(2)[0]


def test_real_columns_become_tenths_and_bits_stay_bits(install):
    install("features.mine", COLUMNS={"SHARE": "", "BIT": "", "COUNT": ""}, extract=print)
    ranker = make_ranker("svm", ["mine"], {}, 0)
    ranker.fit([example_of([[0.2, 1, 10], [0.75, 0, 30]], [0, 1])])
    tested = example_of([[0.75, 1, 15], [1, 0, 99], [0, 0, -5]], [1, 0, 0])
    names = np.array(ranker.column_names)
    assert [names[row].tolist() for row in ranker.matrix(tested.tables, tested.budget)] == [
        ["BIT", "0.7≤SHARE<0.8", "0.2≤COUNT<0.3"],
        ["0.9≤SHARE≤1.0", "0.9≤COUNT≤1.0"],
        ["0.0≤SHARE<0.1", "0.0≤COUNT<0.1"],
    ]


def test_a_real_family_leaves_hiraos_bits_as_they_are(examples):
    alone, mixed = (make_ranker("svm", f, {}, 0) for f in (["hirao"], ["hirao", "muse.LEN_W"]))
    bits, more = (ranker.fit_features(examples)[0] for ranker in (alone, mixed))
    assert more.dtype == bool
    assert (more[:, :-10] == bits).all()
    assert (more[:, -10:].sum(axis=1) == 1).all()


@pytest.mark.parametrize("attribute", ["estimator_", "estimator"])
def test_a_learner_that_keeps_an_estimator_is_told_what_to_do(examples, attribute):
    @dataclass
    class Wrapper:
        def fit(self, X, y, groups):
            self.n_rows = len(X)
            setattr(self, attribute, Ridge().fit(X, y))

        def predict(self, X):
            return getattr(self, attribute).predict(X)

    with pytest.raises(InputError, match=rf"Wrapper\.{attribute} holds a Ridge.*self\.coef_ = "):
        FeatureRanker(Wrapper(), ["muse"]).fit(examples)


@pytest.mark.parametrize(
    ("block", "estimator"), [(0, Ridge()), (1, DecisionTreeRegressor(max_depth=4, random_state=0))]
)
def test_the_documented_wrappers_score_as_their_estimators_do(
    install, examples, tmp_path, block, estimator
):
    install("learners.mine", documented_blocks("A learner")[block])
    ranker = saved_and_loaded(Recipe("mine", ["muse"]), examples[1:], tmp_path)
    estimator.fit(*make_ranker("lm", ["muse"], {}, 0).fit_features(examples[1:]))
    ranking = ranker.rank(examples[0])
    expected = estimator.predict(ranker.matrix(examples[0].tables, examples[0].budget))
    np.testing.assert_allclose(ranking.scores, expected, atol=1e-9)  # scores have 9 decimals
    assert "on the score" in ranking.reasons(ranking.order[0])[0]


@pytest.mark.parametrize("method", ["c45", "c50", "cart"])
@pytest.mark.parametrize("telling", [False, True])
def test_a_tree_says_when_it_is_one_leaf(install, tmp_path, method, telling):
    install("features.mine", COLUMNS={"BIT": ""}, extract=print)
    training = [example_of([[telling], [0], [0]], [1, 0, 0])] * 20
    ranker = saved_and_loaded(Recipe(method, ["mine"]), training, tmp_path)
    assert diagnostics_of(ranker) == {"single_leaf": not telling}


def test_the_controls_take_the_longest_and_draw_by_lot(examples):
    lengths = examples[0].tables["outline"]["words"]
    order = Recipe("longest").ranker().rank(examples[0]).order
    assert lengths[order].tolist() == sorted(lengths, reverse=True)

    def firsts(seed, documents):
        return [r.order[0] for r in Recipe("random", seed=seed).ranker().rank_all(documents)]

    assert firsts(0, examples) == firsts(0, examples[::-1])[::-1] != firsts(1, examples)
    assert len(set(firsts(0, examples))) > 3
