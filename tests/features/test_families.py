from dataclasses import replace

import numpy as np
import pytest

from sentpick.core.document import Document
from sentpick.features import extract_tables, feature_family, pos
from sentpick.features.targets import gold, overlap
from sentpick.text.parsing import Analysis, parse
from tests.analysed import document, token

pytestmark = pytest.mark.filterwarnings("error")


def parsed(*sentences, language="en", **fields):
    return parse(
        Document.from_paragraphs("a", [sentences], language=language, **fields), Analysis()
    )


@pytest.mark.parametrize("language", ["en", "ja", "de"])
@pytest.mark.parametrize(
    "sentences",
    [["The tide rose."], ["It is.", "So it is."], ["...", "!"], [""], ["", "船が着く。", ""]],
)
@pytest.mark.parametrize("summary", ["The tide.", "?"])
def test_degenerate_documents_give_finite_values(language, sentences, summary):
    text = parsed(*sentences, language=language, summaries=[summary])
    tables = extract_tables(text, ["outline", "gold", "overlap", "muse", "pos", "hirao"])
    assert np.isfinite(tables["gold"]["penalized_precision"]).all()
    matrices = [tables["muse"]["values"]]
    for name in ("pos", "hirao"):
        state = feature_family(name).fit([tables[name]])
        matrices.append(
            feature_family(name).encode(tables[name], state, np.ones(len(sentences), bool))
        )
    assert np.isfinite(np.hstack(matrices)).all()
    assert [matrix.shape for matrix in matrices] == [(len(sentences), n) for n in (30, 17, 405)]


def test_pattern_relevance_comes_from_the_training_references_only():
    noun, verb = token("tide"), token("row", "VB")
    text = document([[[noun, verb], [verb, noun]]])
    likes_nouns_first, likes_verbs_first = (
        pos.extract(replace(text, references=[[passage]])) for passage in text.passages
    )

    def pos_n2(table, training):
        return pos.encode(table, pos.fit([training]), np.zeros(2, bool))[:, -3].tolist()

    assert pos_n2(likes_verbs_first, training=likes_nouns_first) == [2, 0]
    assert pos_n2(likes_nouns_first, training=likes_nouns_first) == [2, 0]
    assert pos_n2(likes_nouns_first, training=likes_verbs_first) == [0, 2]


@pytest.mark.parametrize(
    ("language", "sentence", "shares"),
    [
        ("en", "Old boats can slowly sink.", [0.2, 0.2, 0.2, 0.2]),
        ("ja", "古い船がゆっくり沈んだ。", [1 / 6, 2 / 6, 1 / 6, 1 / 6]),
        ("de", "Alte Boote sinken.", [0, 0, 0, 0]),
    ],
)
def test_word_classes_follow_the_analysers_tags(language, sentence, shares):
    values = pos.extract(parsed(sentence, language=language))["values"]
    assert values[0, :4] == pytest.approx(shares)


def test_the_budget_is_the_mean_reference_length_rounded_half_up():
    text = parsed("Tide.", summaries=["One two.", "One two three."])
    assert gold.extract(text)["budget"].tolist() == [3]


def test_labels_become_marks():
    table = gold.extract(parsed("Ebb.", "Flow.", "Calm.", labels={"human": [2, 0]}))
    assert table["labels.human"].tolist() == [True, False, True]


def test_overlap_lists_the_matches_of_candidates_by_word():
    text = parsed("...", "The sea-boats sank.", summaries=["Boat, sea, boat.", "Sink."])
    assert {name: column.tolist() for name, column in overlap.extract(text).items()} == {
        "sentence": [0, 0, 0],
        "word": [1, 1, 2],
        "token": [1, 0, 2],
        "reference_token": [0, 1, 2],
        "reference_count": [2, 1, 1],
    }
