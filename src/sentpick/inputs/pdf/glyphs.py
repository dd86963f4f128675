"""The glyphs of a PDF's pages, as arrays. This is the only module that calls PDFium."""

import ctypes
import re
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from pypdfium2 import raw

from sentpick.inputs.pdf.tex import decode_tex_font, is_unreadable

# PDFium is not thread-safe, even between documents.
_PDFIUM = threading.Lock()
_BATCH = 2048
_SLOT_BYTES = 24
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi|-bd|(?:cm|sf|ec)(?:ss)?bx|-W[6-9]", re.IGNORECASE)
_MONOSPACED = re.compile(
    rb"courier|mono(?!type)|mon[lL]|consol|menlo|(?:cm|sf|tx)tt", re.IGNORECASE
)
_MATHEMATICAL = re.compile(rb"cm(?:mi|sy|ex)|ms[ab]m|math|symbol", re.IGNORECASE)
_IS_SPACE = np.array([chr(code).isspace() and code >= 32 for code in range(0x3002)])
_IS_SPACE[[9, 10, 13]] = True
# The height of a capital or an ascender, in ems.
_ASCENT = 0.7

GUESSED_SPACE, STORED_SPACE = 1, 2
BOLD, MONOSPACED = 1, 2


class Glyphs(NamedTuple):
    """The characters that a page shows, without its spaces. Lengths are in points.

    `code` is a code point, `origin_x` and `baseline` a point on the glyph's baseline, and `angle`
    the baseline's direction in degrees. `space` says whether the file stores a space before the
    glyph, or PDFium guesses one. `face` is BOLD, MONOSPACED or 0.
    """

    code: NDArray[Any]
    left: NDArray[Any]
    bottom: NDArray[Any]
    right: NDArray[Any]
    top: NDArray[Any]
    origin_x: NDArray[Any]
    baseline: NDArray[Any]
    angle: NDArray[Any]
    size: NDArray[Any]
    face: NDArray[Any]
    space: NDArray[Any]

    def take(self, which: NDArray[Any]) -> "Glyphs":
        return Glyphs(*(field[which] for field in self))


Box = tuple[float, float, float, float]


@contextmanager
def opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    """A document, which is closed with its pages before another thread may use PDFium."""
    with _PDFIUM, pdfium.PdfDocument(data) as file:
        yield file


def read_page(file: pdfium.PdfDocument, index: int) -> tuple[Glyphs, Box]:
    """The glyphs inside a page's visible box, and that box as left, bottom, right and top."""
    page = file[index]
    box = left, bottom, right, top = page.get_bbox()
    glyphs = _glyphs(page.get_textpage())
    page.close()
    is_visible = (glyphs.right >= left) & (glyphs.left <= right) & (glyphs.size > 0.5)
    is_visible &= (glyphs.top >= bottom) & (glyphs.bottom <= top) & (glyphs.size < 1e4)
    return (glyphs if is_visible.all() else glyphs.take(is_visible)), box


def _glyphs(text_page: pdfium.PdfTextPage) -> Glyphs:
    page = ctypes.c_void_p.from_param(ctypes.cast(text_page.raw, ctypes.c_void_p).value)
    code = _codes(text_page, page)
    is_space = _IS_SPACE.take(code, mode="clip")
    # PDFium ends a line with CR LF. A lone CR is TeX's "fl".
    is_space[:-1] &= (code[:-1] != 13) | (code[1:] == 10)
    spaces = np.flatnonzero(is_space[:-1] & (code[:-1] != 13) & (code[:-1] != 10))
    space = np.zeros(len(code), np.int8)
    is_guessed = _returned(raw.FPDFText_IsGenerated, page, spaces.tolist())
    space[spaces + 1] = np.where(is_guessed, GUESSED_SPACE, STORED_SPACE)
    shown = np.flatnonzero(~is_space)
    indexes = shown.tolist()
    code, space = code[shown], space[shown]
    left, top, right, bottom = _written(raw.FPDFText_GetLooseCharBox, page, indexes, "f4")[:4]

    # The glyphs of one text object share a baseline, a font and a size. So do those of one word
    # whose boxes are level, which spares most of the calls.
    is_first = np.diff(shown, prepend=-2) > 1
    is_first[1:] |= (top[1:] != top[:-1]) | (bottom[1:] != bottom[:-1])
    objects = _returned(raw.FPDFText_GetTextObject, page, shown[is_first].tolist(), ctypes.c_size_t)
    is_new = np.diff(objects, prepend=objects[:1] + 1) != 0
    is_first[is_first.copy()] = is_new
    of_glyph = is_first.cumsum() - 1
    firsts = shown[is_first].tolist()
    x, y = _written(raw.FPDFText_GetCharOrigin, page, firsts, "f8", outputs=2)[:2]
    a, b, c, d = _written(raw.FPDFText_GetMatrix, page, firsts, "f4")[:4]
    nominal = _returned(raw.FPDFText_GetFontSize, page, firsts, ctypes.c_double)
    angle = np.degrees(np.arctan2(b * nominal, a * nominal))[of_glyph]
    size = (np.abs(nominal * (a * d - b * c)) / np.maximum(np.hypot(a, b), 1e-9))[of_glyph]
    get_font = _bare(raw.FPDFTextObj_GetFont, ctypes.c_size_t, ctypes.c_void_p)
    fonts = np.fromiter(map(get_font, objects[is_new].tolist()), np.uint64)
    x, y, font_of_glyph = x[of_glyph], y[of_glyph], fonts[of_glyph]

    face = np.zeros(len(code), np.int8)
    has_controls = is_unreadable(code).any()
    for font in set(fonts.tolist()):
        name, members = _font_name(font), font_of_glyph == font
        face[members] = MONOSPACED if _MONOSPACED.search(name) else BOLD * bool(_BOLD.search(name))
        if b"dings" in name.lower() or name.endswith(b"Dingbats"):
            code[members & ((code < 256) | (code >= 0xE000))] = ord("•")
        if has_controls and not _MATHEMATICAL.search(name):
            code[members] = decode_tex_font(code[members])
        if not name:
            members &= np.abs(angle) < 1
            size[members] = _drawn_size(size[members], (top - y)[members])

    # Some writers store a space inside a word, and then step back over it.
    is_tight = np.abs(left[1:] - right[:-1]) < 0.03 * size[1:]
    tight = np.flatnonzero(is_tight & (space[1:] == STORED_SPACE)) + 1
    if len(tight):
        pairs = np.append(shown[tight] - 1, shown[tight]).tolist()
        origins = _written(raw.FPDFText_GetCharOrigin, page, pairs, "f8", outputs=2)[:2]
        advance = np.hypot(*(origins[:, len(tight) :] - origins[:, : len(tight)]))
        space[tight[advance < 0.08 * size[tight]]] = 0
    return Glyphs(code, left, bottom, right, top, x, y, angle, size, face, space)


def _codes(text_page: pdfium.PdfTextPage, page: Any) -> NDArray[Any]:
    """The page's text comes in one call, but may lack characters that have boxes."""
    count = text_page.count_chars()
    text = text_page.get_text_range(errors="replace")
    code = np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.int64)
    if len(code) != count:
        code = np.full(count, 0xFFFE)
    unknown = np.flatnonzero(code == 0xFFFE)
    found = _returned(raw.FPDFText_GetUnicode, page, unknown.tolist())
    # PDFium has a code of its own for a hyphen at a line's end.
    code[unknown] = np.where(found == 2, ord("-"), found.clip(0, 0x10FFFF))
    return code


def _font_name(font: int) -> bytes:
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(ctypes.cast(font, raw.FPDF_FONT), name, len(name))
    return name.value


def _drawn_size(stated: NDArray[Any], ascent: NDArray[Any]) -> NDArray[Any]:
    """A Type 3 font has no name, and may draw its glyphs at any multiple of the stated size."""
    if not len(stated):
        return stated
    ratios = np.sort(ascent / np.maximum(stated, 1e-9))
    scale = float(ratios[len(ratios) * 9 // 10]) / _ASCENT
    return stated if scale <= 0 or 0.5 < scale < 2 else stated * scale


def _returned(
    function: Any, page: Any, indexes: list[int], result: Any = ctypes.c_int
) -> NDArray[Any]:
    """What a function returns for each of some characters."""
    return np.fromiter(map(_bare(function, result), repeat(page), indexes), result, len(indexes))


def _written(
    function: Any, page: Any, indexes: list[int], dtype: str, outputs: int = 1
) -> NDArray[Any]:
    """What a function writes through its pointers, with a column for each of some characters."""
    buffer, pointers = _slots()
    slots = np.frombuffer(buffer, dtype).reshape(_BATCH, -1)
    values = np.empty((slots.shape[1], len(indexes)))
    for start in range(0, len(indexes), _BATCH):
        batch = indexes[start : start + _BATCH]
        slots[:] = 0
        deque(map(_bare(function, ctypes.c_int), repeat(page), batch, *pointers[:outputs]), 0)
        values[:, start : start + _BATCH] = slots[: len(batch)].T
    return values


@cache
def _slots() -> tuple[Any, list[list[Any]]]:
    """A buffer for a batch of results, and pointers to the first and second double of each."""
    buffer = ctypes.create_string_buffer(_BATCH * _SLOT_BYTES)
    starts = range(0, len(buffer), _SLOT_BYTES)
    return buffer, [[ctypes.byref(buffer, start + at) for start in starts] for at in (0, 8)]


def _bare(function: Any, result: Any, *arguments: Any) -> Any:
    """A PDFium function without the checks of its arguments, which cost more than the call."""
    address = ctypes.cast(function, ctypes.c_void_p).value or 0
    bare = ctypes.PYFUNCTYPE(result)(address)
    bare.argtypes = arguments or None  # type: ignore[assignment]
    return bare
