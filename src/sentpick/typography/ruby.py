"""Readings that plain Japanese text puts after a word, as in 羅生門《らしょうもん》."""

import re

_RUBY = (
    r"(?<=[^\sぁ-ゖ、。「])《[ぁ-ゖァ-ヺーゝゞ・／″＼ ]{1,30}》"
    r"|｜(?=[^｜《\n]{1,30}《)|※?［＃[^］\n]{1,200}］"
)


def without_ruby(text: str) -> str:
    """The text without its readings, nor the typist's notes that Aozora Bunko sets beside them."""
    return re.sub(_RUBY, "", text) if "《" in text or "［＃" in text else text
