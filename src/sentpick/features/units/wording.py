"""Signs in a sentence's wording that it will or will not stand on its own in a summary."""

import re
from enum import IntFlag

from sentpick.typography.punctuation import QUESTION_MARKS, final_mark, is_finished


class Wording(IntFlag):
    UNFINISHED = 1
    QUESTION = 2
    QUOTED = 4
    ASIDE = 8
    REFERS_BACK = 16
    CONTINUES = 32
    CAPTION = 64
    BROKEN = 128


_INTRODUCTIONS = (
    "as follows.",
    "次のようになる。",
    "次の通り。",
    "以下の通り。",
    "以下の通りである。",
)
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
_BITS = {name: flag.value for name, flag in Wording.__members__.items()}
_UNFINISHED, _QUESTION, _QUOTED, _ASIDE, _BROKEN = (
    _BITS[name] for name in ("UNFINISHED", "QUESTION", "QUOTED", "ASIDE", "BROKEN")
)


def can_open(text: str) -> bool:
    """Whether a sentence is whole and needs none before it."""
    leans = Wording.REFERS_BACK | Wording.CONTINUES | Wording.CAPTION | Wording.BROKEN
    return not wording_of(text) & (leans | Wording.UNFINISHED)


def wording_of(text: str) -> int:
    flags = 0
    if opening := _OPENING.match(text):
        flags = _BITS[opening.lastgroup or ""]
    if text[-1:] != ".":
        if not is_finished(text):
            flags |= _UNFINISHED
        if final_mark(text) in QUESTION_MARKS:
            flags |= _QUESTION
    if '"' in text or "“" in text or "”" in text or "「" in text:
        flags |= _QUOTED
    if "(" in text or "（" in text:
        flags |= _ASIDE
    if (
        text[:1].islower()
        or text.startswith((",", ";", "、"))
        or text.endswith(_INTRODUCTIONS)
        or (not flags & _ASIDE and (")" in text[4:] or "）" in text[4:]))
    ):
        flags |= _BROKEN
    return flags
