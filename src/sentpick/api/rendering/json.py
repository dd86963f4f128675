"""JSON Lines."""

import codecs
import json
import re
from typing import Any

from sentpick.api.content import SummaryContent
from sentpick.api.rendering.output import Rendered, bodies

ERRORS = "sentpick.json"
frame = bodies
# Valid in JSON, but a terminal obeys them, or a reader takes them for the end of a line.
_UNSAFE = re.compile("[\x80-\x9f\u2028\u2029]")
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def render(summary: SummaryContent, number: int = 0) -> Rendered:
    line = _encode(summary.to_dict()) + "\n"
    return Rendered(line if line.isascii() else _UNSAFE.sub(lambda at: _escaped(at[0]), line))


def _escaped(characters: str) -> str:
    return json.dumps(characters)[1:-1]


def _escape_instead(error: Any) -> tuple[str, int]:
    return _escaped(error.object[error.start : error.end]), error.end


codecs.register_error(ERRORS, _escape_instead)
