"""Column names, rows for references, splits, masks, queries, compression and DataFrames."""

import gzip
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sentpick.core import limits
from sentpick.core.errors import InputError
from sentpick.corpora import Source, files_of, guess_layout, read_corpus
from sentpick.corpora.user_tables.assembly import assemble
from sentpick.corpora.user_tables.fields import parse_columns
from sentpick.corpora.user_tables.frames import frame_records, is_frame
from sentpick.corpora.user_tables.records import Record
from tests.corpora.test_table import CLEAN, EXPECTED, SENTENCES, delimited, essentials, json_lines
from tests.invented import write

ROWS = [dict(zip(("id", "text", "summaries"), row, strict=True)) for row in EXPECTED]


def read(path, **columns):
    return read_corpus(Source(guess_layout(path), path, columns=columns))


def assembled(rows, **columns):
    records = (Record.of(row, "rows", f"row {number}") for number, row in enumerate(rows, 1))
    return assemble(records, columns)


@pytest.mark.parametrize("name", ["my.csv", "my.jsonl", "my.json", "my.xlsx", "my.parquet"])
def test_own_column_names_in_every_format(tmp_path, name):
    frame = pd.DataFrame([(*row[:2], row[2][0], "x") for row in EXPECTED])
    frame.columns = ["Paper ID", "source", "tldr", "text"]
    path = tmp_path / name
    if name == "my.csv":
        write(path, "id of the run: 7\n" + frame.to_csv(sep=";"))
    elif name == "my.json":
        write(path, f'{{"data": {frame.to_json(orient="records")}}}')
    elif name == "my.jsonl":
        frame.to_json(path, orient="records", lines=True)
    else:
        (frame.to_excel if name == "my.xlsx" else frame.to_parquet)(path)
    assert essentials(read(path, id="paper_id", text="source", summary="tldr")) == EXPECTED


def test_a_declared_column_means_nothing_else():
    row = {"title": "Wet.", "abstract": "Rain fell.", "category": "a", "split": "train"}
    (document,) = assembled([row], text="abstract", summary="title", genre="", split="")
    assert (document.text, document.summaries) == ("Rain fell.", ["Wet."])
    assert (document.title, document.genre, document.split) == ("", "", "")


@pytest.mark.parametrize(
    ("field", "name", "expected"),
    [
        ("summary", "abstract_text", ["Wet. Cold."]),
        ("summaries", "tldrs", ["Wet.", "Cold."]),
        ("summary", "references", ["Wet.", "Cold."]),
        ("summaries", "highlights", ["Wet. Cold."]),
    ],
)
def test_a_declared_list_is_one_summary_or_several(field, name, expected):
    (document,) = assembled([{"text": "Rain.", name: ["Wet.", "Cold."]}], **{field: name})
    assert document.summaries == expected


def test_columns_from_the_command_line():
    columns = parse_columns(["text = a", "summary=b", "summary=c"])
    assert assembled([{"a": "Rain.", "b": "Wet.", "c": "Cold."}], **columns)[0].summaries == [
        "Wet.",
        "Cold.",
    ]
    for pairs, message in [
        (["text"], "should be FIELD=NAME"),
        (["text=a", "text=b"], "given twice"),
        (["source=text"], "not a field.*did you mean text=source"),
    ]:
        with pytest.raises(InputError, match=message):
            parse_columns(pairs)


@pytest.mark.parametrize("field", ["text", "summary", "id", "mask"])
def test_a_misspelt_column_is_refused(field):
    with pytest.raises(InputError, match="has no column 'sorce', but has 'id', 'text'"):
        assembled(ROWS, **{field: "sorce"})


def test_only_a_table_has_columns():
    with pytest.raises(InputError, match="only a table has columns"):
        read_corpus(Source("aclsum", columns={"text": "source"}))


@settings(derandomize=True, max_examples=30)
@given(st.lists(st.integers(0, 3), min_size=1, max_size=10))
def test_one_row_for_each_reference_equals_a_list_of_them(owners):
    rows = [
        {"id": owner, "text": f"Text {owner}.", "summary": f"Summary {number}."}
        for number, owner in enumerate(owners)
    ]
    expected = {}
    for row in rows:
        expected.setdefault(row["text"], []).append(row["summary"])
    assert [(d.text, d.summaries) for d in assembled(rows)] == list(expected.items())


def test_rows_without_an_id_in_common_stay_apart(caplog):
    row = {"text": "Rain.", "summary": "Wet."}
    assert len(assembled([row, row | {"summary": "Cold."}])) == 2
    assert "unless an `id` joins them (1): row-2" in caplog.text
    assert len(assembled([row | {"id": 1}, row | {"id": 2, "summary": "Cold."}])) == 2


def test_rows_that_disagree_are_not_joined():
    row = {"id": "a", "sentences": SENTENCES, "summary": "Wet.", "labels": [0]}
    with pytest.raises(InputError, match="row 2: the id 'a' is used twice"):
        assembled([row, row | {"labels": [0, 2]}])


def test_one_text_with_several_queries():
    rows = [{"id": "a", "text": "Rain.", "query": q, "summary": s} for q, s in ("xA", "yB", "xC")]
    assert [(d.id, d.query, d.summaries) for d in assembled(rows)] == [
        ("a-q1", "x", ["A", "C"]),
        ("a-q2", "y", ["B"]),
    ]


def with_splits(*splits):
    return [{"text": f"Text {n}.", "summary": "A.", "split": s} for n, s in enumerate(splits)]


def test_spellings_of_a_split():
    documents = assembled(with_splits(" Ｔｒａｉｎ", "dev", "VALID", "testing"))
    assert [d.split for d in documents] == ["train", "validation", "validation", "test"]


@pytest.mark.parametrize(("split", "message"), [("tset", "the split 'tset'"), (None, "no split")])
def test_a_row_outside_the_splits_is_refused(split, message):
    with pytest.raises(InputError, match=f"row 2: has {message}"):
        assembled(with_splits("train", split))


def test_a_split_column_of_something_else_is_reported(caplog):
    assert [d.split for d in assembled(with_splits(1, 2))] == ["", ""]
    assert "`split` is not used, since it holds 1, 2" in caplog.text


@pytest.mark.parametrize(
    "names",
    [
        ["train.csv", "val.csv", "test.csv"],
        ["data/train-00000-of-00001.csv", "data/validation-0.csv", "data/test-0.csv"],
        ["train/data.csv", "dev/data.csv", "test/data.csv"],
        ["contest_trainSet.csv", "contest.DEV.csv", "latest test.csv"],
    ],
)
@pytest.mark.parametrize("id", ["", "1"])
def test_a_file_for_each_split(tmp_path, caplog, names, id):
    for number, name in enumerate(names):
        write(tmp_path / name, f"id,text,summary\n{id},Text {number}.,A.\n")
    write(tmp_path / "README.md", "About the data.")
    write(tmp_path / "dataset_info.json", "{}")
    documents = sorted(read(tmp_path), key=lambda document: document.text)
    assert [d.split for d in documents] == ["train", "validation", "test"]
    if id:
        assert [d.id for d in documents] == ["train-1", "validation-1", "1"]
    assert set(files_of(Source("table", tmp_path))) == {tmp_path / name for name in names}
    assert "not named for a split (1): dataset_info.json" in caplog.text


def test_a_link_back_to_the_folder_is_not_followed(tmp_path):
    write(tmp_path / "my.csv", CLEAN)
    (tmp_path / "again").symlink_to(tmp_path)
    assert essentials(read(tmp_path)) == EXPECTED


def test_folders_of_tables_that_cannot_be_read(tmp_path):
    for name in ("a/one.csv", "a/two.csv", "b/train.csv", "b/train.tsv", "c/train.csv"):
        write(tmp_path / name, CLEAN)
    write(tmp_path / "c" / "test.csv", "")
    for folder, message in [("a", "holds 2 tables"), ("b", "each be the train"), ("c", "test.csv")]:
        with pytest.raises(InputError, match=message):
            read(tmp_path / folder)


@pytest.mark.parametrize(
    "cell", ["[1, 0, 0, 1]", "1 0 0 1", "1001", "[True, False, False, True]", "[1. 0. 0. 1.]"]
)
def test_a_declared_mask(tmp_path, cell):
    rows = [["sentences", "labels", "labels_10"], [repr(SENTENCES), cell, "0"]]
    path = write(tmp_path / "my.csv", delimited(rows))
    assert read(path, mask="labels")[0].labels == {"10": [0], "gold": [0, 3]}
    assert read(path, mask_10="labels")[0].labels == {"10": [0, 3]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"oracle": [1, 0]}, "has 2 marks for 4 sentences"),
        ({"oracle": [0, 1, 2, 3]}, "should be a 0/1 mask"),
        ({"sentences": None, "text": "One."}, "needs `sentences`"),
    ],
)
def test_bad_masks(changes, message):
    with pytest.raises(InputError, match=f"row 1: 'oracle' .*{message}"):
        assembled([{"sentences": SENTENCES, "oracle": [1, 0, 0, 0]} | changes], mask="oracle")


@pytest.mark.parametrize("spell", [lambda items: items, repr])
def test_texts_to_merge(spell):
    texts = [{"id": "x", "title": "Rain", "text": "It fell."}, "", "It stopped.", ["A.", "B."]]
    (document,) = assembled([{"id": "a", "texts": spell(texts), "summary": "Wet.", "lang": "en"}])
    assert document.text == "It fell.\n\nIt stopped.\n\nA. B."
    assert [(part.id, part.title, part.language) for part in document.parts] == [
        ("x", "Rain", "en"),
        ("a/3", "", "en"),
        ("a/4", "", "en"),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"texts": "One text."}, "'texts' should be a list"),
        ({"texts": ["A.", 7]}, "'texts' item 2: 'text' should be text"),
        ({"texts": ["", " "]}, "has no text"),
    ],
)
def test_bad_texts(row, message):
    with pytest.raises(InputError, match=f"row 1: .*{message}"):
        assembled([row | {"summary": "Wet."}])


@pytest.mark.parametrize(
    ("name", "text"),
    [("my.csv.gz", CLEAN), ("my.jsonl.gz", json_lines(ROWS)), ("my.gz", json_lines(ROWS))],
)
@pytest.mark.parametrize("pack", [gzip.compress, bytes])
def test_gzip(tmp_path, name, text, pack):
    (tmp_path / name).write_bytes(pack(text.encode()))
    assert essentials(read(tmp_path / name)) == EXPECTED


def test_damaged_and_oversized_files(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_EXPANDED_BYTES", 1000)
    for name, data, message in [
        ("cut.jsonl.gz", gzip.compress(json_lines(ROWS).encode())[:-9], "damaged or cut short"),
        ("big.csv.gz", gzip.compress(CLEAN.encode() * 100), "expands to more than 1,000 bytes"),
        ("cut.parquet", pd.DataFrame(ROWS).to_parquet()[:-9], "not a readable Parquet file"),
        ("all.tar.gz", b"", "a packed archive"),
    ]:
        (tmp_path / name).write_bytes(data)
        with pytest.raises(InputError, match=f"{name}: .*{message}"):
            read(tmp_path / name)


def test_untidy_lines_after_clean_ones_keep_their_numbers(tmp_path):
    text = json_lines(ROWS) + '\n{"text": "The café\nreopened.",\n "summary": "Open."}\n'
    documents = read(write(tmp_path / "my.jsonl", text))
    assert essentials(documents) == [*EXPECTED, ("line-4", "The café\nreopened.", ["Open."])]


def test_json_lines_is_read_without_a_copy_of_the_file(tmp_path):
    rows = [{"text": f"{n} " + "Rain fell. " * 1000, "summary": "Wet—very."} for n in range(300)]
    path = tmp_path / "my.jsonl.gz"
    path.write_bytes(gzip.compress(json_lines(rows).encode()))
    tracemalloc.start()
    n_characters = sum(len(document.text) for document in read(path))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1.5 * n_characters


def test_a_frame_with_missing_cells_and_arrays():
    frame = pd.DataFrame(
        {
            "sentences": [np.array(SENTENCES), np.nan],
            "text": pd.array([None, "Rain."], dtype="string"),
            "labels": [np.array([0, 2]), None],
            "summaries": [np.array([], dtype=object), ("Wet.", pd.NA)],
            "title": [pd.NaT, pd.NaT],
            "genre": pd.array([7, None], dtype="Int64"),
        },
        index=["a", "b"],
    )
    first, second = assemble(frame_records(frame))
    assert (first.id, first.labels, first.summaries, first.genre) == (
        "a",
        {"gold": [0, 2]},
        [],
        "7",
    )
    assert (second.id, second.text, second.summaries, second.title) == ("b", "Rain.", ["Wet."], "")
    assert is_frame(frame) and not is_frame(frame["text"])


def test_the_index_of_a_frame():
    def ids(frame, **columns):
        return [document.id for document in assemble(frame_records(frame), columns)]

    frame = pd.DataFrame(ROWS)
    bare = frame.drop(columns="id")
    assert ids(frame) == ids(frame.set_index("id")) == ["a1", "a2"]
    assert ids(frame.set_index("id").rename_axis("paper"), id="paper") == ["a1", "a2"]
    assert ids(bare.iloc[::-1]) == ["1", "0"]
    assert ids(pd.concat([bare, bare])) == ["0", "1", "2", "3"]
    assert ids(pd.concat({"x": bare})) == ["x-0", "x-1"]
    with pytest.raises(InputError, match="DataFrame: row 1: has no text"):
        ids(frame.assign(text=["Rain.", np.nan]))
