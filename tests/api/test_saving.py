"""Saving a model destroys nothing but an older model."""

import shutil
import zipfile
from pathlib import Path

import pytest

import sentpick
from sentpick import InputError
from sentpick.models.model import Model
from tests.api.cases import LEAD, model_file, write_jsonl
from tests.invented import records, write


def test_no_other_kind_of_file_is_replaced(cli):
    corpus, table = write_jsonl("a.jsonl", records(2)), write(Path("test.csv"), "text,summary\n")
    with zipfile.ZipFile("other.model", "w") as archive:
        archive.writestr("header.json", '{"format": "theirs"}')
    Path("link.model").symlink_to(table)
    for path in map(Path, [table, "other.model", "link.model"]):
        before = path.read_bytes()
        assert "is not a sentpick model" in cli("train", corpus, "--out", path).refusal
        with pytest.raises(InputError, match="is not a sentpick model"):
            sentpick.load(LEAD).save(path)
        assert path.read_bytes() == before


def test_a_model_is_replaced_through_a_link_and_keeps_its_mode(cli):
    Path(shutil.copy(model_file("lm"), "real.model")).chmod(0o600)
    Path("link.model").symlink_to("real.model")
    corpus = write_jsonl("a.jsonl", records(2))
    assert cli("train", corpus, "--method", "lead", "--out", "link.model").status == 0
    assert Path("link.model").is_symlink() and Model.load("real.model").recipe.method == "lead"
    assert Path("real.model").stat().st_mode & 0o777 == 0o600


def test_an_empty_file_may_be_replaced(tmp_path):
    path = write(tmp_path / "made-by-mktemp", "")
    sentpick.load(LEAD).save(path)
    assert Model.load(path).recipe.method == "lead"


@pytest.mark.parametrize("path", [".", "", "/"])
def test_a_folder_is_refused(path):
    with pytest.raises(InputError, match="is a folder"):
        sentpick.load(LEAD).save(path)


def test_running_out_of_memory_is_one_line(cli, monkeypatch):
    def fit(*arguments):
        raise MemoryError

    monkeypatch.setattr(Model, "fit", fit)
    result = cli("train", write_jsonl("a.jsonl", records(2)), "--out", "a.model")
    assert "training ran out of memory" in result.refusal
    assert not Path("a.model").exists()
