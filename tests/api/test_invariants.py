import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentpick
from tests.api.cases import FIXTURES, check_invariants, model_file, n_distinct
from tests.invented import write

CASES = list(map(json.loads, (FIXTURES / "hard_inputs.jsonl").read_bytes().splitlines()))
PIECES = ["The tide rose. ", "the TIDE  rose. ", "\n\n", "\r\n", "# Notes\n", "* * *", "雨が降る。"]
texts = (
    st.lists(st.text(st.characters(exclude_categories=())) | st.sampled_from(PIECES), max_size=12)
    .map("".join)
    .filter(str.strip)
)
languages = st.sampled_from(["en", "ja", "de"])
models = st.sampled_from([None, None, model_file("svm"), model_file("lm")])


def prose(summary):
    return [s for s in summary.sentences if s.role in ("body", "abstract", "title", "heading")]


def n_available(summary):
    return n_distinct(sentence.text for sentence in prose(summary))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_hard_input(cli, case):
    command = ["summarize", write(Path("a.txt"), case["text"]), "--format", "json"]
    result, expect = cli(*command, *case["options"]), case["expect"]
    if expect.get("error"):
        assert "a.txt" in result.refusal
        return
    (record,) = result.records
    chosen = check_invariants(case["text"], record)
    assert result.status == 0
    assert result.err == (f"sentpick: a.txt: {record['note']}\n" if not chosen else "")
    assert cli(*command, *case["options"]) == result
    found = {
        "sentences": [sentence["text"] for sentence in record["sentences"]],
        "selected": len(chosen),
        "language": record["language"],
        "distinct": len(set(chosen)) == len(chosen),
    }
    sizes = {"max_words": len(record["summary"].split()), "max_chars": len(record["summary"])}
    for key, expected in expect.items():
        assert sizes[key] <= expected if key in sizes else found[key] == expected


@given(texts, st.integers(1, 8), languages, models)
def test_a_count_of_sentences_is_exact(text, count, language, model):
    summary = sentpick.summarize(
        text, sentences=count, language=language, model=model, explain=True
    )
    chosen = check_invariants(text, summary.to_dict())
    assert len(chosen) == min(count, n_available(summary))
    assert all(bool(sentence.reasons) == sentence.selected for sentence in summary.sentences)


@given(texts, st.integers(1, 60), languages, models)
def test_characters_are_never_over_budget(text, limit, language, model):
    summary = sentpick.summarize(text, chars=limit, language=language, model=model)
    check_invariants(text, summary.to_dict())
    assert len(str(summary)) <= limit
    if any(len(s.text) <= limit and any(map(str.isalnum, s.text)) for s in prose(summary)):
        assert str(summary)


@given(texts, st.integers(1, 12))
def test_words_are_never_over_budget(text, limit):
    summary = sentpick.summarize(text, words=limit, language="en")
    check_invariants(text, summary.to_dict())
    assert len(str(summary).split()) <= limit


@given(texts, st.sampled_from([None, 0.001]))
def test_the_default_budget_and_any_ratio_choose_something(text, ratio):
    assert check_invariants(text, sentpick.summarize(text, ratio=ratio).to_dict())


@given(st.lists(texts, min_size=2, max_size=3), st.integers(1, 6))
def test_a_merged_count_is_exact_whatever_the_order(documents, count):
    summary, reverse = (sentpick.merge(d, sentences=count) for d in (documents, documents[::-1]))
    chosen = [sentence.text for sentence in summary.selected]
    available = n_available(summary)
    assert len(chosen) == n_distinct(chosen) == min(count, available)
    assert str(summary).casefold().split() == str(reverse).casefold().split()
