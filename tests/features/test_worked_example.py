"""A three-sentence document whose every figure was worked out apart from this code."""

import numpy as np
import pytest

from sentpick.core.examples import Task
from sentpick.evaluation.rouge import Rouge
from sentpick.features import extract_tables, muse, pos
from sentpick.features._bag import Bag, keywords
from sentpick.features.hirao import numeric
from sentpick.features.muse.graphs import degree, pagerank, word_graph
from sentpick.features.targets.gold import penalized_precision
from sentpick.text.rouge_tokens import rouge_tokens
from tests.analysed import document, token

LEMMAS = {"floods": "flood", "closed": "close", "crews": "crew", "repaired": "repair"}
STOP_WORDS = {"the", "on", "and", "after"}
TAGS = (
    {".": "."} | dict.fromkeys(STOP_WORDS, "DT") | dict.fromkeys(["hit", "close", "repair"], "VB")
)


def analysed(*texts):
    def analyse(form):
        lemma = LEMMAS.get(form.lower(), form.lower())
        return token(form, TAGS.get(lemma, "NN"), lemma, lemma in STOP_WORDS)

    return [list(map(analyse, text.replace(".", " .").split())) for text in texts]


STORM = document(
    [
        analysed(
            "The storm hit the harbor town on Monday.",
            "Floods closed the harbor town and the harbor road.",
        ),
        analysed("Crews repaired the bridge after the storm."),
    ],
    title=analysed("Storm floods harbor town")[0],
    references=[
        analysed(
            "A storm hit the harbor town on Monday and closed the road.",
            "Crews repaired the bridge in the town within two days.",
        ),
        analysed("Floods closed the harbor.", "Crews repaired a bridge."),
    ],
)
MUSE = {
    "POS_F": (1, 0.5, 0.3333), "POS_L": (1, 2, 3), "POS_B": (1, 0.5, 1),
    "LEN_CH": (40, 50, 42), "LEN_W": (8, 9, 7),
    "LUHN": (3.5714, 4, 1.2857), "KEY": (9, 8, 4), "COV": (0.5, 0.5, 0.3),
    "TF": (1.8, 1.8333, 1.25), "TFISF": (4.5835, 4.8454, 3.7381), "SVD": (5.9161, 8.5440, 4.1231),
    "TITLE_O": (0.75, 0.75, 0.25), "TITLE_J": (0.5, 0.5, 0.1429), "TITLE_C": (0.6708, 0.7071, 0.25),
    "D_COV_O": (0.6, 0.4, 0.25), "D_COV_J": (0.2727, 0.1818, 0.0909),
    "D_COV_C": (0.5164, 0.3198, 0.1147),
    "LUHN_DEG": (3.5714, 4, 1.5), "KEY_DEG": (11, 10, 6), "COV_DEG": (0.5556, 0.4444, 0.3333),
    "DEG": (2.2, 2.3333, 1.75),
    "LUHN_PR": (1, 0.8, 0), "KEY_PR": (1.7543, 1.7543, 0), "COV_PR": (1, 1, 0),
    "PR": (0.6411, 0.6560, 0.3228),
    "TITLE_E_O": (0.3333, 0.3333, 0), "TITLE_E_J": (0.1667, 0.1429, 0),
    "D_COV_E_O": (0.25, 0.2, 0), "D_COV_E_J": (0.0909, 0.0909, 0), "ML_TR": (0.4050, 0.15, 0.15),
}  # fmt: skip


def about(*values):
    return pytest.approx(values, abs=5e-5)


def test_muse_features():
    found = dict(zip(muse.COLUMNS, muse.extract(STORM)["values"].T, strict=True))
    assert found == {name: about(*values) for name, values in MUSE.items()}


def test_muse_keywords():
    bag = Bag([passage.terms() for passage in STORM.passages])
    terms, graph = np.array(list(bag.numbers)), (*word_graph(bag), bag.n_terms)
    assert len(terms) == 11
    assert set(terms[~keywords(bag.frequency, 90)]) == {"bridge"}
    assert set(terms[~keywords(degree(*graph), 80)]) == {"crew", "road"}
    assert set(terms[keywords(pagerank(*graph), 0)]) == {"harbor"}
    assert set(terms[keywords(pagerank(*graph), 10)]) == {"harbor", "town"}


def test_pos_features():
    found = dict(zip(pos.COLUMNS, pos.extract(STORM)["values"].T, strict=False))
    assert found["POS_NN_RATIO"] == about(0.5, 0.5556, 0.4286)
    # Every term here is a noun or a verb, so the filter removes nothing.
    filtered = {name[6:]: values for name, values in found.items() if name.startswith("POS_V_")}
    assert len(filtered) == 10
    assert filtered == {name: about(*MUSE[name]) for name in filtered}


def test_hiraos_measures():
    assert numeric.measures(STORM) == {
        "Posd": about(1, 0.6970, 0.3182),
        "Posp": about(1, 0.5556, 1),
        "Len": about(0.8, 1, 0.84),
        "Wf": about(0.6222, 0.7, 0.4),
        "Den": about(0.2546, 0.2865, 0.1889),
    }


def test_hiraos_bins():
    assert dict(zip(numeric.DESCRIPTIONS, numeric.bins(STORM).T.tolist(), strict=True)) == {
        "Posd": [9, 6, 3], "Posp": [9, 5, 9], "Den": [8, 9, 6],
        "Len": [8, 9, 8], "Len-1": [-1, 8, 9], "Len+1": [9, 8, -1],
        "Wf": [8, 9, 5], "Wf-1": [-1, 8, 9], "Wf+1": [9, 5, -1],
    }  # fmt: skip


def test_penalized_precision_and_the_target():
    def tokens(passages):
        return [rouge_tokens(passage.text.split(), "en") for passage in passages]

    first, second = (
        penalized_precision(*map(tokens, [STORM.passages, r])) for r in STORM.references
    )
    assert first == about(0.7788, 0.6960, 0.5584)
    assert second == about(0.25, 0.4444, 0.5714)
    tables = extract_tables(STORM, ["outline", "gold"])
    assert tables["gold"]["penalized_precision"] == about(0.5144, 0.5702, 0.5649)
    assert Task().example(tables).target == about(0, 1, 0.9048)


def test_rouge_of_the_first_sentence():
    references = [" ".join(p.text for p in reference).split() for reference in STORM.references]
    unigrams, _ = Rouge().score(STORM.passages[0].text.split(), references)
    assert unigrams == about(0.625, 0.3333, 0.4348)
