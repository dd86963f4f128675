import gzip
import subprocess
import sys
import tracemalloc

import pytest

from sentpick.core import limits
from sentpick.core.errors import InputError
from sentpick.corpora.user_tables.stream import stream_documents
from tests.invented import write

TEXT = "今日は朝から雨が降っていたので、図書館で本を読んで過ごした。"


def outcomes(path, encoding=None):
    return [
        str(item).removeprefix(f"{path}: ")
        if isinstance(item, InputError)
        else (item.id, item.text)
        for item in stream_documents(path, encoding)
    ]


def test_bad_lines_do_not_stop_the_rest_and_gold_is_ignored(tmp_path):
    lines = '{"id": 1, "text": "A.", "labels": "?"}\n\n{"text": \n{"id": 3}\n{"sentences": ["B."]}'
    first, broken, textless, last = outcomes(write(tmp_path / "docs.jsonl", lines))
    assert (first, last) == (("1", "A."), ("line-5", "B."))
    assert broken.startswith("line 3: not valid JSON")
    assert textless.startswith("line 4: needs a field named `text`")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp"])
@pytest.mark.parametrize("is_named", [False, True])
def test_encodings(tmp_path, encoding, is_named):
    path = write(tmp_path / "docs.jsonl", f'{{"text": "{TEXT}"}}\r\n' * 2, encoding)
    assert outcomes(path, encoding if is_named else None) == [("line-1", TEXT), ("line-2", TEXT)]


def test_bad_bytes_and_overlong_lines_cost_one_line_each(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 50)
    path = tmp_path / "docs.jsonl"
    path.write_bytes(b'{"text": "%s"}\n{"text": "\xff"}\n{"text": "A."}\n' % (b"a" * 20_000))
    overlong, undecodable, good = outcomes(path, "utf-8")
    assert overlong.startswith("line 1: larger than")
    assert undecodable.startswith("line 2: byte 0xFF")
    assert good == ("line-3", "A.")


def test_missing_file_and_unknown_encoding(tmp_path):
    assert outcomes(tmp_path / "none.jsonl") == ["No such file or directory"]
    assert outcomes(write(tmp_path / "docs.jsonl", "{}"), "runes") == ["unknown encoding: runes"]


def test_memory_does_not_grow_with_the_file(tmp_path):
    path = write(tmp_path / "docs.jsonl", f'{{"text": "{"Rain fell. " * 1000}"}}\n' * 500)
    tracemalloc.start()
    n_characters = sum(len(document.text) for document in stream_documents(path, "utf-8"))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < n_characters / 10


def test_queries_texts_and_own_columns_in_a_compressed_file(tmp_path):
    lines = '{"source": "A.", "query": "Why?", "split": 3}\n{"texts": ["B.", "C."]}\n'
    path = tmp_path / "docs.jsonl.gz"
    path.write_bytes(gzip.compress(lines.encode()))
    (asked, _), (_, merged) = (
        stream_documents(path, None, {"text": "source"}),
        stream_documents(path),
    )
    assert (asked.text, asked.query, asked.split) == ("A.", "Why?", "")
    assert [part.text for part in merged.parts] == ["B.", "C."]


def test_clean_lines_load_no_heavy_library(tmp_path):
    path = write(tmp_path / "docs.jsonl", f'{{"text": "{TEXT}"}}\n')
    code = (
        "import sys, pathlib; from sentpick.corpora.user_tables.stream import stream_documents;"
        "[document.text for document in stream_documents(pathlib.Path(sys.argv[1]))];"
        "sys.exit(bool({'chardet', 'gzip', 'csv', 'pandas', 'pyarrow'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", code, path], check=False).returncode == 0


@pytest.mark.parametrize("encoding", ["cp932", "euc_jp"])
def test_a_short_line_is_read_in_the_encoding_of_the_rest(tmp_path, encoding):
    path = write(tmp_path / "docs.jsonl", f'{{"text": "雨"}}\n{{"text": "{TEXT}"}}\n', encoding)
    assert outcomes(path) == [("line-1", "雨"), ("line-2", TEXT)]
