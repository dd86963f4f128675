"""Hirao's Tables 1 and 2, and Tukey's test."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from sentpick.evaluation.significance import tukey
from sentpick.workflow.report import names
from sentpick.workflow.report.papers import Hirao
from sentpick.workflow.report.results import ALL_GENRES, Corpus, Results
from sentpick.workflow.report.table import Row, Table

PLACE = ["corpus", "corpus_role", "rate", "labels"]


def size_table(results: Results, sizes: Mapping[str, Any], paper: Hirao) -> Table:
    table = Table(
        "Hirao et al., Table 1: the corpora",
        names.DERIVED_NOTE,
        [*PLACE, "genre", "documents", "sentences", "marked"],
    )
    measured = [(corpus, sizes[corpus.name]) for corpus in results.corpora if corpus.name in sizes]
    published = {genre: size.model_dump() for genre, size in paper.sizes.items()}
    in_paper = Corpus(paper.corpus, "published", rates=dict.fromkeys(paper.accuracy, "given"))
    for corpus, genres in [*measured, (in_paper, published)]:
        marked = [f"Marked, {corpus.rate_title(rate)}" for rate in corpus.rates]
        title = names.in_paper(paper.corpus) if corpus is in_paper else corpus.title
        panel = table.panel(title, ["Genre", "Documents", "Sentences", *marked])
        for genre, size in genres.items():
            counts = size["documents"], size["sentences"], *map(size["marked"].get, corpus.rates)
            panel.add(genre, *(f"{count:,}" for count in counts))
            table.rows += [
                corpus.rate_columns(rate) | size | {"genre": genre, "marked": size["marked"][rate]}
                for rate in corpus.rates
            ]
    return table


def accuracy_table(results: Results, paper: Hirao) -> Table:
    table = Table(
        "Hirao et al., Table 2: accuracy in cross-validation",
        "The percentage of extracted sentences that are marked, as a mean over documents. A "
        "cut-off is tied where position alone chose between the last sentence taken and the "
        f"next. {names.DERIVED_NOTE}",
        [*PLACE, "genre", "method", "value", "ci_low", "ci_high", "n", "tied_cutoff", "published"],
    )
    for corpus in results.corpora:
        run = [cell.method for cell in results.select(corpus, "hirao")]
        methods = [method for method in dict.fromkeys([*paper.methods, *run]) if method in run]
        order = " / ".join(map(names.method_name, paper.methods))
        in_paper = f"{names.in_paper(paper.corpus)}: {order}"
        header = ["Rate", "Genre", *map(names.method_name, methods), in_paper]
        panel = table.panel(corpus.title, header, n_labels=2)
        for rate in corpus.rates:
            if not (by_method := results.extractors(corpus, rate)):
                continue
            cells = [by_method[method] for method in methods]
            for at, genre in enumerate([*cells[0].named_genres, ALL_GENRES]):
                published = _published_accuracy(paper, corpus, rate, genre)
                rows: list[Row] = [
                    corpus.rate_columns(rate)
                    | results.estimate(cell.values("accuracy", genre))
                    | {"genre": genre, "method": cell.method}
                    | {"tied_cutoff": cell.mean("tied_cutoff", genre)}
                    | {"published": published.get(cell.method)}
                    for cell in cells
                ]
                table.rows += rows
                values = [row["value"] for row in rows]
                panel.add(
                    "" if at else corpus.rate_title(rate),
                    "Average" if genre == ALL_GENRES else genre,
                    *(names.number(value, 1) for value in values),
                    " / ".join(names.number(value, 1) for value in published.values()),
                    compare=values,
                )
            tied = (names.percent(cell.mean("tied_cutoff")) for cell in cells)
            panel.add("", "Tied cut-offs", *tied, "")
    return table


def tukey_table(results: Results, paper: Hirao) -> Table:
    table = Table(
        "Hirao et al.: Tukey's test",
        "The groups are the paper's methods, and the observations are the documents' accuracies. "
        f"Intervals are simultaneous, at {1 - paper.tukey_alpha:.0%}. The test "
        "ignores that the groups share their documents, which makes it conservative.",
        [*PLACE, "first", "second", "difference", "ci_low", "ci_high", "p", "outcome", "published"],
    )
    outcomes = {True: "significant", False: "not significant", None: ""}
    header = ["Rate", "Pair", "Difference", "p", f"At {paper.tukey_alpha:.0%}"]
    for corpus in results.corpora:
        panel = table.panel(corpus.title, [*header, names.in_paper(paper.corpus)], n_labels=2)
        for rate in corpus.rates:
            cells = results.extractors(corpus, rate)
            groups = {m: cells[m].values("accuracy") for m in paper.methods if m in cells}
            effects = tukey(groups, paper.tukey_alpha) if len(groups) > 1 else {}
            for at, pair in enumerate(combinations(groups, 2)):
                value, low, high, p = effects[pair]
                outcome = outcomes[p is not None and p < paper.tukey_alpha]
                published = outcomes[paper.svm_significant.get(rate) if "svm" in pair else None]
                row = [*pair, value, low, high, p, outcome, published]
                figures = dict(zip(table.columns[len(PLACE) :], row, strict=True))
                table.rows.append(corpus.rate_columns(rate) | figures)
                panel.add(
                    "" if at else corpus.rate_title(rate),
                    " − ".join(map(names.method_name, pair)),
                    names.estimate(value, low, high, 1, signed=True),
                    names.p_value(p),
                    outcome,
                    published,
                )
    return table


def _published_accuracy(paper: Hirao, corpus: Corpus, rate: str, genre: str) -> dict[str, float]:
    """The paper's average stands beside any corpus's, but its genres only beside their own."""
    if genre == ALL_GENRES or corpus.name == paper.corpus:
        for name, figures in paper.accuracy.get(rate, {}).items():
            if name.casefold() == genre.casefold():
                return dict(zip(paper.methods, figures, strict=True))
    return {}
