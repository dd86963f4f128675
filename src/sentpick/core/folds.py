"""Splits a corpus into folds, keeping copies of a document together."""

import hashlib
import random
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sentpick.core.document import Document
from sentpick.core.errors import InputError


class Entry(NamedTuple):
    """What splitting needs to know of a document. Copies have the same digest."""

    id: str
    genre: str
    digest: str

    @classmethod
    def of(cls, document: Document) -> "Entry":
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", document.text)))
        digest = hashlib.sha256(letters.casefold().encode()).hexdigest()[:16]
        return cls(document.id, document.genre, digest)


def assign_folds(entries: Sequence[Entry], n_folds: int, seed: int, corpus: str) -> list[int]:
    """Sort the ids, shuffle them, and deal them out in turn, genre by genre."""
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


def require_enough(n_distinct: int, n_folds: int, corpus: str) -> None:
    if n_distinct < n_folds:
        raise InputError(
            f"{corpus}: {n_distinct} distinct documents are too few for {n_folds} folds; "
            "add documents or ask for fewer folds"
        )
