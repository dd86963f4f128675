import json
import math
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentpick
from tests.api.cases import HARBOUR

TEXT = HARBOUR.read_text(encoding="utf-8")
COUNTS = {
    "words": lambda text: len(text.split()),
    "with special tokens": lambda text: len(text.split()) + 2,
    "a quarter of the characters": lambda text: len(text) / 4,
    "more when joined": lambda text: len(text.split()) + text.count("\n") ** 4,
    "bytes": lambda text: len(text.encode()),
}


@given(st.sampled_from(sorted(COUNTS)), st.integers(1, 300), st.booleans())
def test_the_joined_summary_is_never_over(name, limit, merged):
    count, options = COUNTS[name], {"tokens": limit, "tokenizer": COUNTS[name]}
    paragraphs = TEXT.split("\n\n")[1:]
    summary = (
        sentpick.merge(paragraphs, **options) if merged else sentpick.summarize(TEXT, **options)
    )
    if summary.note:
        shortest = min(math.ceil(count(sentence.text)) for sentence in summary.sentences)
        assert shortest > limit and summary.note.endswith(f"the shortest has {shortest}")
    else:
        assert 0 < count(summary.summary) <= limit


@pytest.mark.parametrize(
    "tokenize",
    [
        str.split,
        lambda text: {"input_ids": text.split()},
        lambda text: {"input_ids": np.array([text.split()])},
    ],
)
def test_a_function_may_give_the_tokens_themselves(tokenize):
    expected = sentpick.summarize(TEXT, tokens=50, tokenizer=COUNTS["words"])
    assert sentpick.summarize(TEXT, tokens=50, tokenizer=tokenize) == expected
    assert 35 < len(expected.summary.split()) <= 50


@pytest.mark.parametrize("tokenizer", [7, str.upper, lambda text: None])
def test_what_is_no_tokenizer_is_refused(tokenizer):
    with pytest.raises(sentpick.InputError, match="tokenizer should"):
        sentpick.summarize(TEXT, tokens=9, tokenizer=tokenizer)


def test_a_tokenizer_file_counts_without_its_padding_or_truncation(cli):
    padding = {"strategy": {"Fixed": 8}, "direction": "Right", "pad_to_multiple_of": None}
    settings = {
        "version": "1.0",
        "added_tokens": [],
        "model": {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"},
        "pre_tokenizer": {"type": "Whitespace"},
        "padding": padding | {"pad_id": 0, "pad_type_id": 0, "pad_token": "?"},
        "truncation": {"max_length": 8, "strategy": "LongestFirst", "stride": 0},
    }
    Path("tokenizer.json").write_text(json.dumps(settings))
    for name in ("tokenizer.json", "."):
        result = cli("summarize", HARBOUR, "--tokens", 70, "--tokenizer", name)
        assert 50 < len(re.findall(r"\w+|[^\w\s]+", result.out)) <= 70, result.err


@pytest.mark.parametrize("refused", ["<|end|>", "late.\nGulls"])
def test_a_text_that_the_tokenizer_refuses_does_not_end_a_batch(refused):
    def tokenize(text):
        if refused in text:
            raise ValueError("a special token\nand advice")
        return text.split()

    texts = ["It rains.", "The ferry is late. Gulls <|end|> circle.", "It snows."]
    first, error, last = sentpick.summarize_many(texts, tokens=30, tokenizer=tokenize)
    assert (first.summary, last.summary) == (texts[0], texts[2])
    assert str(error) == "text-2: the tokenizer refused the text (a special token)"
