import json
import sys
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentpick.core.errors import InputError
from sentpick.evaluation import rouge as module
from sentpick.evaluation.rouge import Rouge
from sentpick.text.porter import stem

FIXTURES = Path(__file__).parents[1] / "fixtures/rouge"
CASES = list(map(json.loads, (FIXTURES / "scores.jsonl").read_text().splitlines()))


def scores(rouge, case):
    return np.array(rouge.score(case["summary"].split(), map(str.split, case["references"])))


@pytest.mark.parametrize("limit", [None, 5, 20])
def test_scores_equal_the_perl_programs(limit):
    cases = [case for case in CASES if case["limit"] == limit]
    assert cases
    for case in cases:
        # The program prints five decimals, and computes F from the rounded figures.
        expected = pytest.approx(np.array(case["scores"]), abs=1.5e-5)
        assert scores(Rouge(limit=limit), case) == expected, case


def test_stems_equal_the_perl_programs():
    expected = dict(map(str.split, (FIXTURES / "stems.tsv").read_text().splitlines()))
    assert {word: stem(word) for word in expected} == expected


def test_googles_convention_equals_rouge_score():
    scorer = pytest.importorskip("rouge_score.rouge_scorer").RougeScorer(
        ["rouge1", "rouge2"], use_stemmer=True
    )
    for case in (case for case in CASES if case["limit"] is None):
        expected = np.array([*scorer.score_multi(case["references"], case["summary"]).values()])
        assert scores(Rouge(convention="rouge-score"), case) == pytest.approx(expected), case


@pytest.mark.parametrize("convention", ["rouge-1.5.5", "rouge-score"])
def test_nothing_to_compare_scores_zero(convention):
    rouge = Rouge(convention=convention)
    for summary, references in [([], [["tide"]]), (["tide"], [[]]), (["tide"], [])]:
        assert rouge.score(summary, references) == ((0, 0, 0), (0, 0, 0))


@pytest.mark.parametrize(
    ("language", "summary", "reference"),
    [("ja", "港 が 閉じる", "港 が 開く"), ("ru", "Порт был закрыт.", "порт, был открыт")],
)
def test_other_scripts_keep_their_words(language, summary, reference):
    unigrams, bigrams = Rouge(language).score(summary.split(), [reference.split()])
    assert (unigrams.f, bigrams.f) == pytest.approx((2 / 3, 1 / 2))


@pytest.mark.parametrize(
    ("language", "summary", "reference"),
    [
        ("ru", "Новые мосты", "новый мо\u0301ст"),
        ("nb", "Båtene synker", "båt synke"),
        ("ar", "الكِتَاب جديد", "الكتاب جديد"),
        ("tr", "IŞIK İZMİR", "ışık izmir"),
        ("vi", unicodedata.normalize("NFD", "Việt Nam"), "việt nam"),
        ("ko", "학생들이 학교에서", "학생은 학교를"),
        ("hi", "लड़कों किताबें।", "लड़के किताब"),
        ("fa", "می\u200cروم خانه", "میروم خانه"),
        ("zh", "政府决定。", "政府 决定"),
        ("th", "โรงเรียนปิด", "โรงเรียน ปิด"),
    ],
)
def test_forms_of_the_same_two_words_match(language, summary, reference):
    rouge = Rouge(language)
    assert len(set(rouge.tokens(summary.split()))) == 2
    assert rouge.score(summary.split(), [reference.split()]) == ((1, 1, 1), (1, 1, 1))


WORDS = "tide tides geese a harbours harbourer harbourers U.S. café 港 мосты - İ"
TEXTS = st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join)


@given(
    st.lists(st.tuples(TEXTS, st.lists(TEXTS, max_size=3)), max_size=4),
    st.builds(
        Rouge,
        st.sampled_from(["en", "ja", "ru"]),
        st.sampled_from(["rouge-1.5.5", "rouge-score"]),
        st.sampled_from([None, 3]),
        st.booleans(),
    ),
)
def test_a_batch_scores_as_its_members_do(cases, rouge):
    pytest.importorskip("rouge_score")
    expected = [rouge.score(summary.split(), map(str.split, others)) for summary, others in cases]
    found = rouge.score_all([summary for summary, _ in cases], [others for _, others in cases])
    assert np.array_equal(found, np.reshape(expected, (-1, 2, 3)))


def test_a_long_batch_equals_the_perl_programs():
    cases = [case for case in CASES if case["limit"] is None] * 20
    assert len(cases) > 256  # more than are counted at once
    found = Rouge().score_all(*([case[key] for case in cases] for key in ("summary", "references")))
    assert found == pytest.approx(np.array([case["scores"] for case in cases]), abs=1.5e-5)


def test_googles_convention_names_its_package_if_that_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "rouge_score.tokenizers", None)
    module._google_tokenizer.cache_clear()
    with pytest.raises(InputError, match="pip install rouge-score"):
        Rouge(convention="rouge-score").tokens(["unheard-of-spelling"])


def test_every_setting_shows_in_the_signature():
    variants = [Rouge(), Rouge("ja"), Rouge(limit=100), Rouge(convention="rouge-score")]
    variants.append(Rouge(stemmed=False))
    assert len({rouge.signature for rouge in variants}) == len(variants)
