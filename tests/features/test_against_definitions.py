from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sentpick.features import hirao, muse, pos
from sentpick.features._bag import Bag
from sentpick.features.hirao import numeric
from sentpick.features.muse import graphs
from tests.analysed import document, documents, token
from tests.features import plain

pytestmark = pytest.mark.filterwarnings("error")


def assert_same(columns, rows):
    rows = list(rows)
    assert columns.keys() == rows[0].keys()
    for name, values in columns.items():
        assert list(values) == pytest.approx([row[name] for row in rows], abs=1e-9), name


def with_gap(n_words):
    gap = [token("the", "DT", is_stop=True)] * n_words
    return document([[[token("tide"), token("ox"), *gap, token(".", "."), token("tide")]]])


@given(documents)
@example(with_gap(4))
@example(with_gap(5))
@example(document([[[token(f"w{n}") for n in range(30)]]]))  # in floating point, 0.1 * 30 > 3
def test_muse_features(parsed):
    values = muse.extract(parsed)["values"]
    assert_same(dict(zip(muse.COLUMNS, values.T, strict=True)), plain.muse(parsed))


@given(documents, st.lists(documents, min_size=1, max_size=2), st.booleans())
def test_pos_features(parsed, others, is_trained_on):
    training = [*others, parsed] if is_trained_on else others
    state = pos.fit(list(map(pos.extract, training)))
    values = pos.encode(pos.extract(parsed), state, np.zeros(len(parsed.passages), bool))
    assert_same(dict(zip(pos.COLUMNS, values.T, strict=True)), plain.pos(parsed, training))


@given(documents)
def test_hiraos_numeric_features_and_their_bits(parsed):
    assert_same(numeric.measures(parsed), plain.hirao(parsed))
    table = hirao.extract(parsed)
    vectors = hirao.encode(table, hirao.fit([table]), np.zeros(len(parsed.passages), bool))
    assert vectors[:, -90:].tolist() == plain.hirao_bits(parsed)


@given(documents, st.integers(0, 8), st.integers(1, 50))
def test_svd_is_the_same_however_the_work_is_divided(parsed, threshold, batch):
    sentences = list(map(plain.terms, parsed.passages))
    with patch.multiple(graphs, _LONG_SENTENCE=threshold, _BATCH_PAIRS=batch):
        assert graphs.gram_norms(Bag(sentences)) == pytest.approx(plain.svd(sentences), abs=1e-9)
