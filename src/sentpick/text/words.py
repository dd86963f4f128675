"""Finds the words of English, and of any other script within it, without a tagger."""

import re

_IDEOGRAPHS = "\u3400-\u9fff"
# Accents and the vowel signs of Hebrew, Arabic, Indic and Thai scripts, which \w leaves out.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0e4e"
_WORD = rf"[^\W_{_IDEOGRAPHS}]+(?:[{_MARKS}]+[^\W_]*)*|[{_IDEOGRAPHS}]"  # slow to compile
_ASCII_SPACES = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_COMMON_MARKS = "’“”‘–—£"


def find_words(text: str) -> list[str]:
    """Runs of letters and digits; each Chinese character counts as a word."""
    if not text.isascii():
        for mark in _COMMON_MARKS:
            text = text.replace(mark, " ")
        if not text.isascii():
            return re.findall(_WORD, text)
    return text.encode().translate(_ASCII_SPACES).decode().split()
