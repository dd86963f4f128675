"""Whether a text is Japanese."""

import re

SAMPLES = 16
SAMPLE_CHARS = 256
CHARS_IN_A_WORD = 2
# Japanese prose is about half kana. Chinese has none, beyond a quoted name.
LEAST_KANA_SHARE = 0.05


_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]+")
_WORD = re.compile(r"[^\W\d_]+")


def is_cjk(char: str) -> bool:
    """Whether a character is a kana or an ideograph, which are written without spaces."""
    return (
        "ぁ" <= char <= "鿿"
        or char in ("々", "〇")
        or "\uf900" <= char <= "\ufaff"
        or "ｦ" <= char <= "ﾟ"
        or "\U00020000" <= char <= "\U0003ffff"
    )


def detect(text: str) -> str:
    """Return "ja" for Japanese and "en" for anything else, from samples spread over the text."""
    if text.isascii():
        return "en"
    step = max(len(text) // SAMPLES, SAMPLE_CHARS)
    sample = "".join(text[start : start + SAMPLE_CHARS] for start in range(0, len(text), step))
    kana = sum(map(len, _KANA.findall(sample)))
    if not kana:
        return "en"
    if kana * 4 > max(len(sample), SAMPLE_CHARS):  # plainly Japanese, and the count below is slow
        return "ja"
    cjk = sum(map(is_cjk, sample))
    # A Latin term in Japanese text has many letters, so it counts once.
    other_words = sum(not any(map(is_cjk, word)) for word in _WORD.findall(sample))
    japanese = kana >= LEAST_KANA_SHARE * cjk and cjk >= CHARS_IN_A_WORD * other_words
    return "ja" if japanese else "en"
