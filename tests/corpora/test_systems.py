import pandas as pd
import pytest

from sentpick.core.errors import InputError
from sentpick.corpora.systems import matched, read_system, system_of
from sentpick.corpora.user_tables.frames import frame_records
from tests.invented import write

EXPECTED = {"1": "Wet. Cold.", "b": ""}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "id,summary\n1,Wet. Cold.\nb,\n"),
        ("a.csv", "Run 3\n\nSummary;ID\nWet. Cold.;1.0\n;b\n"),
        (
            "a.csv",
            "paper,text,summary,prediction\n1,Rain.,The reference.,Wet. Cold.\nb,Sun.,Dry.,\n",
        ),
        ("a.jsonl", '{"id": 1, "summary": ["Wet.", "Cold."]}\n{"id": "b", "summary": null}\n'),
        ("a.json", '{"rows": [{"id": 1, "output": "Wet. Cold."}, {"id": "b", "output": ""}]}'),
    ],
)
def test_ways_of_saving_a_systems_summaries_agree(tmp_path, name, text):
    assert read_system(write(tmp_path / name, text), columns={"id": "paper"}) == EXPECTED


def test_the_index_of_a_frame_is_its_ids():
    assert system_of(frame_records(pd.Series(EXPECTED, name="summary").to_frame())) == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,summary\n", "no summaries"),
        ("id,summary\n1,\n2,\n", "no summaries"),
        ("summary\nWet.\n", "line 2: needs fields named `id` and `summary`"),
        ("id,highlights\n1,Wet.\n", "line 2: needs fields named `id` and `summary`"),
        ("id,summary\n1,Wet.\n1,Dry.\n", "line 3: the id '1' has two summaries"),
        ("id,summary\n,Wet.\n", "line 2: has no id"),
        ("id,output,prediction\n1,Wet.,Dry.\n", "line 2: 'output' and 'prediction' could each be"),
    ],
)
def test_bad_files(tmp_path, text, message):
    with pytest.raises(InputError, match=f"a.csv: {message}"):
        read_system(write(tmp_path / "a.csv", text))


def test_matching_names_what_does_not_pair(caplog):
    assert matched("a.csv", EXPECTED, ["1", "c"]) == {"1": "Wet. Cold."}
    assert "no summary for some documents (1): c" in caplog.text
    assert "summaries of other documents (1): b" in caplog.text
    with pytest.raises(InputError, match=r"none of its ids \(1, b\) is a document's \(c\)"):
        matched("a.csv", EXPECTED, ["c"])
