"""NorSumm (Touileb et al.): Norwegian news articles, each with three summaries in Bokmål."""

import json
from pathlib import Path
from typing import Any

from sentpick.core.document import Document
from sentpick.corpora.disk import matching_files, text_of
from sentpick.corpora.source import Source
from sentpick.corpora.splits import split_in

MAX_HEADLINE_WORDS = 15


def files(source: Source) -> list[Path]:
    return matching_files(source.root, "NorSumm_*.json", "NorSumm articles")


def read(source: Source) -> list[Document]:
    return [
        _article(record, split_in(path.name))
        for path in files(source)
        for record in json.loads(text_of(path, "utf-8"))
    ]


def _article(record: dict[str, Any], split: str) -> Document:
    """A bar ends a headline or a subheading that has no stop of its own."""
    pieces = [piece.strip() for piece in record["article"].split("|") if piece.strip()]
    has_headline = len(pieces) > 1 and len(pieces[0].split()) <= MAX_HEADLINE_WORDS
    return Document(
        record["id"].removesuffix(".txt"),
        "\n\n".join(pieces[has_headline:]),
        title=pieces[0] if has_headline else "",
        language="no",
        summaries=[" ".join(s.split()) for named in record["summaries_nb"] for s in named.values()],
        split=split,
    )
