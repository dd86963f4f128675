"""A run's per-document scores, as the tables and the verdicts read them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Self

from sentpick.evaluation.intervals import bootstrap_interval
from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.report.names import corpus_name, method_name, rate_name

ALL_GENRES = "all"
_NOT_METRICS = ("document", "genre", "signature")


def genre_name(genre: str) -> str:
    """Keeps a genre that is called `all` apart from the whole corpus."""
    return f"{genre} (genre)" if genre == ALL_GENRES else genre


@dataclass(frozen=True)
class Corpus:
    """`rates` says of each of Hirao's rates whether its labels are `derived` or `given`."""

    name: str
    role: str = "substitute"
    train_on: str | None = None
    language: str = "en"
    rates: Mapping[str, str] = field(default_factory=dict)

    @property
    def notes(self) -> list[str]:
        source = [f"trained on {corpus_name(self.train_on)}"] if self.train_on else []
        return ["substitute", *source] if self.role == "substitute" else source

    @property
    def title(self) -> str:
        return corpus_name(self.name) + (f" ({', '.join(self.notes)})" if self.notes else "")

    @property
    def columns(self) -> dict[str, Any]:
        return {"corpus": self.name, "corpus_role": self.role}

    def rate_title(self, rate: str) -> str:
        return rate_name(rate, self.rates[rate])

    def rate_columns(self, rate: str) -> dict[str, Any]:
        return self.columns | {"rate": rate, "labels": self.rates[rate]}


@dataclass(frozen=True)
class Scored:
    """A cell of the run. `scores` holds each metric's value by document."""

    corpus: str
    study: str
    method: str
    features: str = ""
    rate: str = ""
    kind: str = "main"
    without: str = ""
    scores: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    genres: Mapping[str, str] = field(default_factory=dict)
    signature: str = ""

    @classmethod
    def read(cls, path: str, described: Mapping[str, Any]) -> Self:
        rows = read_tsv(path)
        metrics = [name for row in rows[:1] for name in row if name not in _NOT_METRICS]
        return cls(
            **described,
            scores={m: {r["document"]: float(r[m]) for r in rows if r[m]} for m in metrics},
            genres={row["document"]: genre_name(row["genre"]) for row in rows},
            signature=rows[0].get("signature", "") if rows else "",
        )

    @property
    def title(self) -> str:
        without = f" without {self.without}" if self.without else ""
        return method_name(self.method, self.features) + without

    @property
    def named_genres(self) -> list[str]:
        return sorted(set(self.genres.values()) - {""})

    def values(self, metric: str, genre: str = ALL_GENRES) -> list[float]:
        scores = self.scores.get(metric, {}).items()
        return [v for doc, v in scores if genre == ALL_GENRES or genre == self.genres[doc]]

    def mean(self, metric: str, genre: str = ALL_GENRES) -> float:
        return fmean(self.values(metric, genre))


@dataclass(frozen=True)
class Results:
    corpora: Sequence[Corpus]
    cells: Sequence[Scored] = ()
    resamples: int = 2000
    seed: int = 0

    @classmethod
    def read(cls, paths: Sequence[str], run: Mapping[str, Any]) -> Self:
        """`run` describes the corpora, and the cell behind each path. Empty cells are left out."""
        cells = (Scored.read(*pair) for pair in zip(paths, run["cells"], strict=True))
        corpora = [Corpus(**corpus) for corpus in run["corpora"]]
        return cls(corpora, [cell for cell in cells if cell.scores], run["resamples"], run["seed"])

    def select(self, corpus: Corpus, study: str, kind: str = "main", **fields: str) -> list[Scored]:
        wanted = {"corpus": corpus.name, "study": study, "kind": kind, **fields}.items()
        return [cell for cell in self.cells if all(getattr(cell, k) == v for k, v in wanted)]

    def extractors(self, corpus: Corpus, rate: str) -> dict[str, Scored]:
        """The cells of Hirao's study, by method."""
        return {cell.method: cell for cell in self.select(corpus, "hirao", rate=rate)}

    def summarizers(self, corpus: Corpus) -> dict[tuple[str, str], Scored]:
        """The main cells of Dlikman and Last's study, by method and feature set."""
        return {(cell.method, cell.features): cell for cell in self.select(corpus, "dlikman")}

    def estimate(self, values: Sequence[float]) -> dict[str, Any]:
        low, high = bootstrap_interval(values, self.resamples, self.seed)
        return {"value": fmean(values), "ci_low": low, "ci_high": high, "n": len(values)}
