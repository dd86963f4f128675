"""The summaries that an outside system wrote for a corpus: a table of id and summary."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from sentpick.core.errors import InputError
from sentpick.corpora.findings import examples, warn_about
from sentpick.corpora.user_tables import values
from sentpick.corpora.user_tables.fields import (
    USUAL_NAMES,
    ColumnNames,
    field_of,
    listed,
    normalized,
)
from sentpick.corpora.user_tables.formats import read_records
from sentpick.corpora.user_tables.records import Record

# In order of preference: beside a prediction, `summary` is the reference.
SUMMARY_NAMES = (
    re.compile(
        r"(pred(ict(ed|ion))?|generat(ed|ion)|output|hyp(othesis)?|candidate|decoded)s?"
        r"(_(summary|text))?|(system|model)_(summary|output)|summary_text"
    ),
    re.compile(r"summary|summaries"),
)


def read_system(
    path: Path, encoding: str | None = None, columns: ColumnNames = USUAL_NAMES
) -> dict[str, str]:
    """Each summary by its document's id. Of the corpus's `columns`, only the id's name counts."""
    summaries = system_of(
        read_records(path, encoding, partial(_field_of, columns=columns)), columns
    )
    if not any(summaries.values()):
        raise InputError(f"{path}: no summaries")
    return summaries


def system_of(records: Iterable[Record], columns: ColumnNames = USUAL_NAMES) -> dict[str, str]:
    """An empty summary is kept, since a system that wrote nothing should be scored for it."""
    summaries: dict[str, str] = {}
    for record in records:
        try:
            id, summary = _id_and_summary(record, columns)
            if summaries.setdefault(id, summary) != summary:
                raise InputError(f"the id {id!r} has two summaries; give each system a file")
        except InputError as error:
            raise InputError(f"{record.place}: {error}") from error
    return summaries


def matched(place: object, summaries: Mapping[str, str], ids: Iterable[str]) -> dict[str, str]:
    """The summaries of the documents with these ids, with a warning about what does not pair."""
    known = dict.fromkeys(ids)
    paired = {id: summaries[id] for id in known if id in summaries}
    if not paired:
        raise InputError(
            f"{place}: none of its ids ({examples(list(summaries), 3)}) "
            f"is a document's ({examples(list(known), 3)})"
        )
    warn_about(place, "no summary for some documents", [id for id in known if id not in paired])
    warn_about(place, "left out summaries of other documents", sorted(summaries.keys() - known))
    return paired


def _field_of(name: str, columns: ColumnNames) -> str | None:
    """The summary counts as the text of this table, by which its header and records are found."""
    if any(pattern.fullmatch(normalized(name)) for pattern in SUMMARY_NAMES):
        return "text"
    return "id" if field_of(name, columns) == "id" else None


def _id_and_summary(record: Record, columns: ColumnNames) -> tuple[str, str]:
    names = [normalized(name) for name in record.names]
    ids = [at for at, name in enumerate(record.names) if _field_of(name, columns) == "id"]
    ids.sort(key=lambda at: (names[at] != normalized(columns.get("id", "id")), names[at] != "id"))
    found = ([at for at, name in enumerate(names) if p.fullmatch(name)] for p in SUMMARY_NAMES)
    summaries = next(filter(None, found), [])
    if len(summaries) > 1:
        both = " and ".join(repr(record.names[at]) for at in summaries)
        raise InputError(f"{both} could each be the summary; keep one")
    if not summaries or not (ids or record.fallback_id):
        raise InputError(f"needs fields named `id` and `summary`, but has {listed(record.names)}")
    if ids and values.is_blank(record.values[ids[0]]):
        raise InputError("has no id")
    id = record.convert(ids[0], values.as_name) if ids else record.fallback_id
    return id, "".join(record.convert(summaries[0], partial(values.as_summaries, several=False)))
