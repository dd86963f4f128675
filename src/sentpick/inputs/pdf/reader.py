"""The text layer of a PDF, read by where it stands on the page and not by how it is stored."""

import re
from collections import Counter

from pypdfium2 import PdfiumError, raw

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import check_length
from sentpick.inputs.pdf.flow import paragraphs
from sentpick.inputs.pdf.glyphs import opened, read_page
from sentpick.inputs.pdf.lines import Line, page_lines
from sentpick.inputs.pdf.margins import without_line_numbers, without_margins
from sentpick.inputs.pdf.passages import find_passages
from sentpick.inputs.pdf.roles import assign_roles
from sentpick.inputs.pdf.tex import is_unreadable
from sentpick.inputs.prose import build_document
from sentpick.inputs.titles import stated_title

# Of all glyphs. With more than this, the letters that are left are not the printed ones either.
MOST_UNREADABLE = 0.12

_CONTENTS_ENTRY = re.compile(r"(?:[.·…・] ?){6}\s*(?:\d{1,4}|[ivx]{1,5})$")


def read(data: bytes, name: str, encoding: str | None) -> Document:
    try:
        pages, title = _pages(data, name)
    except PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        cause = "encrypted; save a copy without the password" if locked else "damaged, or not a PDF"
        raise InputError(f"{name}: {cause}") from None
    body_size = _body_size(pages)
    lines = [
        line
        for line in without_margins(list(map(without_line_numbers, pages)), body_size)
        if not _CONTENTS_ENTRY.search(line.text[-24:])
    ]
    if not lines:
        raise InputError(f"{name}: has no text; if it is a scan, run OCR on it first")
    passages = find_passages(lines)
    assign_roles(passages, body_size, title)
    # The metadata often names a template or a file, so the printed title comes first.
    has_title = any(passage.role == "title" for passage in passages)
    return build_document(name, paragraphs(passages), "" if has_title else title)


def _pages(data: bytes, name: str) -> tuple[list[list[Line]], str]:
    """The lines of each page, and the title in the metadata."""
    pages = []
    n_glyphs = n_unreadable = 0
    with opened(data) as file:
        title = stated_title(file.get_metadata_value("Title"))
        for index in range(len(file)):
            glyphs, box = read_page(file, index)
            n_glyphs += len(glyphs.code)
            n_unreadable += int(is_unreadable(glyphs.code).sum())
            check_length(n_glyphs, name)
            pages.append(page_lines(glyphs, box, index + 1))
    if n_unreadable > MOST_UNREADABLE * n_glyphs:
        raise InputError(f"{name}: its fonts do not say which letters they show; run OCR on it")
    return pages, title


def _body_size(pages: list[list[Line]]) -> float:
    """The size of the running text: the largest that has a good share of the long lines."""
    sizes: Counter[float] = Counter()
    for page in pages:
        for line in page:
            sizes[round(line.size * 2) / 2] += len(line.text) ** 2 if "\t" not in line.text else 1
    most = max(sizes.values(), default=0)
    return max((size for size, weight in sizes.items() if weight > 0.6 * most), default=10) or 10
