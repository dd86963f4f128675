"""The values of a user's corpus, from JSON or as typed into a cell.

Errors here give the cause alone: the caller knows the place and the field.
"""

import ast
import json
import re
import unicodedata
import warnings
from collections.abc import Callable, Sized
from datetime import date, time

from sentpick.core.errors import InputError
from sentpick.core.languages import plain_code
from sentpick.corpora.splits import split_in
from sentpick.typography.punctuation import WIDE_STOPS

STARTS_LIKE_A_LIST = re.compile(r"""\s*\[[\s\[]*+(?:["'“‘]|\]\s*\Z)""")
PYTHON_STRING = re.compile(r"""('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")(\s+(?=['"]))?""", re.S)
SURROGATE = re.compile("[\ud800-\udfff]")


def plain(value: object) -> object:
    """A value from NumPy, pandas or Arrow as JSON would give it."""
    if isinstance(value, str):
        return str(value)
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return list(map(plain, value)) if isinstance(value, list | tuple) else value


def is_blank(value: object) -> bool:
    """True for null, the NaN that pandas writes for it, and empty strings, lists and objects."""
    if isinstance(value, str):
        return not value or value.isspace()
    return value is None or value != value or value in ([], {})


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"should be text, not {_shown(value)}")
    if not value.isascii() and (surrogate := SURROGATE.search(value)):
        raise InputError(
            f"has half a character (the lone surrogate {surrogate[0]!a}) at offset "
            f"{surrogate.start()}; remove it or restore its other half"
        )
    return value


def as_name(value: object) -> str:
    """An id, title or genre, which a spreadsheet may have turned into a number or a date."""
    if isinstance(value, int | float | date | time):
        value = str(value).removesuffix(" 00:00:00")
    return re.sub(r"^(\d+)\.0$", r"\1", " ".join(as_text(value).split()))


def as_language(value: object) -> str:
    code = plain_code(as_text(value))
    if not re.fullmatch(r"[a-z]{2,3}", code):
        raise InputError(f"should be a language code such as en or ja, not {_shown(value)}")
    return code


def as_split(value: object) -> str:
    """`validation` for `Dev`. What names no split is kept, to be judged with the whole table."""
    name = as_name(value)
    return split_in(name) or name


def as_list(value: object) -> list[object]:
    if isinstance(value, str) and re.match(r"\s*\[\s*\{", value):
        value = _literal(value) or value
    value = _unpacked(value)
    if not isinstance(value, list):
        raise InputError(f'should be a list such as ["One text.", "Another."], not {_shown(value)}')
    return value


def as_unsplit_text(value: object) -> str:
    if isinstance(value, list) or (_starts_like_a_list(value) and _literal(str(value))):
        raise InputError(
            "is a list; name it `sentences` if it holds sentences, or `texts` if documents to merge"
        )
    return as_text(value)


def as_paragraphs(value: object) -> list[list[str]]:
    """Sentences by paragraph, from a list, a list of lists, or one sentence a line."""
    value = _unpacked(value)
    if isinstance(value, str) and "\n" in value.strip():
        blocks = re.split(r"\n\s*\n", as_text(value).strip())
        return [block.split("\n") for block in blocks]
    if not isinstance(value, list):
        raise InputError(
            f'should be a list such as ["One.", "Two."] or one sentence a line, not {_shown(value)}'
        )
    if not all(isinstance(item, list) for item in value):
        return [[as_text(item) for item in value]]
    paragraphs = [[as_text(item) for item in items] for items in value if items]
    items = [item for paragraph in paragraphs for item in paragraph]
    if items and not any(" " in item or item[1:].endswith(tuple(WIDE_STOPS)) for item in items):
        raise InputError("holds lists of words; join each sentence's words into one string")
    return paragraphs


def as_summaries(value: object, several: bool) -> list[str]:
    """A list holds `several` summaries, or else the sentences of one."""
    value = _unpacked(value)
    items = value if several and isinstance(value, list) else [value]
    summaries = (_joined(item if isinstance(item, list) else [item]) for item in items)
    return list(filter(None, summaries))


def as_label_sets(
    value: object, default_name: str, marks: Callable[[object], list[int]]
) -> dict[str, list[int]]:
    if isinstance(value, str) and value.lstrip().startswith("{"):
        value = _literal(value) or (None if value.strip() == "{}" else value)
    by_name = value if isinstance(value, dict) else {default_name: value}
    return {
        as_text(str(name)): marks(given) for name, given in by_name.items() if not is_blank(given)
    }


def as_mask(sentences: Sized | None, value: object) -> list[int]:
    """The indexes of the ones in a mask, which has a 0 or a 1 for each sentence."""
    if sentences is None:
        raise InputError("marks sentences, so it needs `sentences`")
    flags = [str(item).strip().lower().removesuffix(".0").rstrip(".") for item in _items(value)]
    if len(flags) == 1 and flags[0].isdigit():  # written without gaps, as 1001
        flags = list(flags[0])
    if not set(flags) <= {"0", "1", "false", "true"}:
        raise InputError(f"should be a 0/1 mask such as [1, 0, 0, 1], not {_shown(value)}")
    if flags and len(flags) != len(sentences):
        raise InputError(f"has {len(flags)} marks for {len(sentences)} sentences")
    return [index for index, flag in enumerate(flags) if flag in ("1", "true")]


def as_indexes(value: object) -> list[int]:
    items = _items(value)
    numbers = [re.fullmatch(r"(-?\d{1,9})(\.0)?", str(item).strip()) for item in items]
    indexes = [int(number[1]) for number in numbers if number]
    has_flags = any(str(item).lower() in ("true", "false") for item in items)
    if has_flags or (set(indexes) <= {0, 1} and len(set(indexes)) < len(indexes)):
        raise InputError(
            "looks like a 0/1 mask; declare it with the column mask=NAME, or give the indexes of "
            "the marked sentences, counting from 0 ([0, 3] for the mask [1, 0, 0, 1])"
        )
    if len(indexes) < len(items):
        raise InputError(f"should be sentence indexes such as [0, 3], not {_shown(value)}")
    if len(set(indexes)) < len(indexes):
        raise InputError(f"repeats a number in {_shown(value)}; give each sentence's index once")
    return sorted(indexes)


def _items(value: object) -> list[object]:
    """The numbers or flags in a list, or in a cell that spells one out in any way."""
    if isinstance(value, str):
        return re.findall(r"""[^\s,;|、\[\]()'"]+""", unicodedata.normalize("NFKC", value))
    return list(value) if isinstance(value, list | tuple | set) else [value]


def _joined(sentences: list[object]) -> str:
    texts = [as_text(sentence).strip() for sentence in sentences if not is_blank(sentence)]
    return ("" if any(text.endswith(tuple(WIDE_STOPS)) for text in texts) else " ").join(texts)


def _starts_like_a_list(value: object) -> bool:
    return isinstance(value, str) and bool(STARTS_LIKE_A_LIST.match(value))


def _unpacked(value: object) -> object:
    """The list that a string spells out, if it sets out to."""
    if not _starts_like_a_list(value):
        return value
    items = _literal(str(value))
    if items is None:
        raise InputError(f"starts like a list but is not valid JSON or Python: {_shown(value)}")
    return items


def _literal(text: str) -> object:
    """The value of a JSON or Python literal, or None."""
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        pass
    # NumPy prints a list without commas, which Python would read as one long string.
    text = PYTHON_STRING.sub(lambda string: string[1] + ("," if string[2] else ""), text)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(text.strip())
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return None


def _shown(value: object) -> str:
    shown = repr(value)
    return shown if len(shown) <= 40 else f"{shown[:40]}..."
