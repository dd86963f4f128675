"""Hirao's Tables 1 and 2, and Tukey's test."""

from itertools import combinations

import pandas as pd

from sentpick.evaluation.significance import tukey
from sentpick.workflow.papers import HiraoPaper
from sentpick.workflow.report import names
from sentpick.workflow.report.results import ALL_GENRES, PLACE, Results, with_all_genres
from sentpick.workflow.report.tables import (
    ESTIMATE,
    ResultTable,
    each,
    grid,
    intervals,
    listing,
    numbers,
    p_values,
    percentages,
)

_SIZES = ["genre", "documents", "sentences", "marked"]
_DIFFERENCE = ["difference", "ci_low", "ci_high"]


def accuracy_table(results: Results) -> ResultTable:
    paper, rows = results.papers.hirao, results.estimates(results.select("hirao", "accuracy"))
    in_paper = _published(paper)
    in_paper = in_paper[(in_paper.folded == ALL_GENRES) & in_paper.method.isin(rows.method)]
    in_paper = in_paper.assign(
        corpus_name=names.in_paper(paper.corpus), rate_name=each(names.rate_name, in_paper.rate)
    )
    shown = pd.concat([rows, in_paper], ignore_index=True)
    column = each(names.method_name, shown.method)
    shown = shown.assign(title="", column=column, text=numbers(shown.value, "accuracy"))
    return ResultTable(
        "Finding the marked sentences",
        "The percentage of extracted sentences that are marked. A summary has as many sentences "
        f"as are marked: the rate's share of its document. Coverage also learns from the "
        f"summaries, unless it has labels only. {names.DERIVED_NOTE}",
        rows[[*PLACE, "method", *ESTIMATE, "n"]],
        grid(shown, {"Corpus": "corpus_name", "Rate": "rate_name"}),
    )


def size_table(results: Results) -> ResultTable:
    paper, keys = results.papers.hirao, [*PLACE, "title", "rate_name", "genre"]
    documents = with_all_genres(results.experiment("sizes").assign(documents=1))
    measured = documents.groupby(keys, sort=False)[_SIZES[1:]].sum().reset_index()
    published = [
        (rate, names.rate_name(rate), genre, size.documents, size.sentences, marked)
        for genre, size in paper.sizes.items()
        for rate, marked in size.marked.items()
    ]
    in_paper = pd.DataFrame(published, columns=["rate", "rate_name", *_SIZES]).assign(
        corpus=paper.corpus,
        corpus_role="published",
        labels="given",
        title=names.in_paper(paper.corpus),
    )
    rows = pd.concat([_whole_corpus_last(measured, ["corpus"]), in_paper], ignore_index=True)
    shown = rows.assign(column="Marked, " + rows.rate_name, value=None)
    shown[["documents", "sentences", "text"]] = rows[_SIZES[1:]].map("{:,}".format)
    panels = grid(shown, {"Genre": "genre", "Documents": "documents", "Sentences": "sentences"})
    panels = [panel._replace(n_labels=1) for panel in panels]
    title = "Hirao et al., Table 1: the corpora"
    return ResultTable(title, names.DERIVED_NOTE, rows[[*PLACE, *_SIZES]], panels)


def paper_table(results: Results) -> ResultTable:
    paper = results.papers.hirao
    both = results.estimates(results.select("hirao", ["accuracy", "tied_cutoff"]), by_genre=True)
    tied = both[both.metric == "tied_cutoff"].rename(columns={"value": "tied_cutoff"})
    rows = both[both.metric == "accuracy"].merge(tied[["cell", "genre", "tied_cutoff"]])
    published = _published(paper).rename(columns={"value": "published"})
    # The paper's average stands beside any corpus's, but its genres only beside their own.
    comparable = (rows.genre == ALL_GENRES) | (rows.corpus == paper.corpus)
    rows = rows.assign(folded=each(str.casefold, rows.genre).where(comparable, ""))
    rows = rows.merge(published, how="left", on=["rate", "folded", "method"])
    turn = rows.method.map({method: at for at, method in enumerate(paper.methods)})
    rows = _whole_corpus_last(rows.assign(turn=turn), ["corpus", "rate"], "turn")

    whole = rows[rows.genre == ALL_GENRES]
    lines = [
        rows.assign(text=numbers(rows.value, "accuracy")).replace(
            {"genre": {ALL_GENRES: "Average"}}
        ),
        whole.assign(genre="Tied cut-offs", text=percentages(whole.tied_cutoff), value=None),
        whole.dropna(subset="published").assign(
            genre=names.in_paper(paper.corpus),
            text=lambda found: numbers(found.published, "accuracy"),
            value=None,
        ),
    ]
    shown = pd.concat(lines).rename(columns={"model": "column"}).sort_values("group", kind="stable")
    return ResultTable(
        "Hirao et al., Table 2: accuracy on held-out documents",
        "The percentage of extracted sentences that are marked, as a mean over documents. A "
        "cut-off is tied where the last sentence taken and the next scored the same. Coverage "
        f"also learns from the summaries, unless it has labels only. {names.DERIVED_NOTE}",
        rows[[*PLACE, "genre", "method", *ESTIMATE, "n", "tied_cutoff", "published"]],
        grid(shown, {"Rate": "rate_name", "Genre": "genre"}),
    )


def tukey_table(results: Results) -> ResultTable:
    paper, found = results.papers.hirao, []
    for place, cells in results.select("hirao", "accuracy").groupby(["corpus", "rate"], sort=False):
        cell_of = dict(zip(cells.method, cells.cell, strict=True))
        groups = {m: results.values(cell_of[m], "accuracy") for m in paper.methods if m in cell_of}
        effects = tukey(groups, paper.tukey_alpha) if len(groups) > 1 else {}
        found += [(*place, *pair, *effects[pair]) for pair in combinations(groups, 2)]
    columns = ["first", "second", *_DIFFERENCE, "p"]
    rows = results.placed(pd.DataFrame(found, columns=["corpus", "rate", *columns]))
    outcomes = {True: "significant", False: "not significant"}
    published = rows.rate.map(paper.svm_significant).map(outcomes).where(rows["first"] == "svm")
    rows = rows.assign(outcome=(rows.p < paper.tukey_alpha).map(outcomes), published=published)
    first, second = (each(names.method_name, rows[side]) for side in ("first", "second"))
    figures = {
        "Difference": intervals(rows, "accuracy", _DIFFERENCE),
        "p": p_values(rows.p),
        f"At {paper.tukey_alpha:.0%}": rows.outcome,
        names.in_paper(paper.corpus): published.astype(object).fillna(names.MISSING),
    }
    return ResultTable(
        f"Hirao et al.: Tukey's test, at {paper.tukey_alpha:.0%}",
        "The groups are the paper's methods, and the observations are the documents' accuracies. "
        f"Intervals are simultaneous, at {1 - paper.tukey_alpha:.0%}. The test "
        "ignores that the groups share their documents, which makes it conservative.",
        rows[[*PLACE, *columns, "outcome", "published"]],
        listing({"Rate": rows.rate_name, "Pair": first + " − " + second}, figures, rows.title),
    )


def _published(paper: HiraoPaper) -> pd.DataFrame:
    """The paper's Table 2, with its genres `folded` to lower case."""
    rows = [
        (rate, genre.casefold(), *score)
        for rate, genres in paper.accuracy.items()
        for genre, figures in genres.items()
        for score in zip(paper.methods, figures, strict=True)
    ]
    return pd.DataFrame(rows, columns=["rate", "folded", "method", "value"])


def _whole_corpus_last(rows: pd.DataFrame, groups: list[str], *then: str) -> pd.DataFrame:
    """The rows by genre within each `group`, which keep their order."""
    group = rows.groupby(groups, sort=False).ngroup()
    rows = rows.assign(group=group, whole=rows.genre == ALL_GENRES)
    return rows.sort_values(["group", "whole", "genre", *then], kind="stable")
