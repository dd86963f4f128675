"""Finds words in any script without knowing the language."""

import re

_IDEOGRAPHS = "\u3400-\u9fff"
# Accents and the vowel signs of Hebrew, Arabic, Indic and Thai scripts, which \w leaves out.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0e4e"
_WORD = re.compile(rf"[^\W_{_IDEOGRAPHS}]+(?:[{_MARKS}]+[^\W_]*)*|[{_IDEOGRAPHS}]")
_ASCII_SPACES = str.maketrans({code: " " for code in range(128) if not chr(code).isalnum()})


def find_words(text: str) -> list[str]:
    """Runs of letters and digits; each Chinese character counts as a word."""
    return text.translate(_ASCII_SPACES).split() if text.isascii() else _WORD.findall(text)
