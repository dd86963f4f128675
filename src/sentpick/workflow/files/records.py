"""Documents and their analyses as JSON Lines, for passing between jobs."""

import json
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from sentpick.core.document import Block, Document, Sentence
from sentpick.core.languages import Language
from sentpick.core.parsed import Parsed, Passage, Token
from sentpick.core.storage import read_lines, write_lines

_BODY_FIELDS = ("text", "sentences", "blocks", "parts")


def write_documents(path: str | Path, documents: Iterable[Document]) -> None:
    write_lines(path, map(_document_record, documents))


def read_documents(path: str | Path) -> Iterator[Document]:
    return map(_document, read_lines(path))


def write_parsed(path: str | Path, documents: Iterable[Parsed]) -> None:
    """A text that is repeated, as it is for each of its queries, is written once."""
    write_lines(path, _parsed_records(documents))


def read_parsed(
    *shards: str | Path, tagged: bool = True, only: Container[int] | None = None
) -> Iterator[Parsed]:
    """The documents, or `only` those with these indexes. Repeats of a text share its objects.

    Without `tagged`, English passages come without their tokens, which is quicker.
    """
    stored: dict[str, Any] = {}
    body: Any = None
    for index, record in enumerate(chain.from_iterable(map(read_lines, shards))):
        if "body" in record:
            stored, body = record["body"], None
        if only is not None and index not in only:
            continue
        language = record["fields"]["language"]
        with_tokens = tagged or not Language.of(language).is_english
        body = body or (_document(stored["document"]), *_passages(stored["passages"], with_tokens))
        (title, query), *references = _passages(record["passages"], with_tokens)
        document = replace(body[0], **record["fields"])
        yield Parsed(document, language, title, body[1], references, query)


def _document_record(document: Document) -> dict[str, Any]:
    spans = None if document.sentences is None else [each[1:] for each in document.sentences]
    return vars(document) | {
        "sentences": spans,
        "parts": list(map(_document_record, document.parts)),
    }


def _document(record: dict[str, Any]) -> Document:
    text, spans = record["text"], record["sentences"]
    record["sentences"] = spans and [Sentence(text[span[0] : span[1]], *span) for span in spans]
    record["blocks"] = tuple(map(Block._make, record["blocks"]))
    record["parts"] = tuple(map(_document, record["parts"]))
    return Document(**record)


def _parsed_records(documents: Iterable[Parsed]) -> Iterator[dict[str, Any]]:
    previous = None
    for parsed in documents:
        fields = dict(vars(parsed.document))
        shared = {name: fields.pop(name) for name in _BODY_FIELDS}
        own = _passages_record([[parsed.title, parsed.query], *parsed.references])
        record: dict[str, Any] = {"fields": fields, "passages": own}
        if (shared, parsed.passages) != previous:
            document = _document_record(Document("", **shared))
            record["body"] = {"document": document, "passages": _passages_record([parsed.passages])}
        previous = shared, parsed.passages
        yield record


def _passages_record(groups: Sequence[Sequence[Passage]]) -> dict[str, Any]:
    numbers: dict[Token, int] = {}
    tokens = [[numbers.setdefault(t, len(numbers)) for t in p.tokens] for g in groups for p in g]
    return {
        "texts": [[passage.text for passage in group] for group in groups],
        # JSON within JSON, so that a reader who needs no tokens need not build them.
        "tokens": json.dumps([[*numbers], tokens], separators=(",", ":")),
    }


def _passages(record: dict[str, Any], with_tokens: bool) -> list[list[Passage]]:
    tokens: Iterator[Sequence[Token]] = repeat(())
    if with_tokens:
        distinct, sentences = json.loads(record["tokens"])
        token = list(map(Token._make, distinct)).__getitem__
        tokens = (list(map(token, numbers)) for numbers in sentences)
    return [list(map(Passage, texts, tokens)) for texts in record["texts"]]
