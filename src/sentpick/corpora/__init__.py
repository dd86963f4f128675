"""Corpora: one reader a layout.

A layout is a module of this package with `read(source)` and `files(source)`. It is loaded by
name, so that a workflow job depends on the code of its own reader and of no other.
"""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.checks import check_documents, warn_about_gaps
from sentpick.corpora.recognition import guess_layout
from sentpick.corpora.source import Source

__all__ = ["LAYOUTS", "Source", "files_of", "guess_layout", "read_corpus", "systems_of"]

LAYOUTS = (
    "aclsum",
    "duc2002",
    "duc2007",
    "folders",
    "gum",
    "kyoto",
    "kyoto_english",
    "multiling",
    "news",
    "norsumm",
    "opinosis",
    "plos",
    "qmsum",
    "qmsum_queries",
    "squality",
    "squality_queries",
    "table",
    "tsc",
    "vcsum",
    "xquad",
)


def read_corpus(source: Source) -> list[Document]:
    """Read and check every document of a corpus."""
    place = source.path or source.layout
    if source.columns and source.layout != "table":
        raise InputError(
            f"{place}: only a table has columns, and this is in the {source.layout} layout"
        )
    documents = check_documents(
        (f"{place}: document {document.id!r}", document)
        for document in _reader(source).read(source)
    )
    if not documents:
        raise InputError(f"{place}: no documents")
    warn_about_gaps(place, documents)
    return [
        replace(d, genre=source.genres[d.genre]) if d.genre in source.genres else d
        for d in documents
    ]


def files_of(source: Source) -> list[Path]:
    """Every file that the result of `read_corpus` depends on."""
    return _reader(source).files(source)


def systems_of(source: Source) -> dict[str, dict[str, str]]:
    """The summaries by outside systems that come with a corpus, by system and document id."""
    reader = _reader(source)
    return reader.systems(source) if hasattr(reader, "systems") else {}


def _reader(source: Source) -> ModuleType:
    if source.layout not in LAYOUTS:
        raise InputError(f"unknown layout {source.layout!r}; choose from {', '.join(LAYOUTS)}")
    return import_module(f"{__name__}.{source.layout}")
