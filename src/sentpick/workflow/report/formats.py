"""Tables as Markdown and LaTeX."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from pathlib import Path

from sentpick.core.storage import write_text
from sentpick.workflow.report.tables import Panel, ResultTable, write_rows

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
        "−": "$-$",
        "–": "--",
    }
)


_BEYOND_PDFTEX = re.compile(r"[^ -~À-ÏÑ-Ýà-ïñ-ý‘’“”†‡±]+")
_MOST_ROWS = 40  # of a float; a longer table runs over pages
_LINE, _HEADING = 84, 10  # characters of small type


def write_table(path: Path, table: ResultTable) -> None:
    """The path's suffix names the format."""
    if path.suffix == ".tsv":
        write_rows(path, table.rows)
    else:
        write_text(path, markdown(table) if path.suffix == ".md" else latex(table, path.stem))


def escape_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def escape_latex(text: str) -> str:
    """pdfLaTeX stops at most scripts, so it gets their code points."""

    def either(found: re.Match[str]) -> str:
        points = " ".join(f"U+{ord(character):04X}" for character in found[0])
        shown = "".join(filter(str.isprintable, found[0]))
        return rf"\ifdefined\Umathchar {shown}\else {points}\fi{{}}"

    return _BEYOND_PDFTEX.sub(either, " ".join(text.split()).translate(_LATEX))


def markdown(table: ResultTable) -> str:
    body = markdown_panels(table.panels) or NOTHING
    return f"# {escape_markdown(table.title)}\n\n{escape_markdown(table.note)}\n\n{body}\n"


def markdown_panels(panels: Iterable[Panel]) -> str:
    parts = []
    for panel in panels:
        rule = ["---" if at < panel.n_labels else "---:" for at in range(len(panel.header))]
        rows = [map(escape_markdown, panel.header), rule, *_cells(panel, escape_markdown, "**{}**")]
        parts += [f"**{escape_markdown(panel.title)}**"] if panel.title else []
        parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return "\n\n".join(parts)


def latex(table: ResultTable, name: str) -> str:
    """One table, labelled `tab:<name>`, in which each panel is a group of rows."""
    if not table.panels:
        return f"% {NOTHING}\n"
    widest = max(table.panels, key=lambda panel: len(panel.header))
    body = []
    for panel in table.panels:
        body += [r"\midrule"] if body else [r"\toprule"]
        if panel.title:
            title = rf"\textit{{{escape_latex(panel.title)}}}"
            body.append(rf"\multicolumn{{{len(widest.header)}}}{{l}}{{{title}}} \\*")
        body.append(" & ".join(map(_heading, panel.header)) + r" \\*")
        body.append(rf"\cmidrule{{1-{len(widest.header)}}}")
        body += [" & ".join(row) + r" \\" for row in _cells(panel, escape_latex, r"\textbf{{{}}}")]
    caption = rf"\caption{{{escape_latex(f'{table.title}. {table.note}')}}}\label{{tab:{name}}}"
    columns = _latex_columns(table.panels, widest.n_labels)
    if sum(len(panel.rows) + 2 for panel in table.panels) > _MOST_ROWS:
        opening = [r"\begingroup\scriptsize\setlength{\tabcolsep}{3pt}"]
        opening += [rf"\begin{{longtable}}{{{columns}}}", caption + r" \\"]
        closing = [r"\end{longtable}", r"\endgroup"]
    else:
        opening = [r"\begin{table}", r"\centering", caption, r"\footnotesize"]
        opening += [r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"]
        opening += [rf"\begin{{tabular}}{{{columns}}}"]
        closing = [r"\end{tabular}}", r"\end{table}"]
    needs = "% Needs the packages booktabs, graphicx and longtable."
    return "\n".join([needs, *opening, *body, r"\bottomrule", *closing]) + "\n"


def _heading(text: str) -> str:
    lines = r"\\".join(map(escape_latex, textwrap.wrap(text, _HEADING, break_long_words=False)))
    return rf"\shortstack{{{lines}}}"


def _latex_columns(panels: list[Panel], n_labels: int) -> str:
    """Columns of long text wrap, and share the room that the others leave."""
    headers = ([max(text.split() or [""], key=len) for text in p.header] for p in panels)
    rows = [*headers, *(row for panel in panels for row in panel.rows)]
    widths = [2 + max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    long = {at: width for at, width in enumerate(widths[:n_labels]) if width > _LINE / 5}
    room = max(_LINE - sum(widths) + sum(long.values()), _LINE / 6 * len(long))
    columns = ["l" if at < n_labels else "r" for at in range(len(widths))]
    for at, width in long.items() if sum(widths) > _LINE else ():
        share = width**0.5 / sum(other**0.5 for other in long.values())
        columns[at] = rf"p{{{share * room / _LINE:.2f}\linewidth}}"
    return "".join(columns)


def _cells(panel: Panel, escape: Callable[[str], str], bold: str) -> Iterator[list[str]]:
    for number, row in enumerate(panel.rows):
        cells = enumerate(map(escape, row))
        yield [bold.format(cell) if [number, at] in panel.bold else cell for at, cell in cells]
