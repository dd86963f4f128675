"""Documents and language codes from the forms in which a Python caller gives them."""

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import check_text

#: A text, a file, a list of sentences, an object as in JSON Lines, or a document.
DocumentLike: TypeAlias = str | os.PathLike[str] | list[str] | Mapping[str, Any] | Document


def as_document(given: DocumentLike, name: str = "text", with_gold: bool = False) -> Document:
    """`name` is the id of a document that has none."""
    if isinstance(given, str):
        document = Document(name, given)
    elif isinstance(given, Document):
        document = given if with_gold else replace(given, summaries=(), labels={})
        if given.sentences is not None and not any(s.text.strip() for s in given.sentences):
            raise InputError(f"{given.id}: has no sentences")
        if given.language:
            document = replace(document, language=language_code(given.language))
    elif isinstance(given, os.PathLike):
        from sentpick.inputs import read_text

        document = read_text(Path(given))
    elif isinstance(given, Mapping | list | tuple):
        from sentpick.corpora.user_tables.entries import Record, to_document

        fields = given if isinstance(given, Mapping) else {"sentences": list(given)}
        entry = Record(Path("input"), name, tuple(map(str, fields)), list(fields.values()))
        document = to_document(entry, with_gold)
    else:
        raise InputError(
            f"{name}: should be a string, a Path, a list of sentences, a dict or a Document, "
            f"not {type(given).__name__}"
        )
    check_text(document.text, document.id)
    return document


@cache
def language_code(given: str) -> str:
    """`pt` for `PT` or `pt-BR`. A code that names no language is refused."""
    if given in ("en", "ja"):
        return given
    from sentpick.corpora.user_tables.values import as_language

    try:
        code = as_language(given)
    except InputError:
        code = ""
    if not _is_language(code):
        raise InputError(f"unknown language {given!r}; give a code such as en, ja, de or pt-BR")
    return code


def _is_language(code: str) -> bool:
    from locale import locale_alias

    if any(name.startswith(f"{code}_") for name in locale_alias.values()):
        return True
    import stopwordsiso

    return stopwordsiso.has_lang(code)
