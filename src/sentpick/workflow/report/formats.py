"""Tables as Markdown and LaTeX."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from sentpick.core.storage import write_text
from sentpick.workflow.report.table import Panel, Table, write_rows

NOTHING = "This run has nothing for this table."
_MARKDOWN = re.compile(r"[\\`*_|<>$~#]|&(?=\S)|\](?=[(\[:])")
_LATEX = str.maketrans(
    {character: rf"\{character}" for character in "&%$#_{}"}
    # At the start of a row, these would be read as arguments of the line break before it.
    | {character: f"{{{character}}}" for character in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        "≤": r"$\leq$",
        "∧": r"$\wedge$",
        "−": "$-$",
        "–": "--",
    }
)


def write_tables(tables: Mapping[str, Table], paths: Iterable[str]) -> None:
    """Each path's stem names its table, and its suffix the format."""
    for path in map(Path, paths):
        table = tables[path.stem]
        if path.suffix == ".tsv":
            write_rows(path, table.columns, table.rows)
        else:
            write_text(path, {".md": markdown, ".tex": latex}[path.suffix](table))


def escape_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def escape_latex(text: str) -> str:
    return " ".join(text.split()).translate(_LATEX)


def markdown(table: Table, level: int = 1) -> str:
    heading = f"{'#' * level} {escape_markdown(table.title)}"
    panels = list(map(markdown_panel, table.filled_panels)) or [NOTHING]
    return "\n\n".join([heading, escape_markdown(table.note), *panels]) + "\n"


def markdown_panel(panel: Panel) -> str:
    rule = ["---" if at < panel.n_labels else "---:" for at in range(len(panel.header))]
    body = _cells(panel, escape_markdown, "**{}**")
    lines = (f"| {' | '.join(row)} |" for row in [map(escape_markdown, panel.header), rule, *body])
    return (f"**{escape_markdown(panel.title)}**\n\n" if panel.title else "") + "\n".join(lines)


def latex(table: Table) -> str:
    lines = ["% Needs the packages adjustbox and booktabs."]
    for panel in table.filled_panels:
        caption = ". ".join(filter(None, [table.title, panel.title, table.note]))
        alignment = "l" * panel.n_labels + "r" * (len(panel.header) - panel.n_labels)
        lines += [
            r"\begin{table}",
            r"\centering",
            rf"\caption{{{escape_latex(caption)}}}",
            r"\begin{adjustbox}{max width=\linewidth, max totalheight=0.75\textheight}",
            rf"\begin{{tabular}}{{{alignment}}}",
            r"\toprule",
            " & ".join(map(escape_latex, panel.header)) + r" \\",
            r"\midrule",
            *(" & ".join(row) + r" \\" for row in _cells(panel, escape_latex, r"\textbf{{{}}}")),
            r"\bottomrule",
            r"\end{tabular}",
            r"\end{adjustbox}",
            r"\end{table}",
        ]
    return "\n".join(lines if table.filled_panels else [f"% {NOTHING}"]) + "\n"


def _cells(panel: Panel, escape: Callable[[str], str], bold: str) -> Iterator[list[str]]:
    for number, row in enumerate(panel.rows):
        cells = enumerate(map(escape, row))
        yield [bold.format(cell) if panel.is_bold(number, at) else cell for at, cell in cells]
