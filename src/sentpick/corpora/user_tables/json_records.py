"""The objects in JSON Lines, in a JSON array, or pretty-printed one after another."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sentpick.core.errors import InputError
from sentpick.corpora.user_tables.fields import TEXT_FIELDS, Recognizer
from sentpick.corpora.user_tables.records import Record

# Stepping over an array's punctuation, instead of parsing it, gives each object its own line.
BETWEEN_OBJECTS = re.compile(r"(?:[\s,\[\]\ufeff\x1a\x1e]|(?:#|//).*)*+")


def may_be_utf8(encoding: str | None) -> bool:
    return not encoding or re.sub(r"[-_ ]", "", encoding.lower()) in ("utf8", "utf8sig")


def clean_line(data: bytes) -> dict[str, Any] | None:
    """The object on a line of strict JSON in UTF-8, as nearly every line is, or else None."""
    data = data.removeprefix(BOM_UTF8)
    try:
        return STRICT_DECODER.decode(data.decode()) if data.startswith(b"{") else None
    except (ValueError, RecursionError):
        return None


def object_records(
    value: dict[str, Any], path: Path, position: str, recognize: Recognizer
) -> list[Record]:
    """An object as a record, or the records in a wrapper such as {"data": [...]}."""
    lists = [
        items
        for items in value.values()
        if isinstance(items, list) and items and all(isinstance(item, dict) for item in items)
    ]
    if len(lists) != 1 or _has_text(value, recognize) or not _has_text(lists[0][0], recognize):
        return [Record(path, position, tuple(value), list(value.values()))]
    return [
        Record(path, f"{position} item {number}", tuple(item), list(item.values()))
        for number, item in enumerate(lists[0], 1)
    ]


def json_records(
    text: str, path: Path, recognize: Recognizer, first_line: int = 1
) -> Iterator[Record]:
    line, counted, end = first_line, 0, 0
    on_this_line = 0
    while (start := _next_value(text, end)) < len(text):
        new_lines = text.count("\n", counted, start)
        line, counted = line + new_lines, start
        on_this_line = 1 if new_lines else on_this_line + 1
        position = f"line {line}" + (f" item {on_this_line}" if on_this_line > 1 else "")
        try:
            value, end = DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = f"line {first_line + error.lineno - 1}, column {error.colno}"
            raise InputError(
                f"{path}: {position}: not valid JSON: {error.msg} ({where})"
            ) from error
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}: {position}: not valid JSON: {error}") from error
        if not isinstance(value, dict):
            raise InputError(f'{path}: {position}: should be an object such as {{"text": "..."}}')
        yield from object_records(value, path, position, recognize)


def _next_value(text: str, start: int) -> int:
    between = BETWEEN_OBJECTS.match(text, start)
    return between.end() if between else start


def _has_text(value: dict[str, Any], recognize: Recognizer) -> bool:
    return any(recognize(name) in TEXT_FIELDS for name in value)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value: dict[str, Any] = {}
    for key, item in pairs:
        if value.setdefault(key, item) is not item and value[key] != item:
            raise ValueError(f"the key {key!r} appears twice")
    return value


STRICT_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
# Not strict, so that a tab or line break typed inside a string is read as itself.
DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_without_repeats)
