from collections import Counter

import pytest

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.folds import Entry, assign_folds, partitions

SPLITS = {"L": "train", "V": "validation", "T": "test"}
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


def split_entries(*splits):
    """Each name is a letter for its split, and then a digest if it shares one."""
    return [
        Entry(str(at), "", name[1:] or str(at), SPLITS[name[0]]) for at, name in enumerate(splits)
    ]


@pytest.mark.parametrize(
    ("splits", "training", "tested"),
    [
        (["L", "T", "V", "L"], [0, 3], [1]),
        (["V", "L"], [1], [0]),
        (["Lcopy", "L", "Tcopy"], [1], [2]),
    ],
)
def test_a_fixed_split_is_one_partition(splits, training, tested):
    assert partitions(assign_folds(split_entries(*splits), 5, 0, "mine")) == [(training, tested)]


def test_a_train_split_alone_is_cross_validated():
    found = partitions(assign_folds(split_entries("L", "L"), 2, 0, "mine"))
    assert sorted(found) == [([0], [1]), ([1], [0])]


def test_a_fixed_split_needs_something_to_train_on():
    with pytest.raises(InputError, match="mine: nothing is left to train on"):
        assign_folds(split_entries("Lcopy", "Tcopy"), 2, 0, "mine")
