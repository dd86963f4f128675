"""What every document of a corpus must satisfy, whatever its layout."""

from collections.abc import Iterable, Sequence

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.findings import warn_about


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


def warn_about_gaps(place: object, documents: Sequence[Document]) -> None:
    """Name the documents that lack something which others have."""
    parts = [
        {f"the label set {name!r}" for name in document.labels}
        | ({"a summary"} if document.summaries else set())
        | ({"a genre"} if document.genre else set())
        | ({"a query"} if document.query else set())
        for document in documents
    ]
    for part in sorted(set().union(*parts)):
        ids = [
            document.id for document, own in zip(documents, parts, strict=True) if part not in own
        ]
        warn_about(place, f"documents without {part}", ids)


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
                from_one = max(indexes) == n_sentences and min(indexes) > 0
                raise InputError(
                    f"{place}: label set {name!r} marks sentence {index}, but indexes count "
                    f"from 0 and the last of the {n_sentences} sentences is {n_sentences - 1}"
                    + ("; if yours count from 1, subtract 1 from each" if from_one else "")
                )
