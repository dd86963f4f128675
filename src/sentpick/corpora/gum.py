"""GUM (Zeldes et al.): English in many genres, read from the comments of its CoNLL-U files."""

import re
from pathlib import Path

from sentpick.core.document import Document
from sentpick.corpora.disk import matching_files, text_of
from sentpick.corpora.source import Source

COMMENT = re.compile(r"^# (\S+)(?: = (.*))?$", re.MULTILINE)
# The other summaries were written by language models.
HUMAN_SUMMARY = re.compile(r"\(human[^)]*\)\s*(.+)")


def files(source: Source) -> list[Path]:
    return matching_files(source.root, "*.conllu", "GUM documents")


def read(source: Source) -> list[Document]:
    return [_document(path) for path in files(source)]


def _document(path: Path) -> Document:
    comments = COMMENT.findall(text_of(path, "utf-8"))
    paragraphs: list[list[str]] = [[]]
    summaries = []
    for key, value in comments:
        if key == "text":
            paragraphs[-1].append(value)
        elif key == "newpar" and paragraphs[-1]:
            paragraphs.append([])
        elif key.startswith("meta::summary") and (summary := HUMAN_SUMMARY.match(value)):
            summaries.append(summary[1].strip())
    metadata = dict(comments)
    return Document.from_paragraphs(
        path.stem,
        paragraphs,
        title=metadata.get("meta::title", ""),
        genre=metadata.get("meta::genre", ""),
        language="en",
        summaries=summaries,
    )
