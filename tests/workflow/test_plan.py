import numpy as np
import pytest
import yaml

from sentpick.core.storage import write_json, write_tables
from sentpick.workflow import plan as planning
from sentpick.workflow.launch import WORKFLOW
from sentpick.workflow.plan import Plan
from sentpick.workflow.files.pool import load_pool


def open_plan(**changes):
    texts = ((WORKFLOW / "config" / name).read_bytes() for name in ("config.yaml", "open.yaml"))
    defaults, overlay = map(yaml.safe_load, texts)
    return Plan(defaults | overlay | changes)


@pytest.mark.parametrize(
    ("name", "corpora"),
    [
        ("en", ["aclsum", "gum", "squality", "kyoto_english"]),
        ("ja", ["kyoto", "aclsum", "gum", "squality"]),
        ("without_gum", ["aclsum", "squality", "kyoto_english"]),
        ("without_kyoto", ["aclsum", "gum", "squality"]),
    ],
)
def test_a_pool_holds_neither_the_corpus_left_out_nor_its_translation(name, corpora):
    assert [source.corpus for source in open_plan().pool.sources_of(name)] == corpora


def test_a_run_of_fewer_corpora_has_no_pool(caplog):
    plan = open_plan(corpora=[{"name": "gum"}])
    assert plan.cells_of("transfer") == plan.shipped_models() == []
    assert "lacks aclsum" in caplog.text


def test_sumy_baselines_are_left_out_with_a_notice_where_it_is_missing(monkeypatch, caplog):
    monkeypatch.setattr(planning, "find_spec", lambda name: None)
    assert {cell.method for cell in open_plan().cells_of("baseline")} == {"oracle"}
    assert "sumy" in caplog.text


def test_a_pooled_model_learns_only_from_the_documents_that_its_sources_name(tmp_path):
    entries = [
        [f"GUM_{genre}_{n}", "", f"{9 - n}{genre}"] for genre in ("bio", "vlog") for n in (1, 2, 3)
    ]
    write_json(tmp_path / "entries.json", entries)
    tables = {
        "outline": {"candidate": np.array([True]), "words": np.array([3])},
        "gold": {"penalized_precision": np.array([0.5]), "budget": np.array([3])},
    }
    files = {"gum/entries": tmp_path / "entries.json"}
    for name, table in tables.items():
        write_tables(tmp_path / name, [table] * len(entries))
        files[f"gum/table_{name}"] = [tmp_path / name]
    (source,) = (s.model_dump() for s in open_plan().pool.sources_of("en") if s.corpus == "gum")
    kept, _ = load_pool(files, [source | {"n_documents": 2}])
    assert [entry.id for entry in kept] == ["GUM_bio_3", "GUM_bio_2"]
