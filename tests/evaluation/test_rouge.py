import json
from pathlib import Path

import numpy as np
import pytest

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


def test_every_setting_shows_in_the_signature():
    variants = [Rouge(), Rouge("ja"), Rouge(limit=100), Rouge(convention="rouge-score")]
    assert len({rouge.signature for rouge in variants}) == len(variants)
