"""Settles the language in which a text is read, and checks it against a user's model."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sentpick.api.model_files import shipped_model
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.languages import DEFAULT_LANGUAGE, Language, language_code
from sentpick.models.model import Model
from sentpick.text.parsing import corpus_language
from sentpick.typography.language import Detection, identify


class Assignment(NamedTuple):
    """A document with its language set, the model that ranks it, and any warning about the two."""

    document: Document
    model: Model
    warning: str | None = None


def assign_language(
    document: Document, language: str | None, model: Model | None, place: str
) -> Assignment:
    """A `language` that the user names is never questioned. `place` is for an error."""
    if language:
        return Assignment(in_language(document, language), model or shipped_model(language))
    sources = [replace(p, language=p.language or document.language) for p in document.parts]
    found, main = _detect_together(sources or [document])
    codes, warning = [], None
    for source, detection in zip(sources or [document], found, strict=True):
        if model:
            warning = _check(detection, model, place) or warning
        codes.append(source.language or (model.recipe.language if model else detection.language))
    parts = [replace(part, language=code) for part, code in zip(sources, codes, strict=False)]
    document = replace(document, language=None if parts else codes[0], parts=parts)
    return Assignment(document, model or shipped_model(main), warning)


def corpus_assignment(
    documents: Sequence[Document], language: str | None, model: Model | None, corpus: str
) -> tuple[str, str | None]:
    """The one language of a corpus, and any warning about the model."""
    if language:
        return language_code(language), None
    found = corpus_language(documents, corpus)
    if not model:
        return found, None
    is_sure = any(_detect(document).is_sure for document in documents)
    warning = _check(Detection(found, is_sure), model, corpus)
    return found if is_sure else model.recipe.language, warning


def in_language(document: Document, language: str) -> Document:
    parts = [replace(part, language=language) for part in document.parts]
    return replace(document, language=language, parts=parts)


def _detect(document: Document) -> Detection:
    return Detection(document.language, True) if document.language else identify(document.text)


def _detect_together(sources: Sequence[Document]) -> tuple[list[Detection], str]:
    """Each source's language, and the main one, which a source too short to tell is taken for."""
    found = list(map(_detect, sources))
    if len(sources) == 1:
        return found, found[0].language
    sizes: Counter[str] = Counter()
    for source, (code, is_sure) in zip(sources, found, strict=True):
        sizes[code] += len(source.text) * is_sure
    whole = Detection(max(sorted(sizes), key=sizes.__getitem__), True)
    if not sizes.total():
        whole = identify("\n".join(sorted(source.text for source in sources)))
    main = Language.of(whole.language)
    return [
        whole
        if main.is_like(own.language)
        or (not own.is_sure and Language.of(own.language).words == main.words)
        else own
        for own in found
    ], main.code


def _check(found: Detection, model: Model, place: str) -> str | None:
    """Refuse a text in another language than the model's, or give a warning if that is unknown.

    A version 1 file says English for any language that is written with spaces.
    """
    own = Language.of(model.recipe.language)
    has_other_words = Language.of(found.language).words != own.words
    is_evident = found.is_sure or (has_other_words and found.language != DEFAULT_LANGUAGE)
    if own.is_like(found.language) or not is_evident:
        return None
    problem = f"the text is in the language {found.language!r} but the model is for {own.code!r}"
    if model.format_version == 1 and not has_other_words:
        return f"{problem}; train it again, or name the language to silence this"
    raise InputError(
        f"{place}: {problem}; use another model, or name the language to use this one anyway"
    )
