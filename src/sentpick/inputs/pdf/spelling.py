"""The text of rows of glyphs: their order, the spaces between them, and what is raised."""

import re
import unicodedata
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sentpick.inputs.pdf.bidi import leftward, logical_order, visual_places
from sentpick.inputs.pdf.directions import is_east_asian
from sentpick.inputs.pdf.fragments import Fragment, medians
from sentpick.inputs.pdf.glyphs import GUESSED_SPACE, STORED_SPACE, Glyphs
from sentpick.inputs.pdf.overlays import LARGE
from sentpick.inputs.pdf.tex import is_unreadable
from sentpick.inputs.pdf.words import with_initial_joined
from sentpick.inputs.prose import subscript, superscript

# In ems. Kerning stays below the first, and the spaces of justified text below the last.
NARROWEST_SPACE = 0.13
NARROWEST_TAB = 1.8

# Control codes are free to mark places in the text, since those of the file have been replaced.
_RAISED, _LOWERED, _LEVEL = "\x01", "\x02", "\x03"
_SCRIPT = re.compile(f"([{_RAISED}{_LOWERED}])([^{_RAISED}{_LOWERED}{_LEVEL}\n]*){_LEVEL}?")
_FRACTION = re.compile(rf"{_RAISED}(?<![^\s\d(=+]{_RAISED})(\w+){_LEVEL}{_LOWERED}(\w+){_LEVEL}?")
_LEADER = re.compile(r"(?:\. ?){6,}(?=[ \t]?(?:[^\s\d.]|\d+[^\d\n]))")
# What the bullets of symbol fonts are stored as.
_BULLET = re.compile("^[!o§Øü·](?=\t\\D)", re.MULTILINE)
UNREADABLE = 0xFFFD
# Fonts map some glyphs to ligatures, positional forms, or the radicals that look like the kanji.
_GLYPH_VARIANT = re.compile("[\ufb00-\ufdff\ufe10-\ufe19\ufe33-\ufe48\ufe70-\ufefc\u2f00-\u2fd5]")
_VARIANTS = dict(
    zip(
        "⺟⺠⻁⻄⻑⻘⻝⻤⻨⻩⻫⻭⻯⻲︐︕︖︵︶︙\uf0b7\uf0a7\uf0d8\uf0fc\uf076\xad‐",
        "母民虎西長青食鬼麦黄斉歯竜亀，！？（）…•••••--",
        strict=True,
    )
)
_SPECIAL = re.compile(
    rf"[{''.join(_VARIANTS)}\ue000-\uf8ff\ufffd-\uffff\ufeff\u200b]|{_GLYPH_VARIANT.pattern}"
)


def as_text(code: NDArray[Any]) -> str:
    return code.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")


def spell(glyphs: Glyphs, rows: list[list[Fragment]], right_to_left: bool) -> list[str]:
    """The text of each row. A row's first fragment gives its baseline and size."""
    if not rows:
        return []
    has_leftward = bool(leftward(glyphs.code).any())
    order, row = _in_rows(glyphs, rows, has_leftward)
    glyphs = glyphs.take(order)
    is_first = np.append(True, row[1:] != row[:-1])
    starts = np.flatnonzero(is_first)
    baseline, size = np.array([fragments[0][2:4] for fragments in rows]).T[:, row]

    # Each glyph is written as the end of a script, a gap, the start of a script, and itself.
    written = np.zeros((len(row), 4), np.uint32)
    written[:, 3] = np.where(is_unreadable(glyphs.code), UNREADABLE, glyphs.code)
    written[:, 1] = _gaps(glyphs, row, starts, size, order if has_leftward else None)
    written[starts, 1] = ord("\n")
    if not has_leftward:
        rise = (glyphs.baseline - baseline) / size
        is_small = (glyphs.size < 0.88 * size) & ~is_east_asian(glyphs.code)
        script = is_small * ((rise > 0.2) * ord(_RAISED) + (rise < -0.08) * ord(_LOWERED))
        before = np.where(is_first, 0, np.append(0, script[:-1]))
        changes = (script != before) | (written[:, 1] > 0)
        written[:, 0] = (changes & (before > 0)) * ord(_LEVEL)
        written[:, 2] = changes * script
    text = as_text(written[written > 0])[1:]
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    if has_leftward:
        text = "\n".join(logical_order(line, right_to_left) for line in text.split("\n"))
    text = _FRACTION.sub(_fraction, text) if _LOWERED in text else text
    text = _SPECIAL.sub(_plain, _SCRIPT.sub(_script, text))
    text = _LEADER.sub("\t", text) if "....." in text or ". . . . ." in text else text
    text = _BULLET.sub("•", text)
    # Word maps Calibri's "ti" ligature to this letter.
    text = re.sub("Ɵ(?=[a-z])", "ti", text) if "Ɵ" in text else text
    texts = [line.strip() for line in unicodedata.normalize("NFC", text).split("\n")]
    for number in np.flatnonzero(glyphs.size[starts] > LARGE * size[starts]).tolist():
        texts[number] = with_initial_joined(texts[number])
    return texts


def _in_rows(
    glyphs: Glyphs, rows: list[list[Fragment]], has_leftward: bool
) -> tuple[NDArray[Any], NDArray[Any]]:
    """The indexes of the rows' glyphs, each row from left to right, and the row of each."""
    spans = sorted((f.start, f.end, number) for number, row in enumerate(rows) for f in row)
    start, end, number = np.array(spans).T
    fragment = np.arange(len(spans)).repeat(end - start)
    index = np.arange(len(fragment)) + (end - (end - start).cumsum())[fragment]
    row = number[fragment]
    if has_leftward:
        # The letters of a ligature share a place, and the line will be reversed.
        ties = np.where(leftward(glyphs.code[index]), -index, index)
        order = np.lexsort((ties, visual_places(glyphs)[index], row))
        return index[order], row[order]
    # A fragment keeps its own order, since a mark or an Indic vowel may stand left of its letter.
    place = _running_maximum(glyphs.left[index], fragment).round(2)
    order = np.argsort(place + row * (np.ptp(place) + 1), kind="stable")
    return index[order], row[order]


def _running_maximum(values: NDArray[Any], group: NDArray[Any]) -> NDArray[Any]:
    offsets = group * (np.ptp(values) + 1)
    result: NDArray[Any] = np.maximum.accumulate(values + offsets) - offsets
    return result


def _gaps(
    glyphs: Glyphs,
    row: NDArray[Any],
    starts: NDArray[Any],
    size: NDArray[Any],
    stored_at: NDArray[Any] | None,
) -> NDArray[Any]:
    """The code of the space or tab before each glyph, or 0.

    `stored_at` is each glyph's place in the file, on a page with text that runs leftward.
    """
    code = glyphs.code
    gap = np.append(0, glyphs.left[1:] - _running_maximum(glyphs.right, row)[:-1]) / size
    gap[starts] = 0
    # In letter-spaced type every gap is wide, and a space is a gap wider than the usual one.
    tracking = medians(gap, starts)
    tracking[(tracking < 0.05) | (tracking > 0.6) | (np.diff(starts, append=len(gap)) < 5)] = 0
    if tracking.any():
        is_letter = ((code | 32) - ord("a")).astype(np.uint32) < 26
        is_letter |= (code >= 0xC0) & (code < 0x590)
        tracking[np.bincount(row, is_letter) < 0.7 * np.bincount(row)] = 0
    extra = gap - tracking[row]
    is_space = extra > NARROWEST_SPACE
    is_stored = glyphs.space == STORED_SPACE
    if stored_at is not None:
        # The boxes of joined letters and their marks are rough, so the file's own words count.
        step = np.diff(stored_at, prepend=-9)
        space = np.where(step < 0, np.roll(glyphs.space, 1), glyphs.space)
        is_unbroken = (np.abs(step) == 1) & (space == 0) & (gap < 0.4)
        is_space &= ~(is_unbroken & (leftward(code) | np.roll(leftward(code), 1)))
    else:
        # The box of an italic "f" reaches into the spaces on both sides.
        is_f = (code == ord("f")) | ((code >= ord("ﬀ")) & (code <= ord("ﬂ")))
        is_likely = (extra > NARROWEST_SPACE / 2) | (
            (is_f | np.roll(is_f, 1)) & (tracking[row] == 0)
        )
        is_space |= is_stored | ((glyphs.space == GUESSED_SPACE) & is_likely)
    is_wide = is_east_asian(code)
    if is_wide.any():
        inside, beside = is_wide[1:] & is_wide[:-1], is_wide[1:] != is_wide[:-1]
        # A space beside a Latin word is meant, unless every character has one.
        is_meant = (is_stored[1:] | (extra[1:] > 0.6)) & (
            2 * is_space[1:][inside].sum() <= inside.sum()
        )
        is_space[1:] &= ~inside & (~beside | is_meant)
    return np.where(gap > NARROWEST_TAB, ord("\t"), is_space * ord(" "))


def _fraction(parts: re.Match[str]) -> str:
    is_mixed_number = parts.string[parts.start() - 1].isdigit()
    return f"{' ' * is_mixed_number}{parts[1]}/{parts[2]}"


def _script(run: re.Match[str]) -> str:
    before = run.string[max(run.start() - 1, 0) : run.start()]
    return (superscript if run[1] == _RAISED else subscript)(run[2], before)


def _plain(glyph: re.Match[str]) -> str:
    if glyph[0] in _VARIANTS:
        return _VARIANTS[glyph[0]]
    return unicodedata.normalize("NFKC", glyph[0]) if _GLYPH_VARIANT.match(glyph[0]) else ""
