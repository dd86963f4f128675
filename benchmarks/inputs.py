"""The benchmarks' inputs: open corpora, a news corpus that the user names, and files of them."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.examples import Example, Task
from sentpick.corpora import Source, guess_layout, read_corpus
from sentpick.features import extract_tables
from sentpick.text.parsing import Analysis, parse
from sentpick.text.splitting import split_document
from sentpick.workflow.open_corpora import open_corpus


@dataclass(frozen=True)
class Inputs:
    """What a part is given. `share` shrinks every size, and `snakemake` holds its options."""

    scratch: Path
    resources: Path
    news_path: Path | None
    share: float
    snakemake: Sequence[str]

    def size(self, full: int) -> int:
        return max(2, round(full * self.share))

    def corpus(self, name: str) -> list[Document]:
        return _open_corpus(name, self.resources)

    def news(self) -> list[Document]:
        """The articles of the named corpus, with no text twice."""
        if self.news_path is None:
            return []
        documents = read_corpus(Source(guess_layout(self.news_path), self.news_path))
        return list({document.text: document for document in documents}.values())

    def sentences(self, name: str) -> list[list[str]]:
        """The prose sentences of each document."""
        return [
            [s.text for s in d.sentences or split_document(d, d.language) if not s.heading]
            for d in self.corpus(name)
        ]

    def english(self, count: int) -> list[str]:
        """Running text, from the encyclopedia articles and then the stories."""
        sentences: list[str] = []
        for name in ("multiling2015", "squality"):
            if len(sentences) < count:
                sentences += (sentence for own in self.sentences(name) for sentence in own)
        return sentences[:count]

    def examples(
        self, name: str, tasks: Sequence[Task], families: Sequence[str]
    ) -> list[list[Example]]:
        """A corpus as each task's examples, with the tables of these feature families."""
        documents = self.corpus(name)
        names = ["outline", "gold", *families]
        tables = [
            extract_tables(parse(document, Analysis()), names)
            for document in documents[: self.size(len(documents))]
        ]
        return [list(filter(None, map(task.example, tables))) for task in tasks]

    def write_lines(self, name: str, records: Iterable[object]) -> Path:
        lines = (json.dumps(record, ensure_ascii=False) + "\n" for record in records)
        return self.write_text(name, "".join(lines))

    def write_text(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text, encoding="utf-8")
        return self.scratch / name


def paragraphs_of(sentences: Sequence[str], gap: str = " ") -> list[str]:
    return [gap.join(sentences[start : start + 5]) for start in range(0, len(sentences), 5)]


@cache
def _open_corpus(name: str, folder: Path) -> list[Document]:
    return open_corpus(name).read(folder, os.environ.get("SENTPICK_MIRROR"))
