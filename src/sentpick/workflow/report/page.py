"""report.html: one page that needs no other file."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
import yaml

from sentpick.workflow.report import names, overview, provenance
from sentpick.workflow.report.aic import aic_tables
from sentpick.workflow.report.experiments import Experiments, Records
from sentpick.workflow.report.explanations import RULES
from sentpick.workflow.report.genres import genre_tables
from sentpick.workflow.report.papers import Papers
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.table import Table

_TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Page:
    """`results` needs only the cells of stepwise selection; the other scores come as tables."""

    config: Mapping[str, Any]
    version: str
    papers: Papers
    results: Results
    experiments: Experiments
    scores: Records
    claims: Records
    tables: Mapping[str, Table]
    figures: Sequence[str]
    samples: Mapping[str, Any]

    def render(self) -> str:
        published, corpora = self.papers.published, self.results.corpora
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(_TEMPLATES),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        return environment.get_template("report_page.html.jinja").render(
            page=self,
            style=(_TEMPLATES / "report_page.css").read_text(encoding="utf-8"),
            names=names,
            overview=overview,
            provenance=provenance,
            rules=RULES,
            corpora=corpora,
            verdicts={(row["claim"], row["corpus"]): row for row in self.claims},
            studies={row["study"] for row in self.scores},
            tables={
                **self.tables,
                **aic_tables(self.results, self.experiments.selections, published.dlikman),
                **genre_tables(self.results, self.experiments, published.hirao),
            },
            figures={Path(path).stem: _data_address(path) for path in self.figures},
            signatures=dict.fromkeys(
                row["signature"] for row in self.scores if row["metric"] == "rouge1_f"
            ),
            settings=yaml.safe_dump(
                dict(self.config), allow_unicode=True, sort_keys=False, default_flow_style=None
            ),
        )


def _data_address(path: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(Path(path).read_bytes()).decode()}"
