"""SQuALITY (Wang et al.): short stories, each with four accounts of its plot."""

import json
import re
from pathlib import Path
from typing import Any

from sentpick.corpora.disk import files_under, missing, text_of
from sentpick.corpora.source import Source
from sentpick.document import Document

TRANSCRIBERS_NOTE = re.compile(r"\[\s*Transcriber(?:'s)? Note[^\]]*\]", re.IGNORECASE)
PRODUCTION_CREDIT = re.compile(
    r"\W*(transcriber('s)? notes?\b|produced by .* proofreading|start of .* gutenberg"
    r"|this etext was produced|extensive research did not|obvious typographical errors"
    r"|illustrat(ed|ions?) by)",
    re.IGNORECASE,
)
BYLINE = re.compile(r"(?:by|By|BY)(?: [A-Z]\S*| de[l]?| van| von| and){1,6}")
FRONT_MATTER_PARAGRAPHS = 8


def files(source: Source) -> list[Path]:
    paths = [path for path in files_under(source.root) if path.suffix == ".jsonl"]
    if not paths:
        raise missing(source.root, "SQuALITY stories (*.jsonl)")
    return paths


def read(source: Source) -> list[Document]:
    return [
        _story(json.loads(line))
        for path in files(source)
        for line in text_of(path, "utf-8").split("\n")
        if line
    ]


def _story(record: dict[str, Any]) -> Document:
    blocks = re.split(r"\n\s*\n", TRANSCRIBERS_NOTE.sub("", record["document"]))
    paragraphs = [
        paragraph
        for block in blocks
        if (paragraph := " ".join(block.split())) and not PRODUCTION_CREDIT.match(paragraph)
    ]
    title = ""
    for index, paragraph in enumerate(paragraphs[:FRONT_MATTER_PARAGRAPHS]):
        if index and BYLINE.fullmatch(paragraph):
            title = paragraphs[index - 1]
            del paragraphs[index - 1 : index + 1]
            break
    plot_question = record["questions"][0]
    return Document(
        record["metadata"]["passage_id"],
        "\n\n".join(paragraphs),
        title=title,
        language="en",
        summaries=[response["response_text"].strip() for response in plot_question["responses"]],
    )
