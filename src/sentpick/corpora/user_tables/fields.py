"""Which column or key of a user's corpus holds which field of a document."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from sentpick.core.errors import InputError
from sentpick.corpora.findings import examples

# Other names count only where a field's own name is absent.
OTHER_NAMES = {
    "id": r"(doc|document|article)_?id|uid",
    "title": r"headline",
    "genre": r"category",
    "language": r"lang",
    "text": r"(article|document|body|full|source)(_?text)|article|document|doc|body|content|story",
    "sentences": r"sents",
    "summaries": r"(abstract|highlight|reference|target)s?|(gold|reference)_summar(y|ies)",
}
GOLD_FIELDS = ("summaries", "labels")
LABEL_COLUMN = re.compile(r"labels(?:[\s_.:-]+|(?=\d)|\Z)(.*)|label[\s_.:-]*(\d+%?)", re.I | re.S)
PLAIN_LABEL_SET = "gold"


def normalized(name: str) -> str:
    """A name without regard to case, width, or the marks between and around its words."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def label_set_of(name: str) -> str | None:
    """The label set in a column such as `labels_10`, or None for a column of anything else."""
    match = LABEL_COLUMN.fullmatch(name.strip())
    return match and (match[1] or match[2] or PLAIN_LABEL_SET)


def field_of(name: str) -> str | None:
    return _meaning(name)[0]


@lru_cache(maxsize=64)
def locate_fields(names: Sequence[str], with_gold: bool) -> dict[str, list[int]]:
    """The positions among `names` that hold each field. The caller adds the place to an error."""
    candidates: dict[str, dict[str, list[int]]] = {}
    for position, name in enumerate(names):
        field, spelling = _meaning(name)
        if field and (with_gold or field not in GOLD_FIELDS):
            candidates.setdefault(field, {}).setdefault(spelling, []).append(position)
    located = {}
    for field, spellings in candidates.items():
        rivals = [spellings[field]] if field in spellings else list(spellings.values())
        positions = [position for rival in rivals for position in rival]
        if len(rivals if field in GOLD_FIELDS else positions) > 1:
            listed = " and ".join(repr(names[position]) for position in positions)
            raise InputError(f"{listed} could each be the {field}; name just one of them `{field}`")
        located[field] = positions
    found = examples([repr(name[:30]) for name in names if name], 10) or "nothing"
    if not located.keys() & {"text", "sentences"}:
        raise InputError(f"needs a field named `text` or `sentences`, but has {found}")
    if with_gold and not located.keys() & GOLD_FIELDS:
        raise InputError(f"needs a field named `summaries` or `labels`, but has {found}")
    return located


def _meaning(name: str) -> tuple[str | None, str]:
    """The field that a name stands for, and the spelling it shares with its numbered fellows."""
    if label_set_of(name):
        return "labels", "labels"
    name = normalized(name)
    unnumbered = re.sub(r"(_?\d{1,3}|_[a-z])$", "", name)
    if unnumbered in ("summary", "summaries"):
        return "summaries", "summaries"
    for field, others in OTHER_NAMES.items():
        spelling = unnumbered if field == "summaries" else name
        if spelling == field or re.fullmatch(others, spelling):
            return field, spelling
    return None, name
