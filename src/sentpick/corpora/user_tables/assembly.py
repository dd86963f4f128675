"""From the records of a table to a corpus: what can be settled only with every row in view."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias
from unicodedata import normalize

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.checks import check_documents
from sentpick.corpora.findings import examples, warn, warn_about
from sentpick.corpora.splits import SPLITS
from sentpick.corpora.user_tables.fields import (
    USUAL_NAMES,
    ColumnNames,
    field_of,
    listed,
    position_of,
)
from sentpick.corpora.user_tables.records import Record, to_document

#: A document, after the place to name in a message about it.
PlacedDocument: TypeAlias = tuple[str, Document]


def assemble(
    rows: Iterable[Record | PlacedDocument], columns: ColumnNames = USUAL_NAMES
) -> list[Document]:
    """The checked documents of a table, some of whose rows may already be documents."""
    placed = _with_distinct_ids(_with_known_splits(_joined(_converted(rows, columns))))
    documents = check_documents(placed)
    has_masks = any(field_of(name, columns) == "mask" for name in columns.values())
    if placed and not has_masks:
        _warn_if_counted_from_one(_origin(placed), documents)
    return _with_one_spelling_a_genre(documents)


def _converted(
    rows: Iterable[Record | PlacedDocument], columns: ColumnNames
) -> Iterator[tuple[str, Document, bool]]:
    """Each row's place and document, and whether the id is its own."""
    names: dict[str, None] = {}
    origin = None
    for row in rows:
        if isinstance(row, Record):
            origin = origin or row.origin
            names |= dict.fromkeys(row.names)
            document = to_document(row, True, columns)
            yield row.place, document, document.id != row.default_id
        else:
            yield *row, True
    # A line of JSON may lack a key, but a name that every row lacks is a mistake.
    for name in filter(None, columns.values()):
        if origin and position_of(name, list(names)) is None:
            raise InputError(f"{origin}: has no column {name!r}, but has {listed(names)}")


def _joined(rows: Iterable[tuple[str, Document, bool]]) -> list[PlacedDocument]:
    """Rows with one id, text and query are one document, each giving some of its references."""
    placed: list[PlacedDocument] = []
    latest: dict[tuple[str, str, str], int] = {}
    copies = []
    for place, row, has_id in rows:
        key = row.id if has_id else "", row.text, row.query
        if key in latest and _adds_to(placed[latest[key]][1], row):
            earlier_place, earlier = placed[latest[key]]
            if has_id:
                placed[latest[key]] = earlier_place, _both(earlier, row)
                continue
            copies.append(row.id)
        latest[key] = len(placed)
        placed.append((place, row))
    if copies:
        problem = "rows that repeat a text stay separate documents, unless an `id` joins them"
        warn_about(_origin(placed), problem, copies)
    return placed


def _adds_to(earlier: Document, row: Document) -> bool:
    pairs = [
        *((getattr(earlier, name), getattr(row, name)) for name in ("title", "genre", "split")),
        *((earlier.labels.get(name), marks) for name, marks in row.labels.items()),
    ]
    agrees = earlier.sentences == row.sentences and not any(a and b and a != b for a, b in pairs)
    return agrees and bool(row.summaries or row.labels.keys() - earlier.labels.keys())


def _both(earlier: Document, row: Document) -> Document:
    return replace(
        earlier,
        title=earlier.title or row.title,
        genre=earlier.genre or row.genre,
        language=earlier.language or row.language,
        split=earlier.split or row.split,
        summaries=[*earlier.summaries, *row.summaries],
        labels=dict(sorted({**earlier.labels, **row.labels}.items())),
    )


def _with_known_splits(placed: list[PlacedDocument]) -> list[PlacedDocument]:
    """Every document has one of the three splits, or none has any."""
    names = {document.split for _, document in placed}
    if names & SPLITS.keys():
        for place, document in placed:
            if document.split not in SPLITS:
                found = f"the split {document.split!r}" if document.split else "no split"
                raise InputError(
                    f"{place}: has {found}; give each row train, validation or test, "
                    "or ignore the column with --column split="
                )
    elif others := sorted(names - {""}):
        warn(
            f"{_origin(placed)}: `split` is not used, since it holds {examples(others)} "
            "and not train, validation or test"
        )
        return [(place, replace(document, split="")) for place, document in placed]
    return placed


def _with_distinct_ids(placed: list[PlacedDocument]) -> list[PlacedDocument]:
    """An id may come again with another query, or in another split, whose file counts afresh.

    Test documents keep theirs, since outside systems' summaries are matched to them.
    """
    splits: defaultdict[str, set[str]] = defaultdict(set)
    queries: defaultdict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    for _, document in placed:
        splits[document.id].add(document.split)
        numbers = queries[document.id, document.split]
        numbers.setdefault(document.query, len(numbers) + 1)

    def renamed(document: Document) -> Document:
        id, numbers = document.id, queries[document.id, document.split]
        if len(splits[id]) > 1 and document.split != "test":
            id = f"{document.split}-{id}"
        if len(numbers) > 1:
            id = f"{id}-q{numbers[document.query]}"
        return document if id == document.id else replace(document, id=id)

    return [(place, renamed(document)) for place, document in placed]


def _origin(placed: Sequence[PlacedDocument]) -> str:
    return placed[0][0].rpartition(": ")[0] or "documents"


def _with_one_spelling_a_genre(documents: list[Document]) -> list[Document]:
    """`News` and `news.` are `news`, if that is the commonest way to type it."""
    counts = Counter(document.genre for document in documents)
    keys = {genre: normalize("NFKC", genre).casefold().rstrip(".") for genre in counts}
    by_use = sorted(counts, key=lambda genre: (counts[genre], genre == keys[genre]))
    usual = {keys[genre]: genre for genre in by_use}
    return [replace(document, genre=usual[keys[document.genre]]) for document in documents]


def _warn_if_counted_from_one(origin: str, documents: Sequence[Document]) -> None:
    """Indexes from 1 stay in range unless they mark a last sentence, but they never include 0."""
    marked = [
        (indexes, len(document.sentences or ()))
        for document in documents
        for indexes in document.labels.values()
    ]
    chance_of_no_first = math.prod(1 - len(indexes) / n for indexes, n in marked)
    if chance_of_no_first < 0.5 and not any(0 in indexes for indexes, _ in marked):
        warn(
            f"{origin}: no label is 0, so no first sentence is ever marked; "
            "indexes count from 0, so if yours count from 1, subtract 1 from each"
        )
