import numpy as np
import pytest
import yaml

from sentpick.core.errors import InputError
from sentpick.core.storage import write_json, write_tables
from sentpick.workflow import plan as planning
from sentpick.workflow.config import PoolConfig
from sentpick.workflow.files.pool import load_pool
from sentpick.workflow.launch import WORKFLOW
from sentpick.workflow.plan import Plan
from sentpick.workflow.sensitivity import Sensitivity


def open_plan(**changes):
    texts = ((WORKFLOW / "config" / name).read_bytes() for name in ("config.yaml", "open.yaml"))
    defaults, overlay = map(yaml.safe_load, texts)
    return Plan(defaults | overlay | changes)


POOL = [
    {"corpus": "aclsum"},
    {"corpus": "squality"},
    {"corpus": "kyoto_english", "translates": "kyoto"},
    {"corpus": "kyoto"},
    {"corpus": "norsumm"},
]


@pytest.mark.parametrize(
    ("corpus", "model", "sources"),
    [
        ("news", "en", "aclsum squality kyoto_english norsumm"),
        ("xquad_zh", "en", "aclsum squality kyoto_english norsumm"),
        ("norsumm", "without_norsumm", "aclsum squality kyoto_english"),
        ("squality_queries", "without_squality", "aclsum kyoto_english norsumm"),
        ("kyoto", "without_kyoto", "aclsum squality norsumm"),
        ("kyoto_english", "without_kyoto", "aclsum squality norsumm"),
    ],
)
def test_a_corpus_is_tested_by_a_model_that_met_neither_its_texts_nor_their_translations(
    corpus, model, sources
):
    pool = open_plan(pool=POOL, pooled_models={}).pool
    assert pool.model_without(corpus) == model
    assert [source.corpus for source in pool.sources_of(model)] == sources.split()


def test_a_language_may_have_its_own_sources_and_settings():
    own = {"ja": {"corpora": ["kyoto", "norsumm"], "settings": {"weights": {"early": 2}}}}
    plan = open_plan(pool=POOL, pooled_models=own)
    assert [source.corpus for source in plan.pool.sources_of("ja")] == ["kyoto", "norsumm"]
    assert plan.pool_recipe("ja").settings == {"general": True, "weights": {"early": 2}}
    assert plan.pool_recipe("without_kyoto") == plan.pool_recipe("en")
    assert len(plan.pool.sources_of("without_kyoto")) == 3


def test_a_pool_of_queries_alone_is_tested_only_on_queries():
    pool = open_plan(pool=[{"corpus": "xquad_en"}], pooled_models={}).pool
    assert [pool.model_without(name) for name in ("news", "qmsum_queries")] == [None, "en"]


def test_labels_alone_train_the_like_for_like_cell():
    cells = open_plan().cells
    assert cells["news/hirao/coverage/30.labels_only"].recipe.settings == {"labels_only": True}
    assert cells["news/hirao/coverage/30"].recipe.settings == {}


def test_the_japanese_model_borrows_the_other_original_texts():
    sources = open_plan(pool=POOL, pooled_models={}).pool.sources_of("ja")
    assert [source.corpus for source in sources] == ["kyoto", "aclsum", "squality", "norsumm"]


def test_every_open_corpus_tests_the_shipped_recipe():
    plan = open_plan()
    assert {cell.corpus for cell in plan.cells_of("transfer")} == set(plan.corpora)
    assert plan.models_of(plan.cells["multiling2015/dlikman/lm/muse"]) == [
        "results/open/models/news/dlikman/lm/muse/all.model"
    ]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"pool": [{"corpus": "news"}]}, "news is for evaluation only"),
        ({"feature_sets": {"x": ["muse", "gold"]}}, "'gold' is read from the references"),
        ({"feature_sets": {"x": ["outline.words"]}}, "'outline' is not a feature family"),
        ({"pool": [{"corpus": "gum", "splits": ["test"]}]}, "gum has no split 'test'"),
        ({"pool": [{"corpus": "kyoto"}]}, "pooled_models.ja: gum is not in the pool"),
        ({"feature_sets": {"x": []}}, "a feature set is empty"),
        ({"corpora": [{"name": "norsumm"}]}, "no document has the split 'train'"),
        ({"corpora": [{"name": "gum", "studies": ["queries"]}]}, "needs documents with a field"),
        ({"corpora": [{"name": "gum", "train_on": "gum"}]}, "must be another corpus"),
        ({"corpora": [{"name": "gum", "systems": {"lm": "a"}}]}, "has the name of a method"),
        ({"corpora": [{"name": "gum", "systems": {"a": "absent"}}]}, "absent: no such file"),
    ],
)
def test_a_plan_that_cannot_be_right_is_refused(changes, message):
    with pytest.raises(InputError, match=message):
        open_plan(**changes)


@pytest.mark.parametrize(
    ("path", "n_files", "retrained"),
    [
        ("dlikman/lead/default", 1, 0),
        ("dlikman/muse/muse_pos", 2, 0),
        ("dlikman/cart/muse_pos", 12, 20),
        ("dlikman/ga/muse_pos", 24, 22),
        ("hirao/lead/30", 6, 0),
        ("hirao/svm/30", 12, 10),
        ("hirao/svm/human", 2, 0),
    ],
)
def test_variants_share_whatever_their_choices_leave_alone(path, n_files, retrained):
    plan = open_plan(corpora=[{"name": "aclsum"}], pool=[])
    sensitivity, cell = Sensitivity(plan), plan.cells[f"aclsum/{path}"]
    variants = sensitivity.variants(cell.study)
    files = [f for v in variants for c, f in sensitivity.scores(cell.study, v) if c is cell]
    assert (files[0], len(set(files))) == (plan.scores_of(cell), n_files)
    assert sum(sensitivity.retrains(cell, variant) for variant in variants) == retrained


def test_a_run_of_fewer_corpora_has_no_pool(caplog):
    plan = open_plan(corpora=[{"name": "gum"}])
    assert plan.cells_of("transfer") == plan.shipped_models() == []
    assert "the pool is left out" in caplog.text


def test_sumy_baselines_are_left_out_with_a_notice_where_it_is_missing(monkeypatch, caplog):
    monkeypatch.setattr(planning, "find_spec", lambda name: None)
    assert {c.method for c in open_plan().cells_of("baseline")} == {"oracle", "lead", "bm25"}
    assert "sumy" in caplog.text


@pytest.mark.parametrize(
    ("splits", "source", "kept"),
    [
        ([""] * 4, {"ids": "a", "n_documents": 2}, ["a3", "a1"]),
        (["train", "validation", "test", "train"], {}, ["a3", "a0"]),
        (["test", "validation", "test", "test"], {}, ["a1"]),
        (["test", "validation", "test", "train"], {"splits": ["test"]}, ["b2", "a0"]),
    ],
)
def test_a_pooled_model_learns_only_from_what_its_sources_allow(tmp_path, splits, source, kept):
    entries = list(zip(["a0", "a1", "b2", "a3"], [""] * 4, "9876", splits, strict=True))
    assert pooled_ids(tmp_path, mine=(entries, source)) == kept


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ({}, ["s1", "s3", "q1", "q3", "q1b"]),
        ({"n_documents": 2}, ["s1", "s3", "q1", "q3"]),
        ({"n_documents": 0}, ["s1", "s3"]),
        ({"splits": ["test"]}, ["s1", "s2", "s3", "q2"]),
    ],
)
def test_no_source_gives_a_text_that_another_tests_on(tmp_path, source, kept):
    stories = [(f"s{n}", "", n) for n in "123"]
    splits = {"q1": "train", "q1b": "train", "q2": "test", "q3": "train"}
    queries = [(id, "", id[1], split) for id, split in splits.items()]
    assert pooled_ids(tmp_path, stories=(stories, {}), queries=(queries, source)) == kept


def test_a_left_out_model_learns_queries_only_if_it_will_be_asked_some():
    pool = open_plan().pool

    def learns_queries(model):
        sources = pool.training_sources(model)
        return any(s.corpus.endswith("_queries") and s.n_documents != 0 for s in sources)

    models = {"ja", *map(pool.model_without, pool.corpora)}
    asked = {"en", "ja", "without_qmsum", "without_squality", "without_xquad_ar"}
    assert set(filter(learns_queries, models)) == asked < models


def pooled_ids(folder, **corpora):
    """Each corpus is its entries, and its keys in the setting `pool`."""
    tables = {
        "outline": {"candidate": np.array([True]), "words": np.array([3])},
        "gold": {"penalized_precision": np.array([0.5]), "budget": np.array([3])},
    }
    files, sources = {}, []
    for corpus, (entries, keys) in corpora.items():
        files[f"{corpus}/entries"] = folder / corpus
        write_json(folder / corpus, entries)
        for name, table in tables.items():
            write_tables(folder / f"{corpus}.{name}", [table] * len(entries))
            files[f"{corpus}/table_{name}"] = [folder / f"{corpus}.{name}"]
        sources.append(PoolConfig(corpus=corpus).model_dump() | keys)
    return [entry.id for entry in load_pool(files, sources)[0]]
