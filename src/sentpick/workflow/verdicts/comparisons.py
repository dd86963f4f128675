"""The comparisons behind each claim, on each corpus that can test it."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import pandas as pd

from sentpick.evaluation import significance
from sentpick.evaluation.significance import Effect
from sentpick.workflow.papers import Claim, ClaimTest, Papers
from sentpick.workflow.report import names
from sentpick.workflow.report.genres import PAIR, effective, published_grid
from sentpick.workflow.report.results import Results

METRIC_OF = {"hirao": "accuracy", "dlikman": "rouge1_f"}
_POSITION = r"\bLead\b|≤Pos[dp][<≤]"


class _Comparison(NamedTuple):
    """One test of a claim. Those of one name on several corpora are pooled."""

    corpus: str
    comparison: str
    effect: float
    ci_low: float
    ci_high: float
    p: float
    paper_effect: float
    note: str = ""
    #: "must win"; "must not lose"; or "summary", which is pooled in place of the others.
    role: str = "must win"


def comparisons(claim: Claim, results: Results) -> pd.DataFrame:
    tests = {"own_genre": _own_genre, "position": _position, "dropped": _dropped}
    found = (
        tests[claim.test.kind](results) if claim.test.kind in tests else _margins(claim, results)
    )
    return pd.DataFrame(found, columns=_Comparison._fields)


def compared_cells(claim: Claim, results: Results) -> pd.DataFrame:
    """The means of the claim's models, on each task that has them all."""
    test = claim.test
    keys = [test.model, *test.rivals, *test.unbeaten_by]
    rows = results.select(claim.study, METRIC_OF[claim.study], key=keys)
    rows = rows[rows.groupby(["corpus", "rate"]).key.transform("size") == len(keys)]
    rows = rows[rows.rate == test.rate] if test.rate else rows
    return rows[rows.labels == "given"] if test.given_only else rows


def _margins(claim: Claim, results: Results) -> Iterator[_Comparison]:
    test, cells = claim.test, compared_cells(claim, results)
    for pair in results.compare(cells[cells.key == test.model], cells).itertuples():
        effect = Effect(pair.difference, pair.difference_low, pair.difference_high, pair.p)
        if test.kind == "tukey":
            task = cells[(cells.corpus == pair.corpus) & (cells.rate == pair.rate)]
            groups = {cell: results.values(cell, "accuracy") for cell in task.cell}
            effect = significance.tukey(groups, test.alpha)[pair.cell, pair.rival_cell]
        at_rate = f" at {names.rate_name(pair.rate)}" if pair.rate and not test.rate else ""
        role = "must not lose" if pair.rival_key in test.unbeaten_by else "must win"
        published = _published_margin(results.papers, test, pair.rival_key, pair.rate)
        name = f"against {pair.rival_model}{at_rate}"
        yield _Comparison(pair.corpus, name, *effect, published, role=role)


def _published_margin(papers: Papers, test: ClaimTest, rival: str, rate: str) -> float:
    """At a rate that the paper lacks, its least margin. A rival with no score was level."""
    if not rate:
        scores = papers.dlikman.rouge1_f
        return scores[test.model] - scores[rival] if test.model in scores and rival in scores else 0
    table = {name: genres["all"] for name, genres in papers.hirao.accuracy.items()}
    means = pd.DataFrame(table, papers.hirao.methods).reindex([test.model, rival])
    margins = means.iloc[0] - means.iloc[1]
    return float(margins.get(rate, margins.min()))


def _own_genre(results: Results) -> Iterator[_Comparison]:
    def gains(rows: pd.DataFrame, *draw: str) -> pd.DataFrame:
        is_own, keys = rows.train_genre == rows.test_genre, ["corpus", "rate", "test_genre", *draw]
        rows = rows[~is_own].merge(
            rows[is_own][[*keys, "accuracy"]], on=keys, suffixes=("", "_own")
        )
        return rows.assign(gain=rows.accuracy_own - rows.accuracy)

    def mean(rows: pd.DataFrame) -> Effect:
        return significance.crossed_t(list(rows.gain), list(rows.document), list(rows["repeat"]))

    draws, paper = results.experiment("accuracies"), gains(published_grid(results.papers.hirao))
    weakest = paper.groupby("train_genre").gain.mean().min()
    for corpus, rows in gains(draws[draws.has_genres], "repeat", "document").groupby("corpus"):
        wins = rows.groupby(["rate", *PAIR]).gain.mean().gt(0).groupby(["rate", PAIR[1]]).all()
        note = f"the own genre is best for {wins.sum()} of {len(wins)} test genres and rates"
        for genre, part in rows.groupby("train_genre"):
            yield _Comparison(corpus, f"against training on {genre}", *mean(part), weakest, note)
        name = "against the other genres"
        yield _Comparison(corpus, name, *mean(rows), fmean(paper.gain), role="summary")


def _position(results: Results) -> Iterator[_Comparison]:
    rows = effective(results.experiment("weights"))
    rows = rows[rows.has_genres].assign(found=lambda r: r.feature.str.contains(_POSITION))
    for corpus, lists in rows.groupby(["corpus", "rate", "genre"]).found.any().groupby("corpus"):
        note = f"{lists.sum()} of {len(lists)} lists have one"
        effect = significance.share(list(lists))
        yield _Comparison(corpus, "lists with a position feature", *effect, 1.0, note)


def _dropped(results: Results) -> Iterator[_Comparison]:
    for corpus, selection in results.selections.items():
        entered = pd.Series(selection["features"])[lambda f: ~f.isin(selection["aliased"])]  # noqa: B023
        removed = entered.isin([step["feature"] for step in selection["path"]])
        in_paper = entered.isin(results.papers.dlikman.dropped)
        named, others = list(removed[in_paper]), list(removed[~in_paper])
        if named and others:
            note = f"dropped {sum(named)} of the paper's {len(named)}, "
            note += f"and {sum(others)} of the other {len(others)}"
            effect = significance.share_difference(named, others)
            yield _Comparison(corpus, "against the other features", *effect, 1.0, note)
