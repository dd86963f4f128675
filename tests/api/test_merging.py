from itertools import permutations

import pandas as pd
import pytest

import sentpick
from sentpick import InputError
from tests.api.cases import HARBOUR, JAPANESE, LEAD, write_jsonl
from tests.invented import records

TEXTS = [
    "A bakery opened downtown. Queues formed early.",
    "The storm closed the harbour. Gulls sheltered inland.",
    "The storm hit boats in the harbour. Trains still ran.",
]


@pytest.mark.parametrize("model", [None, LEAD])
@pytest.mark.parametrize("budget", [{"words": 45}, {"sentences": 4}, {"chars": 200}])
def test_the_order_of_the_sources_changes_nothing(model, budget):
    found = [sentpick.merge(order, model=model, **budget) for order in permutations(records(3))]
    assert found[0].summary and all(summary == found[0] for summary in found)
    assert found[0].summary.splitlines() == [sentence.text for sentence in found[0].selected]


def test_what_several_sources_stress_is_preferred():
    assert "storm" in str(sentpick.merge(TEXTS, sentences=1))


def test_a_sentence_that_can_open_the_summary_does():
    texts = ["And so they left it there.", "However, it sank.", "The trawler ran aground."]
    assert sentpick.merge(texts, sentences=3).selected[0].text == texts[2]


@pytest.mark.parametrize("model", [None, LEAD])
def test_a_source_that_only_repeats_another_gives_nothing(model):
    summary = sentpick.merge([TEXTS[1], TEXTS[1].upper(), TEXTS[1]], sentences=9, model=model)
    assert str(summary).lower() == "the storm closed the harbour.\ngulls sheltered inland."
    assert len(summary.sentences) == 6


def test_a_line_with_texts_is_merged(cli):
    path = write_jsonl("a.jsonl", [{"id": "storm", "texts": TEXTS}, {"text": "It rains."}])
    merged, lone = cli("summarize", path, "--sentences", 2, "--format", "json").records
    assert (merged["id"], merged["summary"]) == ("storm", str(sentpick.merge(TEXTS, sentences=2)))
    assert {s["source"] for s in merged["sentences"]} == {"storm/1", "storm/2", "storm/3"}
    assert lone["summary"] == "It rains."


def test_a_short_source_is_read_in_the_language_of_the_rest():
    long = (
        "Die Fähre fällt heute wegen des starken Sturms aus, und auch morgen bleibt sie im Hafen. "
    )
    assert sentpick.merge([long * 2, "Kein Schiff."]).language == "de"
    assert sentpick.merge([HARBOUR, JAPANESE]).language == "mul"


def test_merging_needs_a_list_and_one_query():
    with pytest.raises(InputError, match="a list"):
        sentpick.merge(TEXTS[0])
    with pytest.raises(InputError, match="different queries"):
        sentpick.merge([{"text": text, "query": text} for text in TEXTS])


def test_a_dataframe_with_its_own_column_names_is_merged():
    merged = sentpick.merge(pd.DataFrame({"passage": TEXTS}), columns={"text": "passage"})
    assert merged.summary == sentpick.merge(TEXTS).summary


@pytest.mark.parametrize(
    ("columns", "expected"),
    [({}, "Own."), ({"texts": ""}, "Own."), ({"text": ""}, "Part."), ({"texts": "texts"}, "Part.")],
)
def test_a_rows_own_text_comes_before_its_texts(columns, expected):
    (summary,) = sentpick.summarize_many([{"text": "Own.", "texts": ["Part."]}], columns=columns)
    assert summary.summary == expected
