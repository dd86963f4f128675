import json
import pickle
import random
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest

import sentpick
from sentpick.core.storage import read_arrays, write_arrays
from sentpick.methods import METHODS
from tests.api.cases import HARBOUR, model_file
from tests.fixtures.models.regenerate import FOLDER, scores_of


class LeavesATrace:
    def __reduce__(self):
        return Path.touch, (Path("trace"),)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("method", METHODS)
def test_a_stored_file_scores_as_it_did_even_once_saved_again(method, version, tmp_path):
    path = FOLDER / f"{method}.v{version}.model"
    stored = json.loads(path.with_suffix(".json").read_bytes())
    assert len(set(stored)) > 1
    sentpick.load(path).save(tmp_path / "again.model")
    for each in (path, tmp_path / "again.model"):
        # Version 1 worked in single precision.
        assert scores_of(each) == pytest.approx(stored, abs=1e-5)


def test_a_version_1_coverage_model_chooses_as_it_did():
    article = json.loads((FOLDER / "article.json").read_bytes())
    for budget, chosen in json.loads((FOLDER / "coverage.v1.chosen.json").read_bytes()):
        summary = sentpick.summarize(article, model=model_file("coverage"), **budget)
        assert [n for n, sentence in enumerate(summary.sentences) if sentence.selected] == chosen


def refusal(cli):
    return cli("summarize", HARBOUR, "--model", "a.model").refusal


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.99])
def test_a_truncated_file_is_refused(cli, share):
    data = model_file("lm").read_bytes()
    Path("a.model").write_bytes(data[: int(share * len(data))])
    assert "a.model: damaged" in refusal(cli)


def test_a_changed_byte_is_refused_or_harmless(tmp_path):
    data, expected = model_file("lm").read_bytes(), scores_of(model_file("lm"))
    n_refused = 0
    for place in random.Random(0).sample(range(len(data)), 40):
        path = tmp_path / f"{place}.model"
        path.write_bytes(data[:place] + bytes([data[place] ^ 0x55]) + data[place + 1 :])
        try:
            assert scores_of(path) == expected
        except sentpick.InputError:
            n_refused += 1
    assert n_refused > 20


@pytest.mark.parametrize("method", ["lm", "svm", "cart"])
def test_a_file_that_lacks_its_weights_is_refused(cli, method):
    header, arrays = read_arrays(model_file(method))
    write_arrays("a.model", header, {k: v for k, v in arrays.items() if "learner/" not in k})
    assert "a.model: damaged" in refusal(cli)


def test_a_pickle_is_refused_and_never_run(cli):
    Path("a.model").write_bytes(pickle.dumps(LeavesATrace()))
    assert "a.model: damaged" in refusal(cli)

    write_arrays("a.model", *read_arrays(model_file("lm")))
    with ZipFile("a.model", "a") as archive, archive.open("extra.npy", "w") as member:
        np.save(member, np.array([LeavesATrace()]), allow_pickle=True)
    assert "a.model: damaged" in refusal(cli)
    assert not Path("trace").exists()


def test_a_newer_file_asks_for_an_upgrade(cli):
    header, arrays = read_arrays(model_file("lm"))
    write_arrays("a.model", header | {"format_version": 3}, arrays)
    assert "newer sentpick" in refusal(cli)
