"""The benchmarks' inputs, taken from the intermediates of a run of config/open.yaml."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.tree_peers import Cell
from sentpick.core.arrays import Array
from sentpick.core.examples import Example, Task
from sentpick.core.storage import read_json
from sentpick.models.model import Model
from sentpick.workflow.files.examples import TABLE_PREFIX, load_examples
from sentpick.workflow.files.records import read_parsed


@dataclass(frozen=True)
class Run:
    root: Path

    @cache  # noqa: B019  (There is one run, for the life of the process.)
    def sentences(self, corpus: str) -> list[list[str]]:
        """The prose sentences of each document."""
        documents = read_parsed(*self._shards(corpus, "parsed"), tagged=False)
        return [[s.text for s in parsed.sentences if not s.heading] for parsed in documents]

    def english(self, count: int) -> list[str]:
        """Running text, from the encyclopedia articles and then the stories."""
        documents = self.sentences("multiling2015") + self.sentences("squality")
        return [sentence for document in documents for sentence in document][:count]

    def rouge_pairs(self, corpus: str, n_summaries: int) -> list[tuple[str, str]]:
        """Each reference beside several extracts of three sentences, as a run would score them."""
        return [
            (" ".join(p.text for p in parsed.passages[start : start + 9 : 3]), reference)
            for parsed in read_parsed(*self._shards(corpus, "parsed"), tagged=False)
            for reference in parsed.document.summaries
            for start in range(n_summaries)
        ]

    def hirao_cell(self, corpus: str, rate: str, fold: int) -> Cell:
        ranker = Model.load(self.root / f"models/{corpus}/hirao/svm/{rate}/fold{fold}.model").ranker
        folds = read_json(self.root / f"corpora/{corpus}/folds/hirao.json")
        examples = self._examples(corpus, Task(rate, derived=True), ["hirao"])
        training = [e for e, own in zip(examples, folds, strict=True) if own != fold]
        test = [e for e, own in zip(examples, folds, strict=True) if own == fold]
        return *_design(ranker, training), _design(ranker, test)[0]

    def regression(self, corpus: str) -> tuple[Array, Array]:
        ranker = Model.load(self.root / f"models/{corpus}/dlikman/lm/muse_pos/fold0.model").ranker
        return _design(ranker, self._examples(corpus, Task(), ["muse", "pos"]))

    def _shards(self, corpus: str, folder: str) -> list[Path]:
        return [self.root / "corpora" / corpus / folder / f"1-of-1.{_suffix(folder)}"]

    def _examples(self, corpus: str, task: Task, families: Sequence[str]) -> list[Example]:
        files: dict[str, object] = {"entries": self.root / f"corpora/{corpus}/entries.json"}
        for name in ("outline", "gold", *families):
            files[TABLE_PREFIX + name] = self._shards(corpus, f"features/{name}")
        return load_examples(files, task).examples


def write_documents(path: Path, documents: Iterable[Sequence[str]], gap: str | None) -> Path:
    """As JSON Lines: running `text` with `gap` between sentences or, without one, `sentences`."""
    records = ({"sentences": d} if gap is None else {"text": gap.join(d)} for d in documents)
    lines = (json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    path.write_text("".join(lines), encoding="utf-8")
    return path


def _suffix(folder: str) -> str:
    return "jsonl" if folder == "parsed" else "npz"


def _design(ranker, examples: Sequence[Example]) -> tuple[Array, Array]:
    X = np.vstack([ranker.matrix(e.tables, e.budget)[e.budget.candidates] for e in examples])
    return X, np.concatenate([e.target[e.budget.candidates] for e in examples])
