"""What every document of a corpus must satisfy, whatever its layout."""

from collections.abc import Iterable

from sentpick.document import Document
from sentpick.errors import InputError


def check_documents(placed: Iterable[tuple[str, Document]]) -> list[Document]:
    """Check documents, each given with the place to name in a message, and return them."""
    documents = []
    places: dict[str, str] = {}
    for place, document in placed:
        if document.id in places:
            earlier = places[document.id]
            also = "" if earlier == place else f" (first at {earlier})"
            raise InputError(f"{place}: the id {document.id!r} is used twice{also}")
        if not document.text.strip():
            raise InputError(f"{place}: the text is empty")
        if not document.summaries and not document.labels:
            raise InputError(f"{place}: no summary and no labels; a document needs one of them")
        _check_labels(document, place)
        places[document.id] = place
        documents.append(document)
    return documents


def _check_labels(document: Document, place: str) -> None:
    for name, indexes in document.labels.items():
        if name.strip() in ("", ".", "..") or not name.isprintable() or set(name) & set("/\\"):
            raise InputError(
                f"{place}: {name!r} cannot name a label set; "
                "give a name without slashes or control characters"
            )
        if document.sentences is None:
            raise InputError(f"{place}: labels number sentences, so they need `sentences`")
        n_sentences = len(document.sentences)
        for index in indexes:
            if not 0 <= index < n_sentences:
                raise InputError(
                    f"{place}: label set {name!r} marks sentence {index}, but indexes count "
                    f"from 0 and the last of the {n_sentences} sentences is {n_sentences - 1}"
                )
