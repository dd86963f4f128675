"""The objects in JSON Lines, in a JSON array, or pretty-printed one after another."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sentpick.core.errors import InputError
from sentpick.corpora.user_tables.entries import Record
from sentpick.corpora.user_tables.fields import field_of

# Stepping over an array's punctuation, instead of parsing it, gives each object its own line.
BETWEEN_OBJECTS = re.compile(r"(?:[\s,\[\]\ufeff\x1a\x1e]|(?:#|//).*)*+")


def json_entries(text: str, path: Path, first_line: int = 1) -> Iterator[Record]:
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
        if wrapped := _wrapped_objects(value):
            for number, item in enumerate(wrapped, 1):
                yield Record(path, f"{position} item {number}", tuple(item), list(item.values()))
        else:
            yield Record(path, position, tuple(value), list(value.values()))


def _next_value(text: str, start: int) -> int:
    between = BETWEEN_OBJECTS.match(text, start)
    return between.end() if between else start


def _wrapped_objects(value: dict[str, Any]) -> list[dict[str, Any]]:
    """The documents in a wrapper such as {"data": [...]}."""
    lists = [
        items
        for items in value.values()
        if isinstance(items, list) and items and all(isinstance(item, dict) for item in items)
    ]
    return lists[0] if len(lists) == 1 and not _has_text(value) and _has_text(lists[0][0]) else []


def _has_text(value: dict[str, Any]) -> bool:
    return any(field_of(name) in ("text", "sentences") for name in value)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value: dict[str, Any] = {}
    for key, item in pairs:
        if value.setdefault(key, item) is not item and value[key] != item:
            raise ValueError(f"the key {key!r} appears twice")
    return value


# Not strict, so that a tab or line break typed inside a string is read as itself.
DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_without_repeats)
