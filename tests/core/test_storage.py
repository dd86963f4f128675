"""Whatever one job writes, the next reads back unchanged."""

import json
import signal
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sentpick.core import storage
from sentpick.core.document import Document
from sentpick.text.parsing import Analysis, parse
from sentpick.workflow.files import records
from sentpick.workflow.files.tsv import read_tsv, write_tsv

DOCUMENTS = [
    Document("a", "Boats sank in 1999.\n\nGulls \ud800 left.", title="Tides", summaries=["Ebb."]),
    Document.from_paragraphs(
        "b", [["船が着く。"], ["", "港だ。"]], genre="news", labels={"10": [0]}
    ),
]


def plain(record):
    return json.loads(json.dumps(asdict(record)))


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "lines.jsonl"
    storage.write_lines(path, [1, {"a": "\n"}])
    with pytest.raises(TypeError):
        storage.write_lines(path, [2, object()])
    assert list(storage.read_lines(path)) == [1, {"a": "\n"}]
    assert list(tmp_path.iterdir()) == [path]


def test_a_link_is_written_through_and_the_mode_is_kept(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    with storage.replacing(link) as scratch:
        scratch.write_text("new")
        assert scratch.stat().st_mode & 0o077 == 0
    assert link.is_symlink() and target.read_text() == "new"
    assert target.stat().st_mode & 0o777 == 0o640


def test_termination_leaves_the_old_file_and_nothing_else(tmp_path):
    code = """
import signal, sys
from sentpick.core.storage import replacing
with replacing(sys.argv[1]) as scratch:
    scratch.write_text("half")
    signal.raise_signal(signal.SIGTERM)
"""
    path = tmp_path / "a.model"
    path.write_text("old")
    assert subprocess.run([sys.executable, "-c", code, path]).returncode == -signal.SIGTERM
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


def test_threads_can_write_one_file_and_signals_are_left_as_they_were(tmp_path):
    before, texts = signal.getsignal(signal.SIGTERM), [letter * 9999 for letter in "abcdefgh"]
    storage.write_text(tmp_path / "a", "")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(storage.write_text, [tmp_path / "a"] * len(texts), texts))
    assert (tmp_path / "a").read_text() in texts
    assert signal.getsignal(signal.SIGTERM) == before


@pytest.mark.parametrize("compress", [False, True])
def test_equal_arrays_give_equal_bytes_at_any_time(tmp_path, monkeypatch, compress):
    for name, now in [("a", 1e9), ("b", 2e9)]:
        monkeypatch.setattr(time, "time", lambda now=now: now)
        storage.write_arrays(tmp_path / name, {"v": 1}, {"x/y": np.arange(3)}, compress)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    header, arrays = storage.read_arrays(tmp_path / "a")
    assert (header, arrays["x/y"].tolist()) == ({"v": 1}, [0, 1, 2])


def test_a_pickle_is_neither_written_nor_read(tmp_path):
    objects = np.array([{}])
    with pytest.raises(ValueError, match="pickle"):
        storage.write_arrays(tmp_path / "a", {}, {"x": objects})
    storage.write_arrays(tmp_path / "a", {}, {})
    with zipfile.ZipFile(tmp_path / "a", "a") as archive, archive.open("x.npy", "w") as stream:
        np.save(stream, objects)
    with pytest.raises(ValueError, match="pickle"):
        storage.read_arrays(tmp_path / "a")


def test_tables_return_to_their_documents_across_shards(tmp_path):
    tables = [{"x": [[1, 2]], "names": ["a"]}, {"names": []}, {"x": [[3, 4]], "names": ["longer"]}]
    arrays = [
        {key: np.array(value, str if key == "names" else int) for key, value in table.items()}
        for table in tables
    ]
    shards = {tmp_path / "a": arrays, tmp_path / "b": [], tmp_path / "c": arrays[:1]}
    for path, shard in shards.items():
        storage.write_tables(path, shard)
    found = storage.read_tables(*shards)
    assert [{k: v.tolist() for k, v in table.items()} for table in found] == [*tables, tables[0]]


def test_documents_and_analyses_survive_a_file(tmp_path):
    path = tmp_path / "records.jsonl"
    records.write_documents(path, DOCUMENTS)
    assert list(map(plain, records.read_documents(path))) == list(map(plain, DOCUMENTS))
    records.write_parsed(path, [parse(document, Analysis()) for document in DOCUMENTS])
    for tagged in (True, False):
        expected = [plain(parse(document, Analysis(), tagged)) for document in DOCUMENTS]
        assert list(map(plain, records.read_parsed(path, tagged=tagged))) == expected


@given(st.lists(st.text("a港='+-@\" \t\n", max_size=5)))
@example(["=1", "'=1", "'a", "", "a\nb"])
def test_any_text_survives_a_tsv(tmp_path_factory, cells):
    path, rows = tmp_path_factory.getbasetemp() / "cells.tsv", [{"=a": cell} for cell in cells]
    write_tsv(path, ["=a"], rows)
    assert read_tsv(path) == rows


def test_a_tsv_disarms_formulas_but_not_negative_numbers(tmp_path):
    write_tsv(tmp_path / "a", ["x", "y", "z"], [{"x": "=1+1", "y": -1.5}])
    assert (tmp_path / "a").read_text() == "x\ty\tz\n'=1+1\t-1.5\t\n"


def test_line_ends_in_a_tsv_cell_become_line_feeds(tmp_path):
    write_tsv(tmp_path / "cells.tsv", ["a"], [{"a": "x\r\ny\rz"}])
    assert read_tsv(tmp_path / "cells.tsv") == [{"a": "x\ny\nz"}]
