from collections import Counter

import pytest

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.folds import Entry, assign_folds

ENTRIES = [Entry(f"d{n}", "news" if n < 13 else "essay", f"digest{n}") for n in range(20)]


def test_folds_are_even_overall_and_within_each_genre():
    folds = assign_folds(ENTRIES, 5, 0, "mine")
    assert Counter(folds) == dict.fromkeys(range(5), 4)
    assert sorted(Counter(folds[:13]).values()) == [2, 2, 3, 3, 3]


def test_folds_follow_the_seed_and_not_the_order_of_the_documents():
    folds = assign_folds(ENTRIES, 5, 0, "mine")
    assert assign_folds(ENTRIES[::-1], 5, 0, "mine") == folds[::-1]
    assert assign_folds(ENTRIES, 5, 1, "mine") != folds


def test_copies_share_a_fold_and_count_once():
    texts = {"a": "The tide rose.", "b": "THE  ｔｉｄｅ rose!", "c": "The tide fell."}
    entries = [Entry.of(Document(name, text, genre=name)) for name, text in texts.items()]
    original, copy, other = assign_folds(entries, 2, 0, "mine")
    assert original == copy != other
    with pytest.raises(InputError, match="mine: 2 distinct documents are too few for 3 folds"):
        assign_folds(entries, 3, 0, "mine")
