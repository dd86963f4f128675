"""report.html: one page that needs no other file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd
import yaml

from sentpick.workflow.report import names, overview, run_details
from sentpick.workflow.report.catalog import TABLES
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.tables import Panel

_TEMPLATES = Path(__file__).with_name("templates")
#: Their files have targets of their own, so the page makes them from the experiments.
_EXPERIMENTS = ["aic", "aic_coefficients", "aic_scores", "genre", "effective_features"]


def report_page(
    results: Results,
    claims: pd.DataFrame,
    tables: Mapping[str, Mapping[str, Any]],
    **parts: Any,
) -> str:
    """`parts` are the `figures`, `samples`, `signatures` and `config`; `tables` hold panels."""
    made = {name: TABLES[name](results)._asdict() for name in _EXPERIMENTS}
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("report_page.html.jinja").render(
        **parts,
        run=results.run,
        papers=results.papers,
        corpora=results.corpora.to_dict("records"),
        tables={
            name: {**table, "panels": [Panel(*panel) for panel in table["panels"]]}
            for name, table in {**tables, **made}.items()
            if table["panels"]
        },
        answers=overview.answers(claims),
        verdicts=overview.verdict_grid(claims, list(results.corpora.corpus)),
        details={panel.title: panel._replace(title="") for panel in overview.details(claims)},
        tools=[_tools(results, parts["config"]["analyser"])],
        settings=yaml.safe_dump(
            parts["config"], allow_unicode=True, sort_keys=False, default_flow_style=None
        ),
        style=(_TEMPLATES / "report_page.css").read_text(encoding="utf-8"),
        names=names,
        overview=overview,
        run_details=run_details,
    )


def _tools(results: Results, analyser: str) -> Panel:
    header = ["Corpus", "Stands in for", "Summary length", "Language", "Analyser", "Entities"]
    rows = [
        [
            corpus.title,
            ", ".join(results.papers.stand_ins.get(corpus.corpus, {}).values()) or names.MISSING,
            f"{corpus.length} words" if corpus.length else "that of each document's references",
            corpus.language,
            *run_details.tools_of(corpus.language, analyser),
        ]
        for corpus in results.corpora.itertuples()
    ]
    return Panel("", header, rows, len(header))
