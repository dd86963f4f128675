"""Signs in a sentence's wording that it will or will not stand on its own in a summary."""

import re
from enum import IntFlag

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.parsed import Parsed


class Mark(IntFlag):
    UNFINISHED = 1
    QUESTION = 2
    QUOTED = 4
    ASIDE = 8
    REFERS_BACK = 16
    CONTINUES = 32
    CAPTION = 64
    BROKEN = 128


_STOPS = frozenset(".!?。．！？｡…।؟")
_CLOSERS = "\"'”’»)]）」』｣ "
_INTRODUCTIONS = (
    "as follows.",
    "次のようになる。",
    "次の通り。",
    "以下の通り。",
    "以下の通りである。",
)
_FOOTNOTES = re.compile(r"(?:\[[^\[\]]{1,20}\])+$")
_OPENING = re.compile(
    r"""["“‘'(「]?(?:
    (?P<REFERS_BACK>(?:He|She|They|His|Her|Their|Its|This(?!\ (?:paper|work|study|article|report
        |chapter|book|document|bill|act|guide|essay|thesis|year|week|month))|These|Those|That|Such
        |(?:With|In|For|From|At|By|After|To)\ (?:this|that|these|those)
        (?!\ (?:paper|work|study|article))
        |(?:For|In|On|At|By|After|During|From|Later)(?:\ [a-z\d]+){0,5},?\ (?:he|she|they)
        |Him|Them|Both|The\ (?:latter|former)|It(?!\ (?:is|was|has\ been)\ \w+\ (?:that|to)\b))\b
        |これ|それ|この|その|彼|同[年月日氏社寺]|こうし|そうし|後者|前者)
    |(?P<CONTINUES>(?:And|But|Or|So|Then|Also|However|Yet|Thus|Therefore|Hence|Moreover|Instead
        |Furthermore|Otherwise|Nevertheless|Nonetheless|Finally|Similarly|Consequently|Meanwhile
        |Yeah|Yes|Okay|Um|Uh|Oh|For\ (?:example|instance)|On\ the\ other\ hand
        |In\ (?:addition|answer|response|particular|contrast|other\ words))\b
        |また|しかし|そして|さらに|ただし|なお|一方|だが|そこで|したがって|よって|つまり|すなわち|例えば)
    |(?P<CAPTION>(?:(?:Fig(?:ure|\.)?|Table|Plate|Exhibit)\ ?\d+[a-z]?(?:[:.]\ |\ [-–—A-Z])
        |(?:Photo|Image|Picture|Source|Credit|Caption|Illustration)s?(?::|\ by\ |\ credit)
        |\[?Illustration|Copyright\ [©(\d]|©|All\ rights\ reserved|See\ also|Click\ here|https?://
        |※|[図表]\ ?\d+[\ :：.]|写真[:：=＝]|出典[:：]))
    )""",
    re.VERBOSE,
)
_OPENING_MARKS = {name: mark.value for name, mark in Mark.__members__.items()}
_UNFINISHED, _QUESTION, _QUOTED, _ASIDE, _BROKEN = (
    _OPENING_MARKS[name] for name in ("UNFINISHED", "QUESTION", "QUOTED", "ASIDE", "BROKEN")
)


def sentence_marks(parsed: Parsed) -> Array:
    return np.array([_marks(passage.text) for passage in parsed.passages], np.uint8)


def _marks(text: str) -> int:
    marks = 0
    if opening := _OPENING.match(text):
        marks = _OPENING_MARKS[opening.lastgroup or ""]
    last = text[-1:]
    if last not in _STOPS:
        last = _FOOTNOTES.sub("", text[-60:]).rstrip(_CLOSERS)[-1:]
        if last not in _STOPS and text[-1:] != "」":
            marks |= _UNFINISHED
    if last in "?？!！":
        marks |= _QUESTION
    if '"' in text or "“" in text or "”" in text or "「" in text:
        marks |= _QUOTED
    if "(" in text or "（" in text:
        marks |= _ASIDE
    if (
        text[:1].islower()
        or text.startswith((",", ";", "、"))
        or text.endswith(_INTRODUCTIONS)
        or (not marks & _ASIDE and (")" in text[4:] or "）" in text[4:]))
    ):
        marks |= _BROKEN
    return marks
