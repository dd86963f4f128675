"""Arabic and Hebrew: from the order in which glyphs stand to the order in which they are read."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sentpick.inputs.pdf.glyphs import Glyphs

_LETTERS = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_NUMBER = r"\d+(?:[.,:/٫٬-]\d+)*"
_LATIN = rf"[^\W\d_{_LETTERS}]"
_RIGHTWARD_RUN = re.compile(
    rf"(?:{_NUMBER})?{_LATIN}(?:[^{_LETTERS}\t()]*(?:{_LATIN}|\d))?|%?{_NUMBER}%?"
)
_LEFTWARD_RUN = re.compile(rf"[{_LETTERS}](?:(?:(?!{_LATIN})[^\t])*[{_LETTERS}])?")
_MARKS = [*range(0x591, 0x5BE), 0x5BF, 0x5C1, 0x5C2, *range(0x64B, 0x660), 0x670]
_MIRRORED = str.maketrans("()[]", ")(][")


def leftward(code: NDArray[Any]) -> NDArray[Any]:
    """Which code points belong to a script that is written from right to left."""
    is_form = (code >= 0xFB1D) & (code < 0xFEFD) & ((code < 0xFE00) | (code >= 0xFE70))
    result: NDArray[Any] = ((code >= 0x590) & (code < 0x900)) | is_form
    return result


def is_right_to_left(code: NDArray[Any]) -> bool:
    count = leftward(code).sum()
    return bool(count and count > ((code > 64) & (code < 0x590)).sum())


def visual_places(glyphs: Glyphs) -> NDArray[Any]:
    """Keys that sort a line from left to right, such that a vowel mark is read after its letter."""
    centre: NDArray[Any] = (glyphs.left + glyphs.right) / 2
    is_mark = np.isin(glyphs.code, _MARKS)
    letters, marks = np.flatnonzero(~is_mark), np.flatnonzero(is_mark)
    if len(letters):
        after = np.searchsorted(letters, marks)
        near = centre[letters.take([after - 1, after], mode="clip")]
        centre[marks] = np.choose(np.abs(near - centre[marks]).argmin(axis=0), near) - 1e-3
    return centre


def logical_order(visual: str, right_to_left: bool) -> str:
    """Numbers and Latin words run from left to right inside text that does not."""
    if not _LEFTWARD_RUN.search(visual):
        return visual
    if not right_to_left:
        return _LEFTWARD_RUN.sub(lambda run: _reversed(run[0]), visual)
    return _reversed(visual)


def _reversed(visual: str) -> str:
    text = _RIGHTWARD_RUN.sub(lambda run: run[0][::-1], visual)[::-1]
    # Writers and PDFium disagree on whether a bracket is stored mirrored, so its place decides.
    text = re.sub(r"(?<![^\s])[)\]](?=\w)", lambda mark: mark[0].translate(_MIRRORED), text)
    text = re.sub(r"(\([^()]{1,200}?) ?[()](?!\w)", r"\1)", text)
    return re.sub(r"(?<=\S)[(\[](?!\w)", lambda mark: mark[0].translate(_MIRRORED), text)
