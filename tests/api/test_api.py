import doctest
import pickle
import shutil
import subprocess
import sys

import pytest

import sentpick
from sentpick import Document, InputError, summarize
from sentpick.api import summarize as calls
from sentpick.models.model import Model
from tests.api.cases import HARBOUR, JAPANESE, LEAD, model_file

TEXT = (
    "Ferry news\n\nThe ferry is\n  late again today. "
    "THE FERRY is late again today. Buses run on time.\n\n* * *"
)


def lead(text, **options):
    return str(summarize(text, model=LEAD, **options))


@pytest.mark.parametrize("module", [sentpick, calls])
def test_the_examples_in_docstrings(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed


def test_importing_the_package_loads_nothing_else():
    code = "import sys, sentpick; print([m for m in sys.modules if m.startswith('sentpick.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
    assert all(getattr(sentpick, name).__name__ == name for name in sentpick.__all__)


def test_a_wrapped_sentence_prints_on_one_line_but_keeps_its_slice():
    summary = summarize(TEXT, sentences=1, model=LEAD)
    assert str(summary) == summary.summary == "The ferry is late again today."
    assert [sentence.text for sentence in summary.selected] == ["The ferry is\n  late again today."]
    assert pickle.loads(pickle.dumps(summary)) == summary


def test_repeats_are_skipped_and_headings_come_in_when_prose_runs_out():
    prose = "The ferry is late again today.\nBuses run on time."
    assert lead(TEXT, sentences=2) == lead(TEXT, words=10**30) == prose
    assert lead(TEXT, sentences=3) == f"Ferry news\n{prose}"
    assert lead(TEXT, sentences=9) == f"Ferry news\n{prose}\n* * *"


def test_a_heading_stands_in_when_nothing_else_fits():
    assert lead(TEXT, words=3) == "Ferry news"
    assert summarize(TEXT, chars=9).note == "no sentence fits in 9 characters; the shortest has 10"


def test_characters_count_the_separators():
    assert lead("It rains. We stay.", chars=18) == "It rains.\nWe stay."
    assert lead("It rains. We stay.", chars=17) == "It rains."


def test_japanese_words_are_sudachis():
    assert str(summarize("雨が降る。", words=3)) == "雨が降る。"
    assert summarize("雨が降る。", words=2).note.endswith("the shortest has 3")


@pytest.mark.parametrize(
    ("n", "ratio", "count"), [(100, 0.29, 29), (9, 0.5, 4), (15, None, 3), (200, None, 10)]
)
def test_ratios_round_down_and_the_default_is_a_fifth(n, ratio, count):
    sentences = [f"Boat {number} is in." for number in range(n)]
    assert len(summarize(sentences, ratio=ratio).selected) == count


def test_given_sentences_are_kept_even_if_empty():
    given = ["", "It rains. We stay.", " ", "no stop"]
    summary = summarize({"id": "a", "sentences": given}, sentences=4)
    assert [sentence.text for sentence in summary.sentences] == [text.strip() for text in given]
    assert (summary.id, str(summary)) == ("a", "It rains. We stay.\nno stop")


def test_a_file_a_text_and_a_document_agree():
    text = HARBOUR.read_text(encoding="utf-8")
    labelled = Document("a", text, summaries=["A barrier."], labels={"10": [0]})
    assert len({str(summarize(form, words=60)) for form in (HARBOUR, text, labelled)}) == 1


@pytest.mark.parametrize(
    ("given", "code"), [("pt-BR", "pt"), ("DE", "de"), ("zh_Hant", "zh"), ("la", "la")]
)
def test_other_languages_are_named_and_unaltered(given, code):
    summary = summarize("A maré subiu. Ninguém saiu.", language=given, sentences=2)
    assert (summary.language, str(summary)) == (code, "A maré subiu.\nNinguém saiu.")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (" \n", {}, "has no text"),
        (7, {}, "not int"),
        (None, {}, "has no text"),
        ("Text.", {"query": " "}, "query should be"),
        ("Text.", {"query": "Why?", "model": LEAD}, "lead model cannot answer a query"),
        ("Text.", {"tokens": 5}, "tokens and a tokenizer together"),
        ("Text.", {"tokenizer": len}, "tokens and a tokenizer together"),
        ({"texts": ["A.", "B."]}, {"by_section": True}, "has no sections"),
        ({"body text": 1}, {}, "text"),
        (Document("a", "Text.", sentences=[]), {}, "has no sentences"),
        ("Text.", {"words": 0}, "whole number"),
        ("Text.", {"words": 2.5}, "whole number"),
        ("Text.", {"sentences": True}, "whole number"),
        ("Text.", {"ratio": float("nan")}, "ratio should be"),
        ("Text.", {"words": 5, "chars": 9}, "not words and chars"),
        ("Text.", {"language": "xx"}, "unknown language"),
        ("Text.", {"language": "../en"}, "unknown language"),
        (JAPANESE, {"model": LEAD}, "'ja' but the model is for 'en'"),
    ],
)
def test_bad_input_is_refused(text, options, message):
    with pytest.raises(InputError, match=message):
        summarize(text, **options)


def test_naming_the_language_overrides_the_models():
    assert lead(JAPANESE, language="ja") == "市は路線バスの運賃を見直す。"


def test_a_model_file_is_read_once_until_it_changes(tmp_path, monkeypatch):
    path, reads, load = shutil.copy(LEAD, tmp_path / "a.model"), [], Model.load
    monkeypatch.setattr(Model, "load", lambda path: reads.append(path) or load(path))
    before = [summarize(TEXT, model=path).sentences for _ in range(3)]
    assert len(reads) == 1
    shutil.copy(model_file("lm"), path)
    assert summarize(TEXT, model=path).sentences != before[0]
