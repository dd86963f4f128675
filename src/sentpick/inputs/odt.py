"""An OpenDocument text, as LibreOffice Writer saves it, with its tracked changes accepted."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.inputs.office.archives import Archive, attribute, local_name, resolve
from sentpick.inputs.office.equations import mathml_equation, with_equations_joined
from sentpick.inputs.office.runs import STYLE_ROLES, Run, join_runs, row_paragraphs, styled
from sentpick.inputs.prose import Paragraph, build_document
from sentpick.inputs.titles import stated_title

_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_UNSEEN = frozenset(
    """tracked-changes annotation ruby-text hidden-text placeholder script table-of-content
    alphabetical-index illustration-index table-index index-title-template number title desc
    binary-data forms""".split()  # noqa: SIM905
)
_DEEPEST_INHERITANCE = 20


class _Style(NamedTuple):
    """`name` is that of the nearest style that has a role."""

    name: str = ""
    rise: int | None = None
    hidden: bool = False


def read(data: bytes, name: str, encoding: str | None) -> Document:
    archive = Archive(data, name, "an OpenDocument text")
    if archive.optional_xml("META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise InputError(f"{name}: encrypted; save a copy without the password")
    content = archive.xml("content.xml")
    body = content.find("{*}body/{*}text")
    if body is None:
        raise archive.damaged
    paragraphs = list(with_equations_joined(_WriterFile(archive, content).blocks(body)))
    if any(paragraph.role == "title" and paragraph.text for paragraph in paragraphs):
        return build_document(name, paragraphs)
    title = archive.optional_xml("meta.xml").findtext("*/{*}title")
    return build_document(name, paragraphs, stated_title(title))


class _WriterFile:
    def __init__(self, archive: Archive, content: Any) -> None:
        self._archive = archive
        defined = [*archive.optional_xml("styles.xml").iter("{*}style"), *content.iter("{*}style")]
        elements = {attribute(style, "name"): style for style in defined}
        self._styles = {name: _resolved(name, elements, 0) for name in elements}

    def _style(self, element: Any) -> _Style:
        name = attribute(element, "style-name")
        return self._styles.get(name) or _resolved(name, {}, 0)

    def blocks(self, parent: Any, in_list: bool = False) -> Iterator[Paragraph]:
        for element in parent:
            tag = local_name(element)
            if tag in ("p", "h"):
                style = self._style(element)
                anchored: list[Paragraph] = []
                text = join_runs(self._runs(element, _Style(), anchored))
                outline = attribute(element, "outline-level", "1")[:1] if tag == "h" else ""
                level = int(outline) if outline.isdecimal() else 0
                is_equation = (
                    element.find("*/{*}object") is not None
                    and not "".join(element.itertext()).strip()
                )
                yield styled(text, style.name, level, in_list)._replace(continues=is_equation)
                yield from anchored
            elif tag == "table-row":
                yield from row_paragraphs(map(self.blocks, element))
            elif tag not in _UNSEEN and attribute(element, "display") != "none":
                yield from self.blocks(element, in_list or tag == "list")

    def _runs(self, element: Any, outer: _Style, anchored: list[Paragraph]) -> Iterator[Run]:
        style = self._style(element)
        if style.hidden:
            return
        style = outer if style.rise is None else style
        yield _run(element.text, style)
        for child in element:
            tag = local_name(child)
            if tag in _CHARACTERS:
                yield Run(_CHARACTERS[tag])
            elif tag == "note":
                anchored += (Paragraph(p.text, "footnote") for p in self.blocks(child))
            elif tag in ("text-box", "p", "list"):
                anchored += self.blocks([child])
            elif tag == "object":
                yield Run(self._equation(child))
            # The field that shows the document's title has the same name as a picture's.
            elif tag not in _UNSEEN or (tag == "title" and ":text:" in child.tag):
                yield from self._runs(child, style, anchored)
            yield _run(child.tail, style)

    def _equation(self, embedded: Any) -> str:
        path = resolve(attribute(embedded, "href") + "/content.xml", "")
        root = embedded[0] if len(embedded) else self._archive.optional_xml(path)
        return mathml_equation(root) if local_name(root) == "math" else ""


def _run(text: str | None, style: _Style) -> Run:
    return Run((text or "").replace("\n", " "), style.rise or 0)


def _resolved(name: str, elements: dict[str, Any], depth: int) -> _Style:
    element = elements.get(name)
    parent = attribute(element, "parent-style-name")
    has_parent = parent and depth < _DEEPEST_INHERITANCE
    style = _resolved(parent, elements, depth + 1) if has_parent else _Style()
    shown = name.replace("_20_", " ").lower()
    # Writer bases its title and subtitle on a style "Heading", which is itself no heading.
    if shown.rstrip("0123456789 ") in STYLE_ROLES and shown != "heading":
        style = style._replace(name=shown)
    properties = None if element is None else element.find("{*}text-properties")
    if position := attribute(properties, "text-position"):
        is_lowered = position.startswith(("sub", "-"))
        style = style._replace(rise=-1 if is_lowered else int(not position.startswith("0")))
    if display := attribute(properties, "display"):
        style = style._replace(hidden=display == "none")
    return style
