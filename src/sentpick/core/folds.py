"""Divides a corpus for training and testing, keeping copies of a document together."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sentpick.core.document import Document
from sentpick.core.errors import InputError

#: Under a fixed split, the fold of the training documents. The tested ones are in fold 0.
NEVER_TESTED = -1


class Entry(NamedTuple):
    """What dividing a corpus needs to know of a document. Copies have the same digest."""

    id: str
    genre: str
    digest: str
    split: str = ""

    @classmethod
    def of(cls, document: Document) -> "Entry":
        import hashlib  # slow to import, and summarizing loads this module without needing it

        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", document.text)))
        digest = hashlib.sha256(letters.casefold().encode()).hexdigest()[:16]
        return cls(document.id, document.genre, digest, document.split)


class Partition(NamedTuple):
    """The indexes of the documents that one model learns from, and of those that test it."""

    training: list[int]
    tested: list[int]


def tested_split(splits: Collection[str]) -> str | None:
    """Which of a corpus's splits is scored. None if it holds nothing out."""
    return next((name for name in ("test", "validation") if name in splits), None)


def has_fixed_split(entries: Sequence[Entry]) -> bool:
    return tested_split({entry.split for entry in entries}) is not None


def tested_part(entries: Sequence[Entry]) -> list[int]:
    """The indexes of the split that is scored, or else of all the documents."""
    name = tested_split({entry.split for entry in entries})
    return [index for index, entry in enumerate(entries) if name in (None, entry.split)]


def training_part(entries: Sequence[Entry], corpus: str) -> list[int]:
    """The indexes of the train split without copies of tested documents, or else of them all."""
    if not has_fixed_split(entries):
        return list(range(len(entries)))
    tested = {entries[index].digest for index in tested_part(entries)}
    part = [at for at, e in enumerate(entries) if e.split == "train" and e.digest not in tested]
    if not part:
        raise InputError(
            f"{corpus}: nothing is left to train on, since no document has the split 'train' "
            "and a text that is not also tested"
        )
    return part


def assign_folds(
    entries: Sequence[Entry], n_folds: int, seed: int, corpus: str
) -> list[int | None]:
    """Each document's fold: the ids are sorted, shuffled, and dealt out in turn, genre by genre.

    A fixed split has one fold, and gives None for a document that neither trains nor tests.
    """
    import random

    if has_fixed_split(entries):
        folds = dict.fromkeys(training_part(entries, corpus), NEVER_TESTED)
        folds |= dict.fromkeys(tested_part(entries), 0)
        return list(map(folds.get, range(len(entries))))
    originals: dict[str, Entry] = {}
    for entry in sorted(entries):
        originals.setdefault(entry.digest, entry)
    require_enough(len(originals), n_folds, corpus)
    by_genre = defaultdict(list)
    for digest, entry in originals.items():
        by_genre[entry.genre].append(digest)
    generator, dealt = random.Random(seed), []
    for genre in sorted(by_genre):
        generator.shuffle(by_genre[genre])
        dealt += by_genre[genre]
    fold_of = {digest: turn % n_folds for turn, digest in enumerate(dealt)}
    return [fold_of[entry.digest] for entry in entries]


def partitions(folds: Sequence[int | None]) -> list[Partition]:
    """Each fold in turn, with the documents that train its model."""
    used = {index: fold for index, fold in enumerate(folds) if fold is not None}
    return [
        Partition([at for at in used if used[at] != fold], [at for at in used if used[at] == fold])
        for fold in range(max(used.values()) + 1)
    ]


def require_enough(n_distinct: int, n_folds: int, corpus: str) -> None:
    if n_distinct < n_folds:
        raise InputError(
            f"{corpus}: {n_distinct} distinct documents are too few for {n_folds} folds; "
            "add documents or ask for fewer folds"
        )
