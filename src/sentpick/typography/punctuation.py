"""The punctuation of every script that is read, defined once."""

import re

WIDE_STOPS = "。｡．！？"
STOPS = ".!?…‼⁇⁈⁉‽।॥؟۔։።፧။។" + WIDE_STOPS
CLOSERS = "\"'”’»«“›)]}」』｣）】〉》〕］＂*_"
INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
EMOJI = "\U0001f300-\U0001faff☀-➿"
FOOTNOTE = r"\[(?:[\d,–\- ]{1,16}|[a-z…]|\.\.\.|[a-z]{1,12}\ (?:needed|\d{1,3})|注釈?\ ?\d{0,3})\]"
#: The stops that ask or exclaim.
QUESTION_MARKS = "?!？！‼⁇⁈⁉‽؟"
#: Marks that take no space on either side.
WIDE_MARKS = WIDE_STOPS + "、､，：；「」『』（）【】〈〉《》〔〕"

_FOOTNOTES = re.compile(r"(?:\[[^\[\]]{1,20}\])+$")
_AFTER_STOP = CLOSERS.strip("*_") + INVISIBLE + " \xa0"


def final_mark(sentence: str) -> str:
    """The last character before any closing quotes, brackets and footnote marks, or ""."""
    last = sentence[-1:]
    return last if last in STOPS else _FOOTNOTES.sub("", sentence[-60:]).rstrip(_AFTER_STOP)[-1:]


def is_finished(sentence: str) -> bool:
    """Whether a sentence ends as its script ends one.

    Japanese leaves out the stop before a closing quotation mark, and Thai and Lao have none.
    """
    last = final_mark(sentence)
    return bool(last) and (last in STOPS or sentence[-1] == "」" or "\u0e01" <= last <= "\u0edf")
