"""A run's per-document scores and experiments, as the tables and the verdicts read them."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

import pandas as pd

from sentpick.core.storage import read_json
from sentpick.evaluation.intervals import bootstrap_interval
from sentpick.evaluation.significance import DECIMALS, paired_t
from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.papers import Papers
from sentpick.workflow.report import names
from sentpick.workflow.report.tables import DIFFERENCE, ESTIMATE, ResultTable, each

# pandas 2 warns of how pandas 3 joins empty frames, and the tables are the same either way.
warnings.filterwarnings("ignore", ".*concatenation with empty", FutureWarning)

ALL_GENRES = "all"
CORPUS = ["corpus", "corpus_role"]
PLACE = [*CORPUS, "rate", "labels"]
TASK = ["study", "corpus", "rate", "metric"]
PAIRED = [*DIFFERENCE, "p"]
_CELL = ["study", "corpus", "kind", "method", "features", "rate", "without"]
_RIVAL = ["cell", "kind", "method", "features", "key", "model"]
_TEXT = ["document", "genre", "signature"]
_EXPERIMENTS = {
    "accuracies": ["train_genre", "test_genre", "repeat", "document", "accuracy"],
    "weights": ["genre", "direction", "rank", "feature", "weight"],
    "sizes": ["rate", "genre", "sentences", "marked"],
}
_COUNTS = {"accuracy": float, "weight": float, "rank": int, "sentences": int, "marked": int}


@dataclass(frozen=True, eq=False)
class Results:
    """What a job knows of a run: its `files` by kind, and in `run` whose each file is."""

    files: Mapping[str, Sequence[str]]
    run: Mapping[str, Any]
    papers: Papers

    @classmethod
    def of_job(cls, files: Mapping[str, Any], settings: Mapping[str, Any]) -> Self:
        return cls(files, settings, Papers(**settings["papers"]))

    @cached_property
    def corpora(self) -> pd.DataFrame:
        rows = pd.DataFrame(self.run["corpora"]).drop(columns="rates")
        title = each(names.corpus_title, rows.corpus, rows.corpus_role, rows.train_on)
        return rows.assign(title=title, corpus_name=rows.corpus.map(names.corpus_name))

    @cached_property
    def documents(self) -> pd.DataFrame:
        """A row for each cell and document, with its genre and a column a metric."""
        frames = self._scores or [pd.DataFrame(columns=_TEXT).set_index("document")]
        return pd.concat(dict(enumerate(frames)), names=["cell"]).reset_index()

    @cached_property
    def means(self) -> pd.DataFrame:
        """A row for each cell and metric, with its mean `value` over `n` documents.

        `key` is `method` or `method/features`, as the claims name a model, and `model` its name.
        """
        cells = pd.DataFrame(self.run["scores"], columns=_CELL, dtype=str).fillna("")
        cells["key"] = (cells.method + "/" + cells.features).str.removesuffix("/")
        cells["model"] = each(names.method_name, cells.method, cells.features, cells.without)
        by_cell = self.documents.drop(columns=_TEXT).groupby("cell")
        means = by_cell.mean().reset_index().melt("cell", var_name="metric")
        means["n"] = by_cell.count().to_numpy().ravel("F")
        means = means[means.n > 0].astype({"cell": int, "metric": str, "value": float})
        return self.placed(cells.rename_axis("cell").reset_index().merge(means))

    @cached_property
    def selections(self) -> dict[str, Any]:
        """What stepwise selection found, by corpus."""
        corpora = (owner["corpus"] for owner in self.run.get("selections", ()))
        return dict(zip(corpora, map(read_json, self.files.get("selections", ())), strict=True))

    def experiment(self, kind: str) -> pd.DataFrame:
        """The rows of all the files of one kind, with their corpora and rates."""
        owned = zip(self.run.get(kind, ()), self.files.get(kind, ()), strict=True)
        records = [row | owner for owner, path in owned for row in read_tsv(path)]
        columns = list(dict.fromkeys(["corpus", "rate", *_EXPERIMENTS[kind]]))
        rows = pd.DataFrame(records, columns=columns, dtype=str)
        return self.placed(rows.astype({key: _COUNTS[key] for key in _COUNTS if key in rows}))

    def placed(self, rows: pd.DataFrame) -> pd.DataFrame:
        """The rows with what is known of their corpora and rates."""
        rates = {corpus["corpus"]: corpus["rates"] for corpus in self.run["corpora"]}
        labels = each(lambda corpus, rate: rates[corpus].get(rate, ""), rows.corpus, rows.rate)
        rows = rows.assign(labels=labels, rate_name=each(names.rate_name, rows.rate, labels))
        return rows.merge(self.corpora, how="left", on="corpus")

    def select(self, study: Any, metric: Any, kind: Any = "main", **fields: Any) -> pd.DataFrame:
        """The rows of `means` in which each of these columns has this value, or one of these."""
        wanted = {"study": study, "metric": metric, "kind": kind, **fields}
        lists = {key: [v] if isinstance(v, str) else list(v) for key, v in wanted.items()}
        return self.means[self.means[list(lists)].isin(lists).all(axis=1)]

    def mean_of(self, rows: pd.DataFrame, metric: str) -> pd.Series:
        """Another metric of the same cells."""
        return rows.cell.map(self.means[self.means.metric == metric].set_index("cell").value)

    def values(self, cell: int, metric: str) -> pd.Series:
        return self._scores[cell][metric].dropna()

    def differences(self, cell: int, rival: int, metric: str) -> pd.Series:
        """By document, on the documents that both cells have."""
        return (self.values(cell, metric) - self.values(rival, metric)).dropna().round(DECIMALS)

    def compare(self, rows: pd.DataFrame, rivals: pd.DataFrame) -> pd.DataFrame:
        """Each row against each rival on the same task, by a paired t-test.

        `value`, the rival's `other` and `n` are those of the documents that both cells have.
        """
        rivals = rivals[TASK + _RIVAL].rename(columns={name: f"rival_{name}" for name in _RIVAL})
        pairs = rows.drop(columns=["value", "n"]).merge(rivals, on=TASK)
        pairs = pairs[pairs.cell != pairs.rival_cell]
        tests = {}
        for at, cell, rival, metric in pairs[["cell", "rival_cell", "metric"]].itertuples():
            if len(paired := self.differences(cell, rival, metric)):
                means = (self.values(side, metric)[paired.index].mean() for side in (cell, rival))
                tests[at] = *means, *paired_t(paired), len(paired)
        columns = ["value", "other", *PAIRED, "n"]
        found = pd.DataFrame(tests.values(), list(tests), columns, dtype=float)
        return pairs.join(found.astype({"n": int}), how="inner")

    def estimates(self, rows: pd.DataFrame, by_genre: bool = False) -> pd.DataFrame:
        """The rows with a bootstrap interval; `by_genre`, for the corpus and then each genre."""
        found = []
        for at, cell, metric in rows[["cell", "metric"]].itertuples():
            scores = self._scores[cell]
            scores = with_all_genres(scores) if by_genre else scores.assign(genre=ALL_GENRES)
            for genre, values in scores.groupby("genre", sort=False)[metric]:
                if len(values := values.dropna()):
                    interval = bootstrap_interval(values, self.run["resamples"], self.run["seed"])
                    found.append((at, genre, values.mean(), *interval, len(values)))
        estimates = pd.DataFrame(found, columns=["at", "genre", *ESTIMATE, "n"]).set_index("at")
        return estimates.join(rows.drop(columns=["value", "n"])).reset_index(drop=True)

    @cached_property
    def _scores(self) -> list[pd.DataFrame]:
        return list(map(_read_scores, self.files.get("scores", ())))


def with_all_genres(rows: pd.DataFrame) -> pd.DataFrame:
    """Every row under the genre `all`, and then again under its own genre if it has one."""
    named = rows[rows.genre != ""].replace({"genre": {ALL_GENRES: f"{ALL_GENRES} (genre)"}})
    return pd.concat([rows.assign(genre=ALL_GENRES), named.sort_values("genre", kind="stable")])


def highest(rows: pd.DataFrame) -> pd.DataFrame:
    """The row with the highest mean on each task."""
    return rows.loc[rows.groupby(TASK, sort=False).value.idxmax()]


def score_table(results: Results) -> ResultTable:
    rows = results.estimates(results.means, by_genre=True)
    rows = rows.assign(turn=rows.genre.where(rows.genre != ALL_GENRES, ""))
    rows = rows.sort_values(["cell", "turn"], kind="stable")
    rouge = rows.cell.map(results.documents.groupby("cell").signature.first()).astype(str) + "|"
    rouge = rouge.where(rows.metric.astype(str).str.contains("rouge"), "")
    rows["signature"] = rouge + f"sentpick:{results.run['version']}"
    columns = ["study", "corpus", "method", "features", "rate", "genre", "metric", *ESTIMATE]
    return ResultTable("Scores", "", rows[[*columns, "n", "labels", "signature"]], [])


@cache  # the variants of the sensitivity analysis share most of their files
def _read_scores(path: str) -> pd.DataFrame:
    rows = pd.DataFrame(read_tsv(path), dtype=str)
    metrics = rows.drop(columns=_TEXT, errors="ignore").replace("", None).astype(float)
    return rows.reindex(columns=_TEXT, fill_value="").join(metrics).set_index("document")
