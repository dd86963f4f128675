"""MultiLing's single-document task: English Wikipedia articles, each with one summary."""

import re
from pathlib import Path

from sentpick.core.document import Document
from sentpick.corpora.disk import files_under, missing, text_of
from sentpick.corpora.findings import paired_ids
from sentpick.corpora.source import Source

FILE_NAME = re.compile(r"[0-9a-zA-Z]{32}.*\.txt")
ENGLISH_FOLDERS = ("en", "text_en", "summary_en")
ID_LENGTH = 32


def files(source: Source) -> list[Path]:
    return [path for found in _find(source) for path in found.values()]


def read(source: Source) -> list[Document]:
    bodies, summaries = _find(source)
    encoding = source.encoding or "utf-8"
    return [
        Document(
            id,
            "\n\n".join(_lines(bodies[id], encoding)),
            language="en",
            summaries=[summary] if (summary := " ".join(_lines(summaries[id], encoding))) else [],
        )
        for id in paired_ids(source.root, bodies, summaries)
    ]


def _find(source: Source) -> tuple[dict[str, Path], dict[str, Path]]:
    """The files of the articles and of the summaries, by id."""
    bodies: dict[str, Path] = {}
    summaries: dict[str, Path] = {}
    for path in files_under(source.root, source.summaries):
        if FILE_NAME.fullmatch(path.name) and path.parent.name in ENGLISH_FOLDERS:
            is_summary = any("summar" in part for part in path.parts[-3:])
            is_body = "_body" in path.name or path.parent.name == "text_en"
            (summaries if is_summary and not is_body else bodies)[path.name[:ID_LENGTH]] = path
    if not bodies:
        raise missing(source.root, "English MultiLing articles (body/text/en/<id>_body.txt)")
    if not summaries:
        place = source.summaries or source.root
        raise missing(place, "English MultiLing summaries (summary/en/<id>_summary.txt)")
    return bodies, summaries


def _lines(path: Path, encoding: str) -> list[str]:
    return [line for line in map(str.strip, text_of(path, encoding).split("\n")) if line]
