"""Which column or key of a user's corpus holds which field of a document."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from sentpick.core.errors import InputError
from sentpick.corpora.findings import examples

#: A user's own name for each field that has one. An empty name leaves the field unread.
ColumnNames: TypeAlias = Mapping[str, str]
#: Gives the field that a column's name stands for, or None.
Recognizer: TypeAlias = Callable[[str], str | None]

USUAL_NAMES: ColumnNames = MappingProxyType({})
# Other names count only where a field's own name is absent.
OTHER_NAMES = {
    "id": r"(doc|document|article)_?id|uid",
    "title": r"headline",
    "genre": r"category",
    "language": r"lang",
    "text": r"(article|document|body|full|source)(_?text)|article|document|doc|body|content|story",
    "sentences": r"sents",
    "texts": r"texts",
    "query": r"query",
    "split": r"split",
    "summaries": r"(abstract|highlight|reference|target)s?|(gold|reference)_summar(y|ies)",
}
TEXT_FIELDS = ("text", "sentences", "texts")
GOLD_FIELDS = ("summaries", "labels", "mask")
LABEL_COLUMN = re.compile(r"labels(?:[\s_.:-]+|(?=\d)|\Z)(.*)|label[\s_.:-]*(\d+%?)", re.I | re.S)
PLAIN_LABEL_SET = "gold"


class TableColumn(NamedTuple):
    """A column or key that holds a field. `declared` is the field as a user named it, or ""."""

    position: int
    name: str
    declared: str = ""

    @property
    def label_set(self) -> str:
        return label_set_of(_mask_as_labels(self.declared) or self.name) or ""


def normalized(name: str) -> str:
    """A name without regard to case, width, or the marks between and around its words."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def label_set_of(name: str) -> str | None:
    """The label set in a column such as `labels_10`, or None for a column of anything else."""
    match = LABEL_COLUMN.fullmatch(name.strip())
    return match and (match[1] or match[2] or PLAIN_LABEL_SET)


def field_of(name: str, columns: ColumnNames = USUAL_NAMES) -> str | None:
    own = (_declared_field(key) for key, given in columns.items() if _is_named(name, given))
    return next(own, None) or _meaning(name)[0]


def parse_columns(pairs: Iterable[str]) -> dict[str, str]:
    """Column names from FIELD=NAME pairs. Only `summary` may come more than once."""
    columns: dict[str, str] = {}
    for pair in pairs:
        key, equals, name = map(str.strip, pair.partition("="))
        if not equals:
            raise InputError(f"--column {pair!r} should be FIELD=NAME, such as text=article")
        if key in columns and _declared_field(key) != "summaries":
            raise InputError(f"--column: the field {key!r} is given twice")
        columns[f"{key}_{len(columns)}" if key in columns else key] = name
    return check_columns(columns)


def check_columns(columns: ColumnNames) -> dict[str, str]:
    for key, name in columns.items():
        if not isinstance(key, str) or not isinstance(name, str):
            raise InputError(f"columns: {key!r} and {name!r} should both be names, as text")
        if not _declared_field(key):
            swapped = f"; did you mean {name}={key}?" if _declared_field(name) else ""
            raise InputError(
                f"columns: {key!r} is not a field; "
                f"choose from {', '.join([*OTHER_NAMES, 'labels', 'mask'])}{swapped}"
            )
    return dict(columns)


def position_of(name: str, names: Sequence[str]) -> int | None:
    """Where a name is, as it was typed or else without regard to case and punctuation."""
    if name and name in names:
        return names.index(name)
    return next((at for at, own in enumerate(names) if _is_named(own, name)), None)


def listed(names: Iterable[str]) -> str:
    return examples([repr(name[:30]) for name in names if name], 10) or "nothing"


@lru_cache(maxsize=64)
def locate_fields(
    names: Sequence[str], with_gold: bool, declared: Sequence[tuple[str, str]] = ()
) -> dict[str, list[TableColumn]]:
    """The columns among `names` that hold each field. The caller adds the place to an error.

    `declared` is the items of the user's column names. A column among them means nothing else, so
    that with `summary=title` the reference does not reach the features as the title.
    """
    check_columns(dict(declared))
    located: dict[str, list[TableColumn]] = {}
    absent = {}
    for key, name in declared:
        if (position := position_of(name, names)) is not None:
            column = TableColumn(position, names[position], key)
            located.setdefault(_declared_field(key), []).append(column)
        elif name:
            absent[_declared_field(key)] = name
    taken = {column.position for found in located.values() for column in found}
    settled = {_slot(_mask_as_labels(key)) for key, _ in declared}
    if "texts" in located:
        settled.add(_slot("text"))
    unread = () if with_gold else (*GOLD_FIELDS, "split")
    free = [
        TableColumn(position, name)
        for position, name in enumerate(names)
        if position not in taken and _slot(name) not in settled and _meaning(name)[0] not in unread
    ]
    for field, found in _by_usual_names(free).items():
        located.setdefault(field, []).extend(found)
    needs = [(TEXT_FIELDS, "text", "sentences"), (GOLD_FIELDS, "summaries", "labels")]
    for fields, usual, other in needs[: 1 + with_gold]:
        if located.keys() & fields:
            continue
        if lacking := [absent[field] for field in fields if field in absent]:
            raise InputError(f"has no column {lacking[0]!r}, but has {listed(names)}")
        raise InputError(
            f"needs a field named `{usual}` or `{other}`, but has {listed(names)}"
            + (f"; to use one of those, give the column {usual}=NAME" if with_gold else "")
        )
    return {field: found for field, found in located.items() if field not in unread}


def _by_usual_names(columns: Iterable[TableColumn]) -> dict[str, list[TableColumn]]:
    candidates: dict[str, dict[str, list[TableColumn]]] = {}
    for column in columns:
        field, spelling = _meaning(column.name)
        if field:
            candidates.setdefault(field, {}).setdefault(spelling, []).append(column)
    located = {}
    for field, spellings in candidates.items():
        rivals = [spellings[field]] if field in spellings else list(spellings.values())
        located[field] = [column for rival in rivals for column in rival]
        if len(rivals if field in GOLD_FIELDS else located[field]) > 1:
            both = " and ".join(repr(column.name) for column in located[field])
            raise InputError(f"{both} could each be the {field}; name just one of them `{field}`")
    return located


def _is_named(name: str, given: str) -> bool:
    return bool(normalized(given)) and normalized(name) == normalized(given)


def _mask_as_labels(key: str) -> str:
    return re.sub(r"(?i)^\s*masks?(?![a-z])", "labels", key)


def _declared_field(key: str) -> str:
    """A mask is never recognised by its column's name, only declared."""
    return "mask" if _mask_as_labels(key) != key else _meaning(key)[0] or ""


def _slot(name: str) -> tuple[str | None, str | None]:
    """What a name fills, so that a declared column displaces its rivals and no others."""
    return _meaning(name)[0], label_set_of(name)


@lru_cache(maxsize=1024)
def _meaning(name: str) -> tuple[str | None, str]:
    """The field that a name stands for, and the spelling it shares with its numbered fellows."""
    if label_set_of(name):
        return "labels", "labels"
    name = normalized(name)
    if name in OTHER_NAMES:
        return name, name
    unnumbered = re.sub(r"(_?\d{1,3}|_[a-z])$", "", name)
    if unnumbered in ("summary", "summaries"):
        return "summaries", "summaries"
    for field, others in OTHER_NAMES.items():
        spelling = unnumbered if field == "summaries" else name
        if re.fullmatch(others, spelling):
            return field, spelling
    return None, name
