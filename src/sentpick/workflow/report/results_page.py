"""docs/results.md and the README's verdict grid, from the published files."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2

from sentpick.core.storage import write_text
from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.report import names, overview, provenance
from sentpick.workflow.report.formats import NOTHING, escape_markdown, markdown_panel
from sentpick.workflow.report.papers import Published
from sentpick.workflow.report.publication import published_files
from sentpick.workflow.report.results import Corpus

_LEGEND = f"† Rests on derived labels, wholly or in part. {names.MISSING} Not tested."


def write_pages(
    folder: Path,
    page: Path,
    corpora: Sequence[Corpus],
    papers: Published,
    config: Mapping[str, Any],
) -> None:
    scores, claims = read_tsv(folder / "scores.tsv"), read_tsv(folder / "claims.tsv")
    grid = markdown_panel(overview.verdict_panel(corpora, claims))
    write_text(folder / "verdicts.md", f"{grid}\n\n{_LEGEND}\n")

    files = {path.name: path for path in published_files(folder)}
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"grid": markdown_panel, "escaped": escape_markdown}
    text = environment.get_template("results_page.md.jinja").render(
        config=config,
        names=names,
        legend=_LEGEND,
        cubist=provenance.cubist_note(config, scores),
        links={n: Path(os.path.relpath(path, page.parent)).as_posix() for n, path in files.items()},
        verdicts={
            name: overview.verdict_panel(corpora, [c for c in claims if c["study"] == study], True)
            for study, name in names.STUDIES.items()
        },
        accuracy=overview.accuracy_panel(corpora, scores, papers),
        rouge=overview.rouge_panel(corpora, scores, papers),
        tables={path.stem: _section(path) for path in files.values() if path.suffix == ".md"},
    )
    page.parent.mkdir(parents=True, exist_ok=True)
    write_text(page, text)


def _section(path: Path) -> str:
    """A table's page, a heading level down, or nothing if the table is empty."""
    text = path.read_text(encoding="utf-8").strip()
    return "" if text.endswith(NOTHING) else f"#{text}"
