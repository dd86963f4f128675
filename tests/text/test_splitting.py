import json
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sentpick.text.splitting import split
from sentpick.typography.language import detect

FIXTURE = Path(__file__).parents[1] / "fixtures" / "hard_inputs.jsonl"
CASES = [json.loads(line) for line in FIXTURE.read_bytes().splitlines()]
PIECES = [
    *".!?…。．！？｡「」『』()（）[]\"“”'«»,:;-•・*#¹²①😀",
    *" \t\n\r\f\x1f\x85\xa0\u3000\u200b\u2029\ud800",
    *[
        "\n\n",
        ". ",
        "Dr",
        "U.S",
        "a.m",
        "No",
        "The",
        "word",
        "I",
        "a",
        "1",
        "2",
        "12",
        "[1]",
        "1. ",
    ],
    *["と", "って", "の", "です", "た", "日本", "モーニング娘", "Yahoo", "า", "α", "ά", "İ", "and"],
]


def check_invariants(text, language):
    sentences = split(text, language)
    for sentence in sentences:
        assert sentence.text == text[sentence.start : sentence.end] == sentence.text.strip() != ""
    for before, after in pairwise(sentences):
        assert before.end <= after.start
        assert after.paragraph - before.paragraph in (0, 1)
    assert not sentences or sentences[0].paragraph == 0
    assert "".join("".join(s.text for s in sentences).split()) == "".join(text.split())
    return sentences


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_hard_input(case):
    assert detect(case["text"]) == case["expect"].get("language", case["language"])
    sentences = check_invariants(case["text"], case["language"])
    if "sentences" in case["expect"]:
        assert [sentence.text for sentence in sentences] == case["expect"]["sentences"]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.text() | st.lists(st.sampled_from(PIECES), min_size=5, max_size=40).map("".join),
    st.sampled_from(["en", "ja", "de"]),
)
def test_invariants_hold_for_any_text(text, language):
    check_invariants(text, language)


@pytest.mark.parametrize(
    ("text", "paragraphs"),
    [
        ("One is here. Two is too.\n \t\n\nThree ends it.", [0, 0, 1]),
        ("One is here. Two is too.\nThree is next.\nFour ends it.", [0, 0, 1, 2]),
        (
            "The first one is wrapped\nand ends at the margin.\nThe next is wrapped just\nas well.",
            [0, 0],
        ),
        ("  The first is wrapped and\nends here.\n  The next is wrapped just\nas well.", [0, 1]),
        (
            "　町の図書館は来月から時間を延ば\nす方針だ。\n"
            "　延長は半年間の試行で、結果を見\nて決める。",
            [0, 1],
        ),
        ("Bring these:\n- a tent\n- two poles\n\nWe leave at six.", [0, 0, 0, 1]),
        ("One is here.\u2029Two is next.", [0, 1]),
    ],
)
def test_paragraphs(text, paragraphs):
    assert [sentence.paragraph for sentence in split(text, "en")] == paragraphs


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("Winter Losses\n\nThree died.", ["Winter Losses"]),
        ("Winter Losses\nThree of the colonies died in January.", ["Winter Losses"]),
        ("2. Methods\n\nWe counted.", ["2. Methods"]),
        ("遠足のお知らせ\n\n公園へ行きます。", ["遠足のお知らせ"]),
        ("Bring these:\n\n- a tent\n- two poles\n\n1. pegs\n2. rope", []),
        ("one two three four five six seven eight nine ten eleven\n\nIt ended.", []),
        ("It ended. Then this\n\n* * *\n\nWhy?\n\n「また明日」", []),
        ("長" * 31, []),
    ],
)
def test_headings(text, headings):
    assert [sentence.text for sentence in split(text, "en") if sentence.heading] == headings


@pytest.mark.parametrize(
    "unit",
    [".", ". ", "a.", "A. ", "(", "「あ。", '"a. ', "[1]", ".[1", " ", "a\n", "1", "😀", "- a\n"],
)
def test_a_very_long_run_is_split_whole(unit):
    """At this length a pattern that backtracks takes minutes."""
    text = f"It is. {unit * 100_000} so"
    kept = "".join(sentence.text for sentence in split(text, "en"))
    assert "".join(kept.split()) == "".join(text.split())
