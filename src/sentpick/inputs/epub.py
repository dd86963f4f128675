"""An EPUB book: its chapters, in reading order."""

from collections.abc import Iterator
from typing import Any

from sentpick.core.document import Document, Role
from sentpick.core.errors import InputError
from sentpick.core.limits import check_length
from sentpick.inputs.decoding import decode
from sentpick.inputs.elements import read_paragraphs
from sentpick.inputs.office.archives import Archive, resolve
from sentpick.inputs.prose import Paragraph, build_document
from sentpick.inputs.titles import stated_title

# By the type that the book's guide gives a file.
_GUIDE_ROLES: dict[str, Role] = {
    **dict.fromkeys(["cover", "title-page", "toc", "copyright-page", "colophon"], "front"),
    **dict.fromkeys(["dedication", "index", "loi", "lot"], "front"),
    "bibliography": "reference",
    "notes": "footnote",
}


def read(data: bytes, name: str, encoding: str | None) -> Document:
    archive = Archive(data, name, "an EPUB book")
    root = archive.xml("META-INF/container.xml").find(".//{*}rootfile")
    if root is None:
        raise archive.damaged
    path = resolve(root.get("full-path", ""), "")
    package = archive.xml(path)
    title = stated_title(package.findtext("{*}metadata//{*}title"))
    return build_document(name, _paragraphs(archive, package, path), title)


def _paragraphs(archive: Archive, package: Any, package_path: str) -> Iterator[Paragraph]:
    chapters = {
        item.get("id"): resolve(item.get("href", ""), package_path)
        for item in package.iter("{*}item")
        if "html" in item.get("media-type", "html") and "nav" not in item.get("properties", "")
    }
    spine = [chapters.pop(entry.get("idref"), "") for entry in package.iter("{*}itemref")]
    # A reference to a place inside a file says nothing about the rest of that file.
    roles = {
        resolve(entry.get("href", ""), package_path): _GUIDE_ROLES.get(entry.get("type"))
        for entry in package.iter("{*}reference")
        if "#" not in entry.get("href", "") and len(spine) > 1
    }
    # Fonts may be scrambled in a book whose text is not.
    encrypted = archive.optional_xml("META-INF/encryption.xml").iter("{*}CipherReference")
    if {resolve(entry.get("URI", ""), "") for entry in encrypted} & set(filter(None, spine)):
        raise InputError(f"{archive.name}: protected by DRM, so its text cannot be read")
    # A book's exponents and hidden text are often marked by classes alone.
    styles = [item for item in package.iter("{*}item") if item.get("media-type") == "text/css"]
    paths = {resolve(item.get("href", ""), package_path) for item in styles}
    sheets = "".join(archive.read(p).decode("latin-1") for p in sorted(paths) if p in archive)
    n_characters = 0
    for path in filter(None, spine):
        if not (data := archive.read(path)).strip():
            continue
        html = decode(data, archive.name, None, self_declared=data.startswith(b"<?xml"))
        for paragraph in read_paragraphs(html, archive.name, sheets):
            n_characters += len(paragraph.text)
            yield Paragraph(paragraph.text, role) if (role := roles.get(path)) else paragraph
        check_length(n_characters, archive.name)
