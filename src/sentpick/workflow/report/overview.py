"""The few lines that sum up a run, from the rows of its tables."""

import pandas as pd

from sentpick.workflow.report import names
from sentpick.workflow.report.tables import (
    DIFFERENCE,
    EFFECT,
    Panel,
    each,
    grid,
    intervals,
    listing,
    numbers,
    p_values,
    percentages,
)

HOLDS, NOT_SIGNIFICANT, REVERSED = "holds", "not significant", "reversed"
POOLED = "pooled"
LEGEND = (
    "Effects are in points of accuracy, in ROUGE-1 F from 0 to 1, or shares. Tukey's two tests are "
    "at 1%, with 99% intervals; all others are at 5%. † Rests on derived labels, wholly or in part."
)
GRID_LEGEND = (
    "† Rests on derived labels. ‡ A control does as well, or a method has degenerated. "
    f"{names.MISSING} Not tested."
)
_MOST_LINES, _WIDTH = 25, 100


def answers(claims: pd.DataFrame) -> list[Panel]:
    """A line a claim: its pooled verdict or, in a run of one corpus, its only one."""
    rows = claims.groupby("claim", sort=False).tail(1)
    labels = {"Claim": rows.statement, "Answer": _answered(rows)}
    labels |= {"Caveats": rows.caveats} if (rows.caveats != "").any() else {}
    return listing(labels, _figures(rows))


def details(claims: pd.DataFrame) -> list[Panel]:
    """A panel a claim, under its name, with a line a corpus."""
    found = (claims.detail + "; " + claims.caveats).str.removesuffix("; ") if len(claims) else []
    labels = {
        "Corpus": each(names.corpus_name, claims.corpus),
        "Answer": _answered(claims),
        "Found": found,
    }
    return listing(labels, _figures(claims) | {"p": p_values(claims.p)}, claims.claim)


def verdict_grid(claims: pd.DataFrame, corpora: list[str]) -> list[Panel]:
    """A line a claim and a column a corpus, with the share of variants that agree if known."""
    text = _marked(claims, "verdict") + each(lambda caveats: " ‡" * bool(caveats), claims.caveats)
    if "agreement" in claims:
        text += (", " + percentages(claims.agreement)).where(claims.agreement.notna(), "")
    column = each(names.corpus_name, claims.corpus)
    rows = claims.assign(title="", column=column, text=text, value=None)
    order = list(map(names.corpus_name, [*corpora, POOLED]))
    return [p._replace(n_labels=len(p.header)) for p in grid(rows, {"Claim": "statement"}, order)]


def rouge_margins(coverage: pd.DataFrame) -> list[Panel]:
    """The coverage method's ROUGE in points, with its margins over the best other method."""
    scaled = ["coverage", "other", *DIFFERENCE]
    rows = coverage.assign(**{name: 100 * coverage[name] for name in scaled})
    rows = rows[rows.metric.isin(["rouge1_f", "rouge2_f"])]
    lead = rows[rows.against == "lead"].set_index(["metric", "corpus"]).other.rename("lead")
    shown = rows[rows.against == "best"].join(lead, on=["metric", "corpus"])
    rival = numbers(shown.other, "points") + ", " + each(names.method_name, shown.method)
    figures = {
        "Lead": numbers(shown.lead, "points"),
        "Best other": rival.where(shown.method != "", names.MISSING),
        "Coverage": numbers(shown.coverage, "points"),
        "Margin": intervals(shown, "points", DIFFERENCE),
    }
    labels = {"Corpus": each(names.corpus_name, shown.corpus)}
    return listing(labels, figures, shown.metric.map(names.METRICS))


def headline(best: list[Panel], claims: pd.DataFrame) -> str:
    """The best methods and the claims' answers, as plain text for the end of a run."""
    rows = claims.groupby("claim", sort=False).tail(1)
    has_caveats = each(lambda caveats: " *" * bool(caveats), rows.caveats)
    found = list(zip(rows.statement, rows.answer + has_caveats, strict=True))
    below = _aligned([("Claim", "Answer"), *found]) if found else []
    below += ["* The report has a caveat."] * any(has_caveats)
    lines = []
    for panel in best:
        table = pd.DataFrame([panel.header, *panel.rows], columns=panel.header)
        shown = ["Corpus", "Measure", "Lead", "Score", "Significant", "Best"]
        rows = table.filter(shown).replace({"Score": "Best score", "Best": "Best method"})
        lines = _aligned(rows.to_numpy().tolist())
    if len(lines) > (room := _MOST_LINES - len(below) - 1):
        lines[room - 1 :] = [f"and {len(lines) - room + 1} more in the report"]
    return "\n\n".join(filter(None, map("\n".join, [lines, below]))) + "\n"


def _aligned(rows: list) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths))[:_WIDTH].rstrip() for row in rows]


def _answered(claims: pd.DataFrame) -> pd.Series:
    verdict = each(lambda text: f"{text}: " * (text == NOT_SIGNIFICANT), claims.verdict)
    return verdict + _marked(claims, "answer")


def _marked(claims: pd.DataFrame, column: str) -> pd.Series:
    return each(
        lambda text, labels: text + " †" * ("derived" in labels), claims[column], claims.labels
    )


def _figures(claims: pd.DataFrame) -> dict[str, pd.Series]:
    figures = {
        "Effect": intervals(claims, claims.unit, EFFECT),
        "Paper's": numbers(claims.paper_effect, claims.unit),
    }
    if "agreement" in claims:
        figures["Variants that agree"] = percentages(claims.agreement)
    return figures
