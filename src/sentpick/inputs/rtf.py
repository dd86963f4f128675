"""Rich Text Format. striprtf decodes the text; the formats that change its meaning are marked."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from striprtf.striprtf import remove_pict_groups, rtf_to_text

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import check_length
from sentpick.inputs.office.rtf_groups import equation_text, groups, with_groups_replaced
from sentpick.inputs.office.runs import RAISING_HALF_POINTS, Run, join_runs, row_paragraphs, styled
from sentpick.inputs.prose import Paragraph, build_document

# Noncharacters, which no text holds, carry the formats through striprtf.
_LEVEL, _RAISED, _LOWERED, _HIDDEN, _ITEM, _CELL, _ROW, _BREAK, _STYLE, _STYLE_END = map(
    chr, range(0xFDD0, 0xFDDA)
)
_NOTE, _BOX, _ASIDE_END = map(chr, range(0xFDDA, 0xFDDD))
_RISES = {_LEVEL: 0, _RAISED: 1, _LOWERED: -1}
_WITHOUT_MARKS = str.maketrans(_BREAK, "\n", _ITEM + _NOTE + _BOX + _ASIDE_END)
_MARKS = {"cell": _CELL, "nestcell": _CELL, "row": _ROW, "line": _BREAK, "page": " "}
_TOKEN = re.compile(
    r"\\[\\{}]|(?P<item>\{(?=\\(?:listtext|pntext)\b))|[{}]"
    r"|\\(?P<word>super|sub|nosupersub|up|v|deleted|plain|pard|s|outlinelevel|fldinst|intbl"
    r"|cell|nestcell|row|line|page)(?![a-zA-Z])(?P<number>-?\d{1,9})? ?"
)
_STYLE_NAME = re.compile(r"\{\\s(\d+)(?:\\[a-z]+-?\d* ?|\{[^{}]*\}|\s)*+([^\\{};]{1,40});\}")
_STYLE_MARK = re.compile(f"{_STYLE}([^{_STYLE_END}]*){_STYLE_END}")
_ASIDE = re.compile(f"([{_NOTE}{_BOX}])([^{_NOTE}{_BOX}{_ASIDE_END}]*){_ASIDE_END}")
_FORMAT_MARK = re.compile(f"([{_LEVEL}-{_HIDDEN}])")


class _Format(NamedTuple):
    script: str = _LEVEL
    hidden: bool = False
    deleted: bool = False
    lifted: bool = False

    @property
    def mark(self) -> str:
        if self.hidden or self.deleted:
            return _HIDDEN
        return _RAISED if self.lifted else self.script


def read(data: bytes, name: str, encoding: str | None) -> Document:
    return build_document(name, rtf_paragraphs(data, name))


def rtf_paragraphs(data: bytes, name: str) -> Iterator[Paragraph]:
    source = data.decode("latin-1").rstrip("\0\r\n\t ")
    if not (source.startswith(r"{\rtf") and source.endswith("}")):
        raise InputError(f"{name}: damaged, or not an RTF file")
    try:
        source = _with_escapes(remove_pict_groups(source))
        source = with_groups_replaced(
            source, "mmath", lambda _, math: _escaped(equation_text(math))
        )
        source = with_groups_replaced(source, "footnote|shp|shpgrp", _aside)
        text = rtf_to_text(_marked(source), errors="replace")
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        raise InputError(f"{name}: damaged, or not an RTF file") from None
    check_length(len(text), name)
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    yield from _paragraphs(text)


def _with_escapes(source: str) -> str:
    """RTF is ASCII, but programs also write UTF-8, or the file's code page, straight into it."""
    try:
        return source.encode("latin-1").decode()
    except UnicodeDecodeError:
        return re.sub("[\x80-\xff]", lambda byte: f"\\'{ord(byte[0]):x}", source)


def _aside(word: str, contents: str) -> str:
    """A footnote or a shape's text as an ordinary group, between marks that say what it was."""
    if word != "footnote":
        boxes = (contents[start : end - 1] for start, end, _ in groups(contents, "shptxt"))
        contents = "\\par".join(box.partition("shptxt")[2] for box in boxes)
    opening = _escaped(_NOTE if word == "footnote" else _BOX)
    return f"{opening}{{\\plain{contents}}}{_escaped(_ASIDE_END)}"


def _marked(source: str) -> str:
    """The source, with a mark wherever the format of its text or paragraph changes."""
    styles = dict(_STYLE_NAME.findall(source))
    stack = [_Format()]

    def replace(token: re.Match[str]) -> str:
        text, word, number = token[0], token["word"], token["number"]
        before = stack[-1]
        if text == "{":
            stack.append(before)
            return _escaped(_ITEM) + "{\\*" if token["item"] else text
        if text == "}" and len(stack) > 1:
            stack.pop()
        elif word in _MARKS:
            return _escaped(_MARKS[word])
        elif word == "fldinst":
            # With this space, striprtf does not write a link's address after its text.
            return "\\fldinst "
        elif word in ("pard", "s", "outlinelevel", "intbl"):
            return _escaped(_STYLE + _style_name(word, number, styles) + _STYLE_END)
        elif word:
            stack[-1] = _changed(before, word, _is_on(word, number))
        return text if stack[-1].mark == before.mark else text + _escaped(stack[-1].mark)

    return _TOKEN.sub(replace, source)


def _style_name(word: str, number: str | None, styles: dict[str, str]) -> str:
    if word == "outlinelevel":
        return f"heading {int(number) + 1}" if number in list("012345678") else ""
    return styles.get(number or "", "") if word == "s" else word


def _is_on(word: str, number: str | None) -> bool:
    return int(number or 6) in RAISING_HALF_POINTS if word == "up" else number != "0"


def _changed(format: _Format, word: str, is_on: bool) -> _Format:
    if word == "v":
        return format._replace(hidden=is_on)
    if word == "deleted":
        return format._replace(deleted=is_on)
    if word == "plain":
        return _Format()
    if word == "up":
        return format._replace(lifted=is_on)
    script = {"super": _RAISED, "sub": _LOWERED}.get(word, _LEVEL)
    return format._replace(script=script if is_on else _LEVEL)


def _escaped(text: str) -> str:
    return "{\\uc0" + "".join(f"\\u{ord(character)}" for character in text) + "}"


def _paragraphs(text: str) -> Iterator[Paragraph]:
    """Formats stay in force from one paragraph to the next. An aside follows its paragraph."""
    asides = iter([aside[2] for aside in _ASIDE.finditer(text)])
    text = _ASIDE.sub(r"\1", text)
    waiting: list[Paragraph] = []
    mark, style, in_table = _LEVEL, "", False
    row: list[Paragraph] = []
    pieces = re.split(f"([\n{_CELL}{_ROW}])", text + _ROW)
    for piece, ending in zip(pieces[::2], pieces[1::2], strict=False):
        for name in _STYLE_MARK.findall(piece):
            if name in ("pard", "intbl"):
                style, in_table = (style, True) if name == "intbl" else ("", False)
            elif not style.lower().startswith("title"):
                style = name or style
        runs = []
        for part in _FORMAT_MARK.split(_STYLE_MARK.sub("", piece)):
            if _FORMAT_MARK.fullmatch(part):
                mark = part
                continue
            for kind in re.findall(f"[{_NOTE}{_BOX}]", part):
                aside = _paragraphs(next(asides, ""))
                notes = (Paragraph(p.text, "footnote") if kind == _NOTE else p for p in aside)
                waiting += notes if mark != _HIDDEN else ()
            if mark != _HIDDEN:
                runs.append(Run(part.translate(_WITHOUT_MARKS), _RISES[mark]))
        if not style.lower().startswith("toc"):
            row.append(styled(join_runs(runs), style, is_item=_ITEM in piece))
        if ending == _ROW or (ending == "\n" and not in_table):
            yield from row_paragraphs([row])
            yield from waiting
            row, waiting = [], []
