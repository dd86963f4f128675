"""English named entities, in the eight classes of IREX."""

import re
from collections.abc import Sequence

_MONTHS = "January|February|March|April|June|July|August|September|October|November|December"
_SHORT_MONTHS = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec"  # dates only before a number
_NUMBER = r"\d[\d,.]{0,20}"
_PATTERNS = re.compile(
    rf"""
    (?P<MONEY>[$£€¥]\ ?\d | \b{_NUMBER}\ (?:[mb]illion\ )?(?:dollars?|euros?|pounds|yen|cents?)\b)
    | (?P<PERCENT>\b{_NUMBER}\ ?(?:%|per\ ?cent\b))
    | (?P<TIME>\b\d\d?:\d\d\b | \b\d\d?\ ?(?:[ap]\.m\b|[ap]m\b|o['’]clock) | \b(?:noon|midnight)\b)
    | (?P<DATE>\b(?:{_MONTHS}|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?)\b
        | \b(?:{_SHORT_MONTHS})\.?\ \d | \b(?:1[0-9]|20)\d\ds?\b | \b\d\d?/\d\d?/\d\d
        | \b(?:[Yy]esterday|[Tt]oday|[Tt]omorrow)\b)
    """,
    re.VERBOSE,
)


def numeric_entities(text: str, starts: Sequence[int]) -> dict[int, str]:
    """Dates, times, money and percentages, by the index of the token at which each begins."""
    found = {match.start(): match.lastgroup or "" for match in _PATTERNS.finditer(text)}
    return {index: found[start] for index, start in enumerate(starts) if start in found}
