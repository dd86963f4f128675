"""The text layer of a PDF, as lines with their places on the page."""

import math
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import check_length
from sentpick.inputs.pdf_layout import Line, paragraphs
from sentpick.inputs.prose import join_paragraphs

# PDFium joins a hyphenated line to the next, with one of these for the hyphen.
_HYPHENS = "\x02\ufffe"
_LINE = re.compile(rf"[^\s{_HYPHENS}][^\r\n{_HYPHENS}]*[{_HYPHENS}]?")
# Fonts map some glyphs to ligatures, or to the radicals that look like the kanji.
_GLYPH_VARIANT = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5]")
_GLYPHS = str.maketrans(
    "⺟⺠⻁⻄⻑⻘⻝⻤⻨⻩⻫⻭⻯⻲\uf0b7\uf0a7\xad" + _HYPHENS,
    "母民虎西長青食鬼麦黄斉歯竜亀••---",
    "\x00",
)
_PLACEHOLDER_TITLE = re.compile(r"untitled|about:blank|microsoft word|.*\.\w{2,4}$", re.IGNORECASE)


def read(data: bytes, name: str, encoding: str | None) -> Document:
    import pypdfium2 as pdfium

    pages = []
    n_characters = 0
    try:
        with pdfium.PdfDocument(data) as file:
            title = file.get_metadata_value("Title").strip()
            for page in file:
                text_page = page.get_textpage()
                n_characters += text_page.count_chars()
                check_length(n_characters, name)
                pages.append(list(_lines(text_page, page.get_bbox())))
                page.close()
    except pdfium.PdfiumError as error:
        locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        cause = "encrypted; save a copy without the password" if locked else "damaged, or not a PDF"
        raise InputError(f"{name}: {cause}") from None
    text = join_paragraphs(paragraphs(pages))
    if not text:
        raise InputError(f"{name}: has no text; if it is a scan, run OCR on it first")
    return Document(name, text, title="" if _PLACEHOLDER_TITLE.match(title) else title)


def _lines(text_page: Any, page_box: tuple[float, float, float, float]) -> Iterator[Line]:
    from pypdfium2.raw import FPDFText_GetCharIndexFromTextIndex as char_index

    _, page_bottom, _, page_top = page_box
    text = text_page.get_text_range(errors="replace")
    offset = units = 0
    for match in _LINE.finditer(text):
        line = match[0].rstrip()
        units += _utf16_length(text[offset : match.start()])
        offset = match.start()
        length = _utf16_length(line)
        boxes = [
            text_page.get_charbox(max(char_index(text_page, units + at), 0), loose=True)
            for at in (0, length // 3, 2 * length // 3, length - 1)
        ]
        # A bullet, a footnote mark or a space has a box of its own height.
        _, bottom, _, top = sorted(boxes, key=lambda box: box[3] - box[1])[2]
        line = _GLYPH_VARIANT.sub(lambda glyph: unicodedata.normalize("NFKC", glyph[0]), line)
        if (line := line.translate(_GLYPHS).strip()) and math.isfinite(top - bottom):
            margin = min(page_top - top, bottom - page_bottom) / max(page_top - page_bottom, 1)
            yield Line(line, boxes[0][0], boxes[-1][2], bottom, top - bottom, margin)


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
