"""What TeX leaves in a PDF: fonts in its own encodings, and accents drawn apart from letters."""

import unicodedata
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from sentpick.inputs.pdf.glyphs import Glyphs


def _encoding(places: dict[int, str]) -> NDArray[Any]:
    table = np.arange(256)
    for start, characters in places.items():
        table[start : start + len(characters)] = [ord(character) for character in characters]
    return table


_OT1 = _encoding({11: "ﬀﬁﬂﬃﬄıȷ`´ˇ˘¯˚¸ßæœøÆŒØ", 34: "”", 92: "“", 123: "–—˝˜¨"})
_T1 = _encoding(
    {
        13: "‚‹›“”„«»–—",
        25: "ıȷﬀﬁﬂﬃﬄ",
        127: "-",
        128: "ĂĄĆČĎĚĘĞĹĽŁŃŇŊŐŔŘŚŠŞŤŢŰŮŸŹŽŻĲİđ§ăąćčďěęğĺľłńňŋőŕřśšşťţűůÿźžżĳ¡¿£",
        215: "Œ",
        247: "œ",
        255: "ß",
    }
)
_COMBINING = dict(
    zip(
        map(ord, "`´ˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛"),
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c"
        "\u0327\u0328",
        strict=True,
    )
)
_IS_ACCENT = np.zeros(max(_COMBINING) + 2, bool)
_IS_ACCENT[list(_COMBINING)] = True
# PDFium may move an accent to the end of its line.
_REACH = 120


def is_unreadable(code: NDArray[Any]) -> NDArray[Any]:
    """Which code points are controls, which is what a font with no map to Unicode gives."""
    result: NDArray[Any] = (code < 32) | ((code >= 127) & (code < 160))
    return result


def decode_tex_font(code: NDArray[Any]) -> NDArray[Any]:
    """The characters of a font that has no map to Unicode, so that its "fi" is a control code."""
    controls = set(code[is_unreadable(code)].tolist())
    if not controls or controls & set(range(1, 11)) or (code == ord("e")).mean() < 0.02:
        return code
    is_t1 = controls & {21, 27, 28, 29, 30} and not controls & {11, 12}
    table = _T1 if is_t1 or controls == {16, 17} else _OT1
    return np.where(code < 256, table.take(code, mode="clip"), code)


def with_accents_composed(glyphs: "Glyphs") -> "Glyphs":
    """Make one character of each letter and the accent that is drawn over or under it."""
    is_accent = _IS_ACCENT.take(glyphs.code, mode="clip")
    if not is_accent.any():
        return glyphs
    kept = np.ones(len(is_accent), bool)
    centre = (glyphs.left + glyphs.right) / 2
    for accent in np.flatnonzero(is_accent).tolist():
        near = slice(max(accent - _REACH, 0), accent + _REACH)
        size = glyphs.size[accent]
        is_in_line = np.abs(glyphs.baseline[near] - glyphs.baseline[accent]) < 0.5 * size
        distance = np.abs(centre[near] - centre[accent])
        distance[is_accent[near] | ~is_in_line] = np.inf
        base = near.start + int(distance.argmin())
        letter = chr(glyphs.code[base]).replace("ı", "i").replace("ȷ", "j")
        if distance.min() < 0.25 * size and letter.isalpha():
            composed = unicodedata.normalize("NFC", letter + _COMBINING[glyphs.code[accent]])
            if len(composed) == 1:
                glyphs.code[base] = ord(composed)
                if base == accent + 1:
                    glyphs.space[base] = glyphs.space[accent]
                kept[accent] = False
    return glyphs.take(kept)
