"""Runs: stretches of a paragraph in one format, of which only a raised or lowered one matters."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from sentpick.core.document import PROSE_ROLES, Role
from sentpick.inputs.prose import Paragraph, list_item, subscript, superscript, table_row, unwrap

# By a style's name, in lower case and without its number.
STYLE_ROLES: dict[str, Role] = {
    "title": "title",
    "subtitle": "front",
    "author": "front",
    "date": "front",
    "heading": "heading",
    "abstract": "abstract",
    "caption": "caption",
    "bibliography": "reference",
    "endnote bibliography": "reference",
}
# Text is also nudged by a point or so, to line up with a picture.
RAISING_HALF_POINTS = range(6, 17)
# What Insert Symbol stores for the signs of the Symbol font that prose uses.
SYMBOL_FONT = dict(zip("abdDglmpsW£³±´°»®-", "αβδΔγλμπσΩ≤≥±×°≈→−", strict=True))
# Other programs write the same codes in the private use area.
_PRIVATE_SYMBOLS = {0xF000 + ord(code): sign for code, sign in SYMBOL_FONT.items()}


class Run(NamedTuple):
    """`rise` is above 0 for a superscript, and below 0 for a subscript."""

    text: str
    rise: int = 0


def join_runs(runs: Iterable[Run]) -> str:
    """A paragraph's text, with its line breaks."""
    pieces = [""]
    for rise, same in groupby((run for run in runs if run.text), key=lambda run: run.rise):
        text = "".join(run.text for run in same)
        pieces.append((superscript if rise > 0 else subscript)(text, pieces[-1]) if rise else text)
    return "\n".join(map(unwrap, "".join(pieces).translate(_PRIVATE_SYMBOLS).split("\n"))).strip()


def styled(text: str, style: str, level: int = 0, is_item: bool = False) -> Paragraph:
    """A paragraph with the role that its style's name, or its outline level, gives it."""
    name = style.lower().rstrip("0123456789 ")
    role = STYLE_ROLES.get(name, "heading" if level else "body")
    if role == "heading":
        # Contracts set whole clauses in heading styles, for their numbers.
        if len(text.split(None, 30)) > 30 or (text.endswith(".") and text.count(" ") > 11):
            return Paragraph(text)
        return Paragraph(text, role, level or int(style[len(name) :].strip()[:1] or 0))
    return Paragraph(list_item(text) if is_item and role in PROSE_ROLES else text, role)


def row_paragraphs(cells: Iterable[Iterable[Paragraph]]) -> list[Paragraph]:
    """A table's row is one item if it holds short values, and otherwise its paragraphs."""
    paragraphs = [paragraph for cell in cells for paragraph in cell if paragraph.text]
    texts = list(table_row([paragraph.text] for paragraph in paragraphs))
    is_layout = any(paragraph.role in ("title", "heading") for paragraph in paragraphs)
    return paragraphs if is_layout or len(texts) == len(paragraphs) else [Paragraph(texts[0])]
