import math

import pytest

from sentpick.core.document import Document
from sentpick.core.examples import Task
from sentpick.features import extract_tables
from sentpick.text.parsing import Analysis, parse

SENTENCES = [
    "The ferry sank.",
    "The crew of the tug slept.",
    "Gulls rose over a grey quay at dawn.",
]
REFERENCE = "The ferry and the crew of nine sank at dawn."  # 10 tokens, of which 5 are content


@pytest.fixture(scope="module")
def tables():
    parsed = parse(Document.from_paragraphs("a", [SENTENCES], summaries=[REFERENCE]), Analysis())
    return extract_tables(parsed, ["outline", "gold", "other_precisions"])


@pytest.mark.parametrize(
    ("name", "precisions", "exponents"),
    [
        ("counted.printed", [1, 4 / 6, 2 / 8], [1 - 10 / 3, 1 - 10 / 6, 1 - 10 / 8]),
        ("counted.capped", [1, 4 / 6, 2 / 8], [1 - 6 / 3, 0, 0]),
        ("counted.absent", [1, 4 / 6, 2 / 8], [0, 0, 0]),
        ("ignored.printed", [1, 1 / 3, 1 / 5], [1 - 5 / 2, 1 - 5 / 3, 0]),
        ("ignored.capped", [1, 1 / 3, 1 / 5], [1 - 3 / 2, 0, 0]),
        ("ignored.absent", [1, 1 / 3, 1 / 5], [0, 0, 0]),
    ],
)
def test_each_reading_of_the_target(tables, name, precisions, exponents):
    expected = [p * math.exp(e) for p, e in zip(precisions, exponents, strict=True)]
    assert tables["other_precisions"][name] == pytest.approx(expected)


def test_derived_labels_follow_the_target(tables):
    printed, absent = (Task("30", True, length_penalty=p) for p in ("printed", "absent"))
    assert printed.example(tables).target.tolist() == [False, True, False]
    assert absent.example(tables).target.tolist() == [True, False, False]
