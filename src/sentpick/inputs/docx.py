"""A Word document as Word shows it, with its tracked changes accepted."""

import posixpath
from collections.abc import Iterator
from typing import Any

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.inputs.decoding import decode
from sentpick.inputs.elements import read_paragraphs
from sentpick.inputs.office.archives import Archive, attribute, local_name, resolve
from sentpick.inputs.office.equations import office_equation, with_equations_joined
from sentpick.inputs.office.runs import (
    RAISING_HALF_POINTS,
    SYMBOL_FONT,
    Run,
    join_runs,
    row_paragraphs,
    styled,
)
from sentpick.inputs.office.word_styles import Properties, WordStyles, is_on
from sentpick.inputs.prose import Paragraph, build_document, unwrap
from sentpick.inputs.titles import stated_title

DEEPEST_EMBEDDING = 3

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved text, ruby readings, and settings.
_UNSEEN = frozenset(["del", "moveFrom", "rt", "pPr", "rPr", "sdtPr"])


def read(data: bytes, name: str, encoding: str | None) -> Document:
    file = _WordFile(Archive(data, name, "a Word document"))
    paragraphs = list(file.paragraphs())
    has_title = any(paragraph.role == "title" and paragraph.text for paragraph in paragraphs)
    return build_document(name, paragraphs, "" if has_title else file.title)


class _WordFile:
    def __init__(self, archive: Archive, depth: int = 0) -> None:
        self._archive, self._depth = archive, depth
        package = self._relationships("", "Type")
        self._main = package.get("officeDocument", "word/document.xml")
        self._targets = self._relationships(self._main, "Id")
        parts = self._relationships(self._main, "Type")
        self._styles = WordStyles(archive.optional_xml(parts.get("styles", "")))
        self._notes = {
            (kind + "Reference", attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            for note in archive.optional_xml(parts.get(kind + "s", ""))
        }
        properties = archive.optional_xml(package.get("core-properties", ""))
        self.title = stated_title(properties.findtext("{*}title"))

    def _relationships(self, part: str, key: str) -> dict[str, str]:
        """The paths that a part refers to, by id or by the last word of their type."""
        folder, name = posixpath.split(part)
        listed = self._archive.optional_xml(posixpath.join(folder, "_rels", name + ".rels"))
        return {
            link.get(key, "").rpartition("/")[2]: resolve(link.get("Target", ""), part)
            for link in listed
        }

    def paragraphs(self) -> Iterator[Paragraph]:
        body = self._archive.xml(self._main).find("{*}body")
        if body is None:
            raise self._archive.damaged
        return with_equations_joined(self._blocks(body))

    def _blocks(self, parent: Any) -> Iterator[Paragraph]:
        for element in _shown_children(parent):
            tag = local_name(element)
            if tag == "p":
                yield from self._paragraph(element)
            elif tag == "tr":
                yield from row_paragraphs(map(self._blocks, _shown_children(element)))
            elif tag == "altChunk":
                yield from self._chunk(self._targets.pop(attribute(element, "id"), ""))
            elif tag == "sdt" and _holds_title(element):
                yield from (p._replace(role="title", level=0) for p in self._blocks(element))
            else:
                yield from self._blocks(element)

    def _paragraph(self, element: Any) -> Iterator[Paragraph]:
        """A paragraph, and then the text boxes and notes that are anchored in it."""
        properties = self._styles.applied(element.find("{*}pPr"))
        style = properties.get("name", "")
        if style.startswith(("toc", "table of")):
            return
        anchored: list[Paragraph] = []
        text = join_runs(self._runs(element, properties, anchored))
        outline = properties.get("outlineLvl", "")
        level = int(outline) + 1 if outline in list("012345678") else 0
        for control in filter(_holds_title, element.iterchildren("{*}sdt")):
            if text == join_runs(self._runs(control, properties, [])):
                style = "title"
        paragraph = styled(text, style, level, is_on(properties, "numPr"))
        is_equation = element.find("{*}oMathPara") is not None and element.find("{*}r") is None
        yield paragraph._replace(continues=is_equation)
        yield from anchored

    def _runs(self, parent: Any, inherited: Properties, anchored: list[Paragraph]) -> Iterator[Run]:
        for element in _shown_children(parent):
            tag = local_name(element)
            if tag == "t":
                yield Run(element.text or "", _rise(inherited))
            elif tag == "r":
                properties = inherited | self._styles.applied(element.find("{*}rPr"))
                if not is_on(properties, "vanish"):
                    yield from self._runs(element, properties, anchored)
            elif tag in _CHARACTERS:
                is_page_break = attribute(element, "type") in ("page", "column")
                yield Run(" " if is_page_break else _CHARACTERS[tag])
            elif tag == "sym" and attribute(element, "font") == "Symbol":
                code = attribute(element, "char")[-2:].upper()
                yield Run("".join(s for c, s in SYMBOL_FONT.items() if f"{ord(c):02X}" == code))
            elif tag == "oMath":
                yield Run(office_equation(element))
            elif tag == "txbxContent":
                anchored += self._blocks(element)
            elif tag in ("footnoteReference", "endnoteReference"):
                note = self._notes.pop((tag, attribute(element, "id")), ())
                anchored += (Paragraph(p.text, "footnote") for p in self._blocks(note))
            else:
                yield from self._runs(element, inherited, anchored)

    def _chunk(self, path: str) -> Iterator[Paragraph]:
        """A file that a report generator embedded, which Word shows as part of the text."""
        data, name = self._archive.read(path) if path in self._archive else b"", self._archive.name
        if not data.strip():
            return
        if data.startswith(b"PK"):
            if self._depth == DEEPEST_EMBEDDING:
                raise InputError(f"{name}: its embedded documents are nested too deeply to read")
            archive = Archive(data, name, "a Word document", self._archive)
            yield from _WordFile(archive, self._depth + 1).paragraphs()
        elif data.startswith(rb"{\rtf"):
            from sentpick.inputs.rtf import rtf_paragraphs

            yield from rtf_paragraphs(data, name)
        elif path.lower().endswith(".txt"):
            yield from (Paragraph(unwrap(line)) for line in decode(data, name, None).splitlines())
        else:
            yield from read_paragraphs(_html(data, name), name)


def _html(chunk: bytes, name: str) -> str:
    """A chunk's markup, which may be wrapped as a web archive."""
    if b"mime-version:" not in chunk[:1000].partition(b"<html")[0].lower():
        return decode(chunk, name, None)
    from email import message_from_bytes

    pages = (p for p in message_from_bytes(chunk).walk() if p.get_content_type() == "text/html")
    payloads: list[Any] = [page.get_payload(decode=True) for page in pages]
    return decode(payloads[0], name, None) if payloads and payloads[0] else "<p></p>"


def _shown_children(parent: Any) -> Iterator[Any]:
    for element in parent:
        tag = local_name(element)
        if tag == "AlternateContent":
            # The same drawing is stored for new and for old versions of Word.
            yield from element[:1]
        elif tag == "sdt":
            gallery = attribute(element.find("{*}sdtPr/*/{*}docPartGallery"), "val")
            prompt = element.find("{*}sdtPr/{*}showingPlcHdr")
            is_prompt = prompt is not None and attribute(prompt, "val") not in ("0", "false")
            if not is_prompt and gallery != "Table of Contents":
                yield element
        elif tag not in _UNSEEN:
            yield element


def _holds_title(control: Any) -> bool:
    binding = attribute(control.find("{*}sdtPr/{*}dataBinding"), "xpath")
    return "coreProperties" in binding and ":title" in binding


def _rise(properties: Properties) -> int:
    if alignment := {"superscript": 1, "subscript": -1}.get(properties.get("vertAlign", "")):
        return alignment
    position = properties.get("position", "")
    return int(position.isdecimal() and int(position[:4]) in RAISING_HALF_POINTS)
