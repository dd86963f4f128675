"""Documents and their analyses as JSON Lines, for passing between jobs."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from pathlib import Path
from typing import Any

from sentpick.core.document import Block, Document, Sentence
from sentpick.core.parsed import Parsed, Passage, Token
from sentpick.core.storage import read_lines, write_lines


def write_documents(path: str | Path, documents: Iterable[Document]) -> None:
    write_lines(path, map(_document_record, documents))


def read_documents(path: str | Path) -> Iterator[Document]:
    return map(_document, read_lines(path))


def write_parsed(path: str | Path, documents: Iterable[Parsed]) -> None:
    write_lines(path, map(_parsed_record, documents))


def read_parsed(*shards: str | Path, tagged: bool = True) -> Iterator[Parsed]:
    """Without `tagged`, English passages come without their tokens, which is quicker."""
    return (_parsed(record, tagged) for shard in shards for record in read_lines(shard))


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


def _parsed_record(parsed: Parsed) -> dict[str, Any]:
    groups = [[parsed.title, parsed.query], parsed.passages, *parsed.references]
    numbers: dict[Token, int] = {}
    tokens = [[numbers.setdefault(t, len(numbers)) for t in p.tokens] for g in groups for p in g]
    return {
        "document": _document_record(parsed.document),
        "texts": [[passage.text for passage in group] for group in groups],
        # JSON within JSON, so that a reader who needs no tokens need not build them.
        "tokens": json.dumps([[*numbers], tokens], separators=(",", ":")),
    }


def _parsed(record: dict[str, Any], tagged: bool) -> Parsed:
    language = record["document"]["language"]
    tokens: Iterator[Sequence[Token]] = repeat(())
    if tagged or language != "en":
        distinct, sentences = json.loads(record["tokens"])
        token = list(map(Token._make, distinct)).__getitem__
        tokens = (list(map(token, numbers)) for numbers in sentences)
    (title, query), passages, *references = [list(map(Passage, g, tokens)) for g in record["texts"]]
    return Parsed(_document(record["document"]), language, title, passages, references, query)
