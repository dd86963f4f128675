"""What a sentence's wording contributes to Hirao's vector, whatever the language."""

import re
from typing import NamedTuple

MARKER_SYMBOL = re.compile("[•●○◎★☆◆◇■□▲△▼▽※]")


class Cues(NamedTuple):
    entities: set[str]
    conjunctions: set[str]
    function_words: set[str]
    has_symbol: bool
    is_conversational: bool
    is_assertive: bool
