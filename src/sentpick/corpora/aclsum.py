"""ACLSum (Takeshita et al.): papers with abstracts and marked sentences, from its package."""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.disk import json_lines
from sentpick.corpora.source import Source
from sentpick.corpora.tokenized import detokenize

SECTIONS = ("abstract", "introduction", "conclusion")
ASPECTS = ("challenge", "approach", "outcome")
VENUES = {"ACL": r"P|\d+\.acl-", "EMNLP": r"D|\d+\.emnlp-", "NAACL": r"[NH]|\d+\.naacl-"}


def files(source: Source) -> list[Path]:
    folder = source.path or _installed_dataset()
    return [folder / f"{split}.jsonl" for split in ("train", "val", "test")]


def read(source: Source) -> list[Document]:
    return [_paper(record) for path in files(source) for record in json_lines(path)]


def _installed_dataset() -> Path:
    package = find_spec("aclsum")
    if package is None or package.origin is None:
        raise InputError("aclsum: the corpus is not installed; run `pip install aclsum==0.1.2`")
    return Path(package.origin).parent / "dataset"


def _paper(record: dict[str, Any]) -> Document:
    marks_by_aspect = (
        [mark for section in SECTIONS for mark in record["highlights"][aspect][section]]
        for aspect in ASPECTS
    )
    marks_by_sentence = zip(*marks_by_aspect, strict=True)
    return Document.from_paragraphs(
        record["id"],
        (map(detokenize, record["sentences"][section]) for section in SECTIONS),
        title=record["title"],
        genre=next((name for name, ids in VENUES.items() if re.match(ids, record["id"])), "other"),
        language="en",
        summaries=[" ".join(record["summary"][aspect].strip() for aspect in ASPECTS)],
        labels={"human": [index for index, marks in enumerate(marks_by_sentence) if any(marks)]},
    )
