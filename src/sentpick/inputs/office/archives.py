"""The zip archives of XML that DOCX, ODT and EPUB files are."""

import posixpath
import zlib
from io import BytesIO
from typing import Any, Self
from urllib.parse import unquote
from zipfile import BadZipFile, ZipFile

from lxml import etree

from sentpick.core.errors import InputError
from sentpick.core.limits import MAX_EXPANDED_BYTES, check_archive


class Archive:
    """A zip file whose every fault is an InputError. `kind` is such as "a Word document".

    An archive stored in an `outer` one shares its limit on the bytes that may be read.
    """

    def __init__(self, data: bytes, name: str, kind: str, outer: Self | None = None) -> None:
        check_archive(data, name)
        self.name = name
        self.damaged = InputError(f"{name}: damaged, or not {kind}")
        self._file = ZipFile(BytesIO(data))
        # Office ignores case in the names of parts, and some writers use backslashes.
        self._members = {m.filename.replace("\\", "/").lower(): m for m in self._file.infolist()}
        self._outermost: Archive = outer._outermost if outer else self
        self._bytes_read = 0

    def __contains__(self, path: str) -> bool:
        return path.lower() in self._members

    def read(self, path: str) -> bytes:
        if path not in self:
            raise self.damaged
        member = self._members[path.lower()]
        if member.flag_bits & 1:
            raise InputError(f"{self.name}: encrypted; save a copy without the password")
        self._outermost._bytes_read += member.file_size
        if self._outermost._bytes_read > MAX_EXPANDED_BYTES:
            raise InputError(f"{self.name}: expands past the limit of {MAX_EXPANDED_BYTES:,} bytes")
        try:
            return self._file.read(member)
        except (BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error):
            raise self.damaged from None

    def xml(self, path: str) -> Any:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(self.read(path), parser)
        except etree.XMLSyntaxError:
            raise self.damaged from None
        etree.strip_elements(root, etree.Entity, with_tail=False)
        return root

    def optional_xml(self, path: str) -> Any:
        """A part that a file can do without. If it is missing, this is an empty element."""
        return self.xml(path) if path in self else etree.Element("missing")


def resolve(reference: str, source: str) -> str:
    """The path in an archive that a reference in the part `source` points to."""
    path = posixpath.join("/", posixpath.dirname(source), unquote(reference.partition("#")[0]))
    return posixpath.normpath(path).lstrip("/")


def local_name(element: Any) -> str:
    """A tag without its namespace, which differs between Strict and ordinary Office files."""
    return str(element.tag.rpartition("}")[2])


def attribute(element: Any, name: str, default: str = "") -> str:
    """An attribute in any namespace, of an element that may be None."""
    if element is not None:
        for key, value in element.items():
            if key.rpartition("}")[2] == name:
                return str(value)
    return default
