"""Regular expressions that cost nothing until they are used."""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, method := getattr(re.compile(self._source, self._flags), name))
        return method


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`. A short text needs few of the patterns, and compiling all takes longer."""
    return cast(re.Pattern[str], _LazyPattern(source, flags))
