"""SQuALITY (Wang et al.): short stories, each with four accounts of its plot."""

import re
from pathlib import Path
from typing import Any

from sentpick.core.document import Document
from sentpick.corpora.disk import json_lines, matching_files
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
    return matching_files(source.root, "*.jsonl", "SQuALITY stories")


def read(source: Source) -> list[Document]:
    return [story(record) for path in files(source) for record in json_lines(path)]


def story(record: dict[str, Any]) -> Document:
    """A story, with the answers to its first question, which asks for the plot."""
    title, text = _take_title(GUTENBERG_NOTICE.sub("\n", record["document"]).strip())
    blocks = re.split(r"\n\s*\n", BREAK_INSIDE_SENTENCE.sub(" ", text))
    return Document(
        record["metadata"]["passage_id"],
        "\n\n".join(" ".join(block.split()) for block in blocks if block.strip()),
        title=title,
        language="en",
        summaries=answers(record["questions"][0]),
    )


def answers(question: dict[str, Any]) -> list[str]:
    return [response["response_text"].strip() for response in question["responses"]]


def _take_title(text: str) -> tuple[str, str]:
    """The title, which is the last short line above the byline, and the text without either."""
    byline = BYLINE.search(text, endpos=FRONT_MATTER_CHARS)
    if byline is None:
        return "", text
    above = text[: byline.start()].split("\n")
    title = next((line for line in above[::-1] if 0 < len(line.split()) <= MAX_TITLE_WORDS), "")
    return title.strip(), "\n".join(line for line in above if line != title) + text[byline.end() :]
