import bm25s
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from sentpick.core.selection import Budget
from sentpick.workflow.experiments.bm25 import bm25_ranking, bm25_scores
from sentpick.workflow.experiments.redundancy import novel_order

words = st.lists(st.sampled_from(["tide", "quay", "gull", "mast", "ferry"]), min_size=1, max_size=9)


@settings(max_examples=25, deadline=None)
@given(st.lists(words, min_size=1, max_size=8), words)
def test_bm25_equals_that_of_bm25s(sentences, query):
    index = bm25s.BM25()
    index.index(sentences, show_progress=False)
    # bm25s computes in single precision.
    np.testing.assert_allclose(bm25_scores(sentences, query), index.get_scores(query), rtol=1e-5)


def test_bm25_of_nothing_is_zero():
    assert (
        bm25_scores([[], []], ["tide"]).tolist() == bm25_scores([["a"], []], []).tolist() == [0, 0]
    )


def test_bm25_pads_a_summary_only_where_nothing_matches():
    sentences, budget = [["a"], ["b"], ["c"]], Budget(np.arange(3), np.ones(3, int), 2, "words")
    assert bm25_ranking(sentences, ["c"], budget).chosen == [2]
    assert bm25_ranking(sentences, ["d"], budget).chosen == [0, 1]


def test_a_repeat_gives_way_to_a_lower_score_that_is_new():
    terms = [["tide", "quay"], ["quay", "tide"], ["tide", "gull"], ["mast"], ["tide"]]
    budget = Budget(np.arange(5), np.ones(5, int), 2, "words")
    order = novel_order(np.array([0.9, 0.8, 0.7, 0.4, -0.1]), terms, budget)
    assert order.tolist() == [0, 3, 2, 1, 4]
