"""QMSum (Zhong et al.): meetings of designers, researchers and parliaments, with summaries."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sentpick.core.document import Document
from sentpick.corpora.disk import json_lines, matching_files
from sentpick.corpora.paragraphs import from_turns, sentence_spans
from sentpick.corpora.source import Source
from sentpick.corpora.splits import split_in
from sentpick.corpora.tokenized import detokenize

# The transcribers' marks for noises, pauses and broken-off or unintelligible speech.
NOT_WORDS = re.compile(r"\{\w+\}|(?<!\S)@(?!\S)|\[[A-Z][a-z]+\.\]")
STRAY_COMMA = re.compile(r"^[ ,]+| ,(?= [,.?])")
SPACED_HYPHEN = re.compile(r"(?<=\w) - (?=\w)")
SPELLED_LETTER = re.compile(r"(?<=[A-Z])_")  # as in L_C_D_


def files(source: Source) -> list[Path]:
    """The files of each domain. The repository's folder ALL repeats them."""
    paths = matching_files(source.root, "jsonl/*.jsonl", "QMSum meetings")
    return [path for path in paths if _domain(path) != "all"] or paths


def read(source: Source) -> list[Document]:
    return [document for document, _ in meetings(source)]


def meetings(source: Source) -> Iterator[tuple[Document, dict[str, Any]]]:
    """Each meeting with its whole-meeting summaries, and the record that it was read from."""
    for path in files(source):
        for number, record in enumerate(json_lines(path), 1):
            turns = record["meeting_transcripts"]
            document = from_turns(
                f"{_domain(path)}-{path.stem}-{number:02}",
                [_sentences(turn["content"]) for turn in turns],
                [turn["speaker"].strip() for turn in turns],
                genre=_domain(path),
                language="en",
                summaries=[query["answer"].strip() for query in record["general_query_list"]],
                split=split_in(path.name),
            )
            yield document, record


def _domain(path: Path) -> str:
    return path.parent.parent.name.lower()


def _sentences(turn: str) -> list[str]:
    words = STRAY_COMMA.sub("", " ".join(NOT_WORDS.sub(" ", turn).split()))
    text = detokenize(SPELLED_LETTER.sub("", SPACED_HYPHEN.sub("-", words)))
    return [text[start:end] for start, end in sentence_spans(text, "en")]
