"""Each claim's verdicts under every variant of the choices that the papers leave open."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from sentpick.workflow.report import names
from sentpick.workflow.report.overview import HOLDS, NOT_SIGNIFICANT, REVERSED
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.tables import EFFECT, ResultTable, each, listing, percentages
from sentpick.workflow.verdicts.judging import judged

COLUMNS = ["claim", "corpus", "variant", "verdict", *EFFECT]
_VERDICTS = [HOLDS, NOT_SIGNIFICANT, REVERSED]


def variant_verdicts(results: Results, studies: Sequence[Mapping[str, Any]]) -> pd.DataFrame:
    """Each study has its `run`, and its `variants`: by name, the places of each one's files."""
    found = []
    for study in studies:
        for variant, places in study["variants"].items():
            files = {kind: [results.files[kind][at] for at in places[kind]] for kind in places}
            varied = replace(results, files=files, run=study["run"])
            for claim in (c for c in results.papers.claims if c.study == study["study"]):
                about = {"variant": variant, "statement": claim.statement}
                found += [row | about for row in judged(claim, varied)[0]]
    rows = pd.DataFrame(found, columns=[*COLUMNS, "paper_effect", "statement"])
    turn = rows.groupby(["claim", "corpus"], sort=False).ngroup()
    return rows.iloc[turn.argsort(kind="stable")]


def agreement_table(verdicts: pd.DataFrame) -> ResultTable:
    """The first variant of each claim and corpus is the main analysis."""
    keys = ["claim", "corpus"]
    main = verdicts.groupby(keys).verdict.transform("first")
    flags = {verdict: verdicts.verdict == verdict for verdict in _VERDICTS}
    flagged = verdicts.assign(**flags, agreeing=verdicts.verdict == main, variants=1)
    counts = flagged.groupby(keys)[[*_VERDICTS, "agreeing", "variants"]].sum().reset_index()
    rows = verdicts.drop_duplicates(keys).merge(counts, on=keys)
    rows["agreement"] = rows.agreeing / rows.variants
    labels = {"Corpus": each(names.corpus_name, rows.corpus), "Main analysis": rows.verdict}
    figures = {"Agree": percentages(rows.agreement), **{v.capitalize(): rows[v] for v in _VERDICTS}}
    return ResultTable(
        "How many variants agree with each verdict",
        "The variants combine the choices that the papers leave open: stop words in the target, "
        "the length penalty, how ties are broken, and how long the GA runs. The main analysis is "
        "one of them. The last three columns count the variants by their verdicts.",
        rows[[*keys, "verdict", "agreement", "variants", *_VERDICTS]].rename(
            columns={NOT_SIGNIFICANT: "not_significant"}
        ),
        listing(labels, figures, rows.statement),
    )
