"""Tables as Markdown and LaTeX."""

import re
import textwrap
from collections.abc import Iterable, Iterator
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
_MOST_LINES = 50  # of a float; a longer table runs over pages
_LINE = 86  # characters of small type, in the text width of an article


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
        rows = [map(escape_markdown, panel.header), rule, *_markdown_rows(panel)]
        parts += [f"**{escape_markdown(panel.title)}**"] if panel.title else []
        parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return "\n\n".join(parts)


def _markdown_rows(panel: Panel) -> Iterator[list[str]]:
    for number, row in enumerate(panel.rows):
        cells = enumerate(map(escape_markdown, row))
        yield [f"**{cell}**" if [number, at] in panel.bold else cell for at, cell in cells]


def latex(table: ResultTable, name: str) -> str:
    """One table, labelled `tab:<name>`, in which each panel is a group of rows."""
    if not table.panels:
        return f"% {NOTHING}\n"
    widths, n_labels = _column_widths(table.panels), max(p.n_labels for p in table.panels)
    body: list[str] = []
    height = 0
    for panel in table.panels:
        body += [r"\midrule"] if body else [r"\toprule"]
        if panel.title:
            title = rf"\textit{{{escape_latex(panel.title)}}}"
            body.append(rf"\multicolumn{{{len(widths)}}}{{l}}{{{title}}} \\*")
        for at, row in enumerate([panel.header, *panel.rows], -1):
            cells = list(map(_lines, row, widths))
            height += max(map(len, cells))
            stacks = (
                _stack(lines, "l" if column < n_labels else "r", [at, column] in panel.bold)
                for column, lines in enumerate(cells)
            )
            body.append(
                " & ".join(stacks) + (rf" \\* \cmidrule{{1-{len(widths)}}}" if at < 0 else r" \\")
            )
    caption = rf"\caption{{{escape_latex(f'{table.title}. {table.note}')}}}\label{{tab:{name}}}"
    columns = ("l" * n_labels).ljust(len(widths), "r")
    size = r"\scriptsize\setlength{\tabcolsep}{3pt}"
    if height + 2 * len(table.panels) > _MOST_LINES:
        size += r"\tiny" * (sum(widths) + 2 * len(widths) > _LINE)  # it cannot be scaled
        opening = [r"\begingroup" + size, rf"\begin{{longtable}}{{{columns}}}", caption + r" \\"]
        closing = [r"\end{longtable}", r"\endgroup"]
    else:
        opening = [r"\begin{table}", r"\centering", caption, size]
        opening += [r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"]
        opening += [rf"\begin{{tabular}}{{{columns}}}"]
        closing = [r"\end{tabular}}", r"\end{table}"]
    needs = "% Needs the packages booktabs, graphicx and longtable."
    return "\n".join([needs, *opening, *body, r"\bottomrule", *closing]) + "\n"


def _column_widths(panels: list[Panel]) -> list[int]:
    """In characters. Columns give way until the table fits the line, or none can wrap further."""
    rows = [row for panel in panels for row in (panel.header, *panel.rows)]
    least = [
        max(len(_padded(line)) for text in column for line in _lines(text, 1) or [" "])
        for column in zip_longest(*rows, fillvalue="")
    ]
    body = zip_longest(*(row for panel in panels for row in panel.rows), fillvalue="")
    slack = [max(n, *map(len, map(_padded, c))) - n for n, c in zip(least, body, strict=True)]
    while sum(least) + sum(slack) + 2 * len(least) > _LINE and any(slack):
        slack[slack.index(max(slack))] -= 1
    return list(map(sum, zip(least, slack, strict=True)))


def _lines(text: str, width: int) -> list[str]:
    """What stands in brackets starts a line if it has to wrap, and an interval stays whole."""
    text = re.sub(r"(?<=\d) to (?=[+−]?\d+\.)", "\xa0to\xa0", _padded(text))
    parts = re.split(r" (?=\()", text) if len(text) > width else [text]
    lines = (line for part in parts for line in textwrap.wrap(part, width, break_long_words=False))
    return [line.replace("\0", "") for line in lines]


def _padded(text: str) -> str:
    """The text, as long as it is where pdfLaTeX sets code points."""
    return re.sub(r"[^\0-\u036f‐-−]", "\\g<0>" + "\0" * 8, text)


def _stack(lines: list[str], alignment: str, is_bold: bool) -> str:
    text = r"\\".join(map(escape_latex, lines))
    if len(lines) > 1:
        text = rf"\begin{{tabular}}[t]{{@{{}}{alignment}@{{}}}}{text}\end{{tabular}}"
    return rf"\textbf{{{text}}}" if is_bold else text
