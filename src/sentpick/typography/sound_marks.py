"""What a transcriber notes among the spoken words, such as {vocalsound} or [inaudible 01:02]."""

import re

_SOUND_MARK = (
    r"\s*(?:\{[a-z]+\}|[\[(<](?i:inaudible|unintelligible|indistinct|crosstalk|laugh|applause"
    r"|cough|sigh|music|noise|silence|pause|phonetic)[\w :.]{0,20}[\])>])"
)


def without_sound_marks(text: str) -> str:
    return re.sub(_SOUND_MARK, "", text).strip()
