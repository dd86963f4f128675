"""docs/results.md and the README's tables, from the published files."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from sentpick.core.errors import InputError
from sentpick.core.storage import write_text
from sentpick.workflow.publishing.copies import published_files
from sentpick.workflow.report import names, overview, run_details
from sentpick.workflow.report.formats import NOTHING, markdown_panels
from sentpick.workflow.report.tables import read_rows

_MARKED = re.compile(r"(<!-- results: (\w+) -->\n).*?(<!-- /results -->)", re.DOTALL)


def write_pages(folder: Path, page: Path, readme: Path, config: Mapping[str, Any]) -> None:
    files, parts = {path.name: path for path in published_files(folder)}, excerpts(folder)
    write_text(folder / "verdicts.md", parts["verdicts"] + "\n")
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    texts = {p.stem: p.read_text("utf-8").strip() for p in files.values() if p.suffix == ".md"}
    text = environment.get_template("results_page.md.jinja").render(
        config=config,
        names=names,
        cubist=run_details.cubist_note(config),
        links={n: Path(os.path.relpath(path, page.parent)).as_posix() for n, path in files.items()},
        parts=parts,
        claims=read_rows(files["claims.tsv"]).set_index("claim").statement.to_dict(),
        tables={name: text for name, text in texts.items() if not text.endswith(NOTHING)},
    )
    page.parent.mkdir(parents=True, exist_ok=True)
    write_text(page, text)
    if readme.is_file() and b"<!-- results: " in readme.read_bytes():
        write_text(readme, with_results(readme.read_text("utf-8"), folder))


def with_results(text: str, folder: Path) -> str:
    """The text with each excerpt between `<!-- results: NAME -->` and `<!-- /results -->`."""
    parts = excerpts(folder)
    if unknown := [name for _, name, _ in _MARKED.findall(text) if name not in parts]:
        raise InputError(f"the README shows {unknown[0]!r}, which {folder} does not have")
    return _MARKED.sub(lambda found: f"{found[1]}\n{parts[found[2]]}\n\n{found[3]}", text)


def excerpts(folder: Path) -> dict[str, str]:
    """By name, every table's panels, and the `answers`, `verdicts` and `margins` in brief."""
    files = {path.name: path for path in published_files(folder)}
    pages = {path.stem: path.read_text("utf-8") for path in files.values() if path.suffix == ".md"}
    parts = {name: text.strip().split("\n\n", 2)[2] for name, text in pages.items()}
    claims, legend = read_rows(files["claims.tsv"]), overview.GRID_LEGEND
    if "agreement.tsv" in files:
        shares = read_rows(files["agreement.tsv"])[["claim", "corpus", "agreement"]]
        claims = claims.merge(shares, how="left")
        legend += " A percentage is the share of the variants that agree with the verdict."
    corpora = list(read_rows(files["scores.tsv"]).corpus.unique())
    parts["answers"] = f"{markdown_panels(overview.answers(claims))}\n\n{overview.LEGEND}"
    parts["verdicts"] = f"{markdown_panels(overview.verdict_grid(claims, corpora))}\n\n{legend}"
    if "coverage.tsv" in files:
        parts["margins"] = markdown_panels(overview.rouge_margins(read_rows(files["coverage.tsv"])))
    return parts
