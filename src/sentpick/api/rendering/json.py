"""JSON Lines."""

import codecs
import json
import re
from typing import Any

from sentpick.api.summary import Summary

CLOSING = ""
ERRORS = "sentpick.json"
# Valid in JSON, but a terminal obeys them, or a reader takes them for the end of a line.
_UNSAFE = re.compile("[\x80-\x9f\u2028\u2029]")
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def opening(first: Summary, number: int = 0) -> str:
    return ""


def render(summary: Summary, number: int = 0) -> str:
    line = _encode(summary.to_dict()) + "\n"
    return line if line.isascii() else _UNSAFE.sub(lambda match: _escaped(match[0]), line)


def _escaped(characters: str) -> str:
    return json.dumps(characters)[1:-1]


def _escape_instead(error: Any) -> tuple[str, int]:
    return _escaped(error.object[error.start : error.end]), error.end


codecs.register_error(ERRORS, _escape_instead)
