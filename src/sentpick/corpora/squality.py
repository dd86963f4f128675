"""SQuALITY (Wang et al.): short stories, each with four accounts of its plot."""

import json
import re
from pathlib import Path
from typing import Any

from sentpick.core.document import Document
from sentpick.corpora.disk import files_under, missing, text_of
from sentpick.corpora.source import Source

GUTENBERG_NOTICE = re.compile(
    r"""
      \[\s*Transcriber(?:'s)?\ Note[^\]]*\]
    | ^Produced\ by\ [^\n]*\s+Distributed\ Proofreading.*
    | ^[ *(]*(?: Transcriber(?:'s)?\ Notes?: | This\ etext\ was\ produced | Extensive\ research\ did
            | Obvious\ typographical | (?:Start|End)\ of\ (?:the\ )?Project\ Gutenberg
            | Illustrat(?:ed|ions?)\ by\  | Copyright\ \d{4} ).*
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
BYLINE = re.compile(r"^ *(?:by|By|BY)\s+[A-Z]\S*(?: (?:[A-Z]\S*|del?|van|and)){0,6} *$", re.M)
FRONT_MATTER_CHARS = 600
MAX_TITLE_WORDS = 10
BREAK_INSIDE_SENTENCE = re.compile(r"(?<=[\w,])\s*\n\s*(?=[a-z])")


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
    title, story = _take_title(GUTENBERG_NOTICE.sub("\n", record["document"]).strip())
    blocks = re.split(r"\n\s*\n", BREAK_INSIDE_SENTENCE.sub(" ", story))
    plot_question = record["questions"][0]
    return Document(
        record["metadata"]["passage_id"],
        "\n\n".join(" ".join(block.split()) for block in blocks if block.strip()),
        title=title,
        language="en",
        summaries=[response["response_text"].strip() for response in plot_question["responses"]],
    )


def _take_title(text: str) -> tuple[str, str]:
    """The title, which is the last short line above the byline, and the text without either."""
    byline = BYLINE.search(text, endpos=FRONT_MATTER_CHARS)
    if byline is None:
        return "", text
    above = text[: byline.start()].split("\n")
    title = next((line for line in above[::-1] if 0 < len(line.split()) <= MAX_TITLE_WORDS), "")
    return title.strip(), "\n".join(line for line in above if line != title) + text[byline.end() :]
