"""VCSum (Wu et al.): segments of Chinese meetings, with summaries and highlighted passages."""

from pathlib import Path
from typing import Any

from sentpick.core.document import Document
from sentpick.corpora.disk import json_lines, matching_files
from sentpick.corpora.paragraphs import from_turns
from sentpick.corpora.source import Source
from sentpick.corpora.splits import split_in


def files(source: Source) -> list[Path]:
    return matching_files(source.root, "short_*.txt", "VCSum segments")


def read(source: Source) -> list[Document]:
    return [
        _segment(record, split_in(path.name))
        for path in files(source)
        for record in json_lines(path)
    ]


def _segment(record: dict[str, Any], split: str) -> Document:
    """A sentence is marked if at least half of its characters are highlighted.

    `agenda` is no title: the annotators wrote it, as a summary in a few words.
    """
    turns = [
        [(text, marks) for text, marks in zip(*turn, strict=True) if text.strip()]
        for turn in zip(record["context"], record["highlights"], strict=True)
    ]
    highlights = (marks for turn in turns for _, marks in turn)
    marked = [index for index, marks in enumerate(highlights) if 2 * sum(marks) >= len(marks)]
    return from_turns(
        record["id"],
        [[text for text, _ in turn] for turn in turns],
        [f"Speaker {number}" for number in record["speaker"]],
        language="zh",
        summaries=[record["discussion"].strip()],
        labels={"human": marked} if marked else {},
        split=split,
    )
