"""The few lines that sum up a run, from the rows of scores.tsv and claims.tsv."""

from collections.abc import Mapping, Sequence

from sentpick.workflow.report import names
from sentpick.workflow.report.experiments import Records
from sentpick.workflow.report.papers import Model, Published
from sentpick.workflow.report.results import ALL_GENRES, Corpus
from sentpick.workflow.report.table import Panel

_PLACES = {"accuracy": 1, "rouge1_f": 3, "share": 2, "tau": 2}


def headline_scores(scores: Records, corpus: str, features: str) -> Records:
    """ROUGE-1 F of each method, with the feature set `features` if that was run."""
    place = {"corpus": corpus, "genre": ALL_GENRES, "metric": "rouge1_f"}
    rows = [row for row in scores if place.items() <= row.items()]
    if any(row["features"] == features for row in rows):
        return [row for row in rows if row["features"] in ("", features)]
    return rows


def rouge_panel(corpora: Sequence[Corpus], scores: Records, papers: Published) -> Panel:
    paper = papers.dlikman
    found = {c.name: headline_scores(scores, c.name, paper.best[1]) for c in corpora}
    values: dict[str, Mapping[Model, float | None]] = {
        name: {(row["method"], row["features"]): float(row["value"]) for row in rows}
        for name, rows in found.items()
    }
    models = list(dict.fromkeys(model for by_model in values.values() for model in by_model))
    lines = [(c.title, values[c.name]) for c in corpora if values[c.name]]
    published: Mapping[Model, float | None] = {
        (row.method, row.features): row.value for row in paper.rouge1_f
    }
    in_paper = [(names.in_paper(paper.corpus), published)] if lines else []
    sets = {features for _, features in models} - {""}
    if len(sets) == 1:
        caption = f"ROUGE-1 F, with the feature set {names.features_name(*sets)}"
        panel = Panel(caption, ["Corpus", *(names.method_name(method) for method, _ in models)])
    else:
        panel = Panel("ROUGE-1 F", ["Corpus", *(names.method_name(*model) for model in models)])
    for title, by_model in [*lines, *in_paper]:
        row = [by_model.get(model) for model in models]
        panel.add(title, *(names.number(value, 3) for value in row), compare=row)
    return panel


def accuracy_panel(corpora: Sequence[Corpus], scores: Records, papers: Published) -> Panel:
    paper = papers.hirao
    rows = [row for row in scores if (row["metric"], row["genre"]) == ("accuracy", ALL_GENRES)]
    methods = list(dict.fromkeys(row["method"] for row in rows))
    values = {(row["corpus"], row["rate"], row["method"]): float(row["value"]) for row in rows}
    lines = [
        (c.title, c.rate_title(rate), [values.get((c.name, rate, method)) for method in methods])
        for c in corpora
        for rate in c.rates
    ]
    for rate, genres in paper.accuracy.items() if rows else ():
        published = dict(zip(paper.methods, genres[ALL_GENRES], strict=True))
        title = names.in_paper(paper.corpus)
        lines.append((title, names.rate_name(rate), list(map(published.get, methods))))
    panel = Panel("Accuracy", ["Corpus", "Rate", *map(names.method_name, methods)], n_labels=2)
    for title, rate, row in lines:
        panel.add(title, rate, *(names.number(value, 1) for value in row), compare=row)
    return panel


def verdict_panel(corpora: Sequence[Corpus], claims: Records, effects: bool = False) -> Panel:
    """A row a claim and a column a corpus. † marks a verdict that rests on derived labels."""
    judged = [c for c in corpora if any(row["corpus"] == c.name for row in claims)]
    panel = Panel("", ["Claim", *(corpus.title for corpus in judged)], 1 + len(judged))
    for claim, statement in {row["claim"]: row["statement"] for row in claims}.items():
        cells = {
            row["corpus"]: verdict_text(row) + (f", {effect_text(row)}" if effects else "")
            for row in claims
            if row["claim"] == claim
        }
        panel.add(statement, *(cells.get(corpus.name, names.MISSING) for corpus in judged))
    return panel


def verdict_text(claim: Mapping[str, str]) -> str:
    return claim["verdict"] + (" †" if "derived" in claim["labels"] else "")


def effect_text(claim: Mapping[str, str]) -> str:
    low, high = (float(claim[key]) if claim[key] else None for key in ("ci_low", "ci_high"))
    return names.estimate(float(claim["effect"]), low, high, _PLACES[claim["unit"]], signed=True)
