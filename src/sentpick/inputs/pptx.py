"""A PowerPoint deck: each slide is a page, with its title as a heading and its speaker's notes."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from sentpick.core.document import Document, Role
from sentpick.core.errors import InputError
from sentpick.core.limits import check_archive
from sentpick.inputs.office.archives import attribute, local_name
from sentpick.inputs.office.equations import office_equation
from sentpick.inputs.office.runs import Run, join_runs, row_paragraphs
from sentpick.inputs.prose import Paragraph, build_document, list_item, unwrap
from sentpick.inputs.titles import stated_title
from sentpick.typography.punctuation import is_finished

# Text in a shape of its own that is no longer than this is a label in a drawing.
LONGEST_LABEL = 20

_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_TITLES = ("title", "ctrTitle")
_RUNNING = ("ftr", "hdr", "dt", "sldNum", "sldImg")
# A quarter of an inch. Shapes whose tops are about level are read from left to right.
_ROW_HEIGHT = 228_600


def read(data: bytes, name: str, encoding: str | None) -> Document:
    from pptx.package import Package

    check_archive(data, name)
    try:
        # `pptx.Presentation` refuses a file that was saved as a show.
        package = Package.open(_as_transitional(data))
        slides = enumerate(package.presentation_part.presentation.slides, 1)
        paragraphs = [
            paragraph._replace(page=page)
            for page, slide in slides
            if slide.element.get("show") not in ("0", "false")
            for paragraph in _slide(slide, is_first=page == 1)
        ]
        title = stated_title(package.core_properties.title)
    except Exception as error:  # Damage surfaces as zip, zlib, XML, key and attribute errors alike.
        raise InputError(f"{name}: damaged, or not a PowerPoint file") from error
    has_title = any(paragraph.role == "title" for paragraph in paragraphs)
    return build_document(name, paragraphs, "" if has_title else title)


def _as_transitional(data: bytes) -> BytesIO:
    """python-pptx knows only the ordinary namespaces, which a Strict file has others for."""
    source = ZipFile(BytesIO(data))
    if b"purl.oclc.org/ooxml" not in source.read("_rels/.rels"):
        return BytesIO(data)
    copy = BytesIO()
    with ZipFile(copy, "w") as target:
        for path in source.namelist():
            # Pictures are never read.
            part = source.read(path) if path.endswith((".xml", ".rels")) else b""
            target.writestr(path, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part))
    return copy


def _slide(slide: Any, is_first: bool) -> Iterator[Paragraph]:
    for shape in _shapes(slide.shapes.element):
        kind = _placeholder(shape)
        texts = [] if kind in _RUNNING else _texts(shape.find("{*}txBody"))
        if kind in _TITLES and texts:
            role: Role = "title" if is_first else "heading"
            yield Paragraph(unwrap("\n".join(texts)), role, 0 if is_first else 1)
        elif kind == "subTitle" and is_first:
            yield from (Paragraph(text, "front") for text in texts)
        elif (
            not kind and sum(map(len, texts)) <= LONGEST_LABEL and not any(map(is_finished, texts))
        ):
            yield from (Paragraph(text, "caption") for text in texts)
        else:
            yield from map(_point, texts)
        for row in shape.iter("{*}tr"):
            yield from row_paragraphs(map(Paragraph, _texts(cell)) for cell in row)
        for diagram in shape.iter("{*}relIds"):
            yield from map(_point, _texts(_related_xml(slide, attribute(diagram, "dm"))))
    if slide.has_notes_slide:
        for shape in _shapes(slide.notes_slide.shapes.element):
            if _placeholder(shape) == "body":
                yield from map(_point, _texts(shape))


def _point(text: str) -> Paragraph:
    """A phrase becomes an item, so that it is not taken for a heading."""
    return Paragraph(text if is_finished(text) else list_item(text))


def _shapes(group: Any) -> Iterator[Any]:
    """A slide stores its shapes from back to front. They are read from the title down."""
    members = [
        member
        for child in group
        for member in (child[:1] if local_name(child) == "AlternateContent" else [child])
    ]
    for shape in sorted(members, key=_place):
        if attribute(shape.find("*/{*}cNvPr"), "hidden") in ("1", "true"):
            continue
        if local_name(shape) in ("grpSp", "Choice"):
            yield from _shapes(shape)
        elif local_name(shape) in ("sp", "graphicFrame"):
            yield shape


def _place(shape: Any) -> tuple[bool, int, int]:
    """A placeholder that has not been moved has no offset, and comes right after the title."""
    offset = shape.find(".//{*}xfrm/{*}off")
    x, y = (int(float(attribute(offset, axis, "0"))) for axis in "xy")
    return _placeholder(shape) not in _TITLES, round(y / _ROW_HEIGHT), x


def _placeholder(shape: Any) -> str:
    placeholder = shape.find("*/{*}nvPr/{*}ph")
    return "" if placeholder is None else attribute(placeholder, "type", "body")


def _related_xml(slide: Any, id: str) -> Any:
    from pptx.oxml import parse_xml

    return parse_xml(slide.part.related_part(id).blob) if id in slide.part.rels else None


def _texts(holder: Any) -> list[str]:
    paragraphs = () if holder is None else holder.iter("{*}p")
    return [text for paragraph in paragraphs if (text := join_runs(_runs(paragraph)))]


def _runs(parent: Any) -> Iterator[Run]:
    for element in parent:
        tag = local_name(element)
        if tag in ("r", "fld"):
            baseline = attribute(element.find("{*}rPr"), "baseline", "0")
            rise = -1 if baseline.startswith("-") else int(not baseline.startswith("0"))
            yield Run(element.findtext("{*}t") or "", rise)
        elif tag == "br":
            yield Run("\n")
        elif tag == "oMath":
            yield Run(office_equation(element))
        elif tag != "Fallback":
            yield from _runs(element)
