"""A self-contained page: the summary, then the document with its choices and their reasons.

It has no script. The reasons stand in the margin, or on a narrow screen open under the sentence
that has the focus.
"""

from collections.abc import Iterator
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path

from sentpick.api.summary import ChosenSentence, Extract, Summary
from sentpick.core.document import Document

CLOSING = "</main>\n<footer>Sentences picked by sentpick</footer>\n</body>\n</html>\n"
ERRORS = "xmlcharrefreplace"


def opening(first: Summary, number: int = 0) -> str:
    title = "Summaries" if number else f"Summary: {_title(first)}"
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(title)}</title>
<style>
{_style()}</style>
</head>
<body>
<main>
"""


def render(summary: Summary, number: int = 0) -> str:
    items: list[str] = []
    documents = []
    for extract in summary.extracts:
        document, _, choices = extract
        turns = {index: turn for turn, index in enumerate(choices, len(items) + 1)}
        source = f" <cite>{escape(document.id)}</cite>" if summary.merged else ""
        items += [
            f'<li><a href="#s{number}-{turns[index]}" {_language(document)}>{escape(choice.line)}'
            f"</a>{source}</li>\n"
            for index, choice in choices.items()
        ]
        name = escape(document.id) if summary.merged else "In the document"
        documents.append(
            f'<section class="document">\n<h2>{name}</h2>\n'
            f"{''.join(_paragraphs(extract, turns, number))}</section>\n"
        )
    body = f'<p class="note">{escape(summary.note)}</p>' if summary.note else ""
    body = body or f"<ol>\n{''.join(items)}</ol>"
    return (
        f'<article>\n<header>\n<h1 dir="auto">{escape(_title(summary))}</h1>\n'
        f'<p class="facts">{escape(_facts(summary, len(items)))}</p>\n</header>\n'
        f'<section class="summary">\n<h2>Summary</h2>\n{body}\n</section>\n'
        f"{''.join(documents)}</article>\n"
    )


@cache
def _style() -> str:
    return Path(__file__).with_name("highlights.css").read_text(encoding="utf-8")


def _title(summary: Summary) -> str:
    if len(summary.extracts) > 1:
        return f"{len(summary.extracts)} documents, merged"
    document = summary.extracts[0].document
    headings = [sentence.text for sentence in (document.sentences or ())[:1] if sentence.heading]
    return document.title or "".join(headings) or document.id


def _facts(summary: Summary, n_chosen: int) -> str:
    n_sentences = sum(len(extract.scores) for extract in summary.extracts)
    count = f"{n_chosen:,} of {n_sentences:,} sentence{'s' * (n_sentences != 1)}"
    return count if summary.merged or _title(summary) == summary.id else f"{summary.id} · {count}"


def _language(document: Document) -> str:
    return f'lang="{escape(document.language or "")}" dir="auto"'


def _paragraphs(extract: Extract, turns: dict[int, int], number: int) -> Iterator[str]:
    """`turns` gives each chosen sentence's place in the summary."""
    document, _, choices = extract
    numbered = enumerate(document.sentences or ())
    for (_, is_heading), group in groupby(numbered, lambda at: (at[1].paragraph, at[1].heading)):
        pieces: list[str] = []
        end, has_choice = None, False
        for index, sentence in group:
            gap = "" if end is None else document.text[end : sentence.start]
            text, end = escape(sentence.text), sentence.end
            if index in choices:
                text, has_choice = _highlight(choices[index], turns[index], number), True
            pieces += "<br>" if "\n" in gap else escape(gap), text
        tag, kind = "h3" if is_heading else "p", ' class="chosen"' * has_choice
        yield f"<{tag}{kind} {_language(document)}>{''.join(pieces)}</{tag}>\n"


def _highlight(choice: ChosenSentence, turn: int, number: int) -> str:
    name = f"s{number}-{turn}"
    reasons = "".join(f"<span>{escape(reason)} </span>" for reason in choice.reasons)
    note = described = ""
    if reasons:
        described = f' aria-describedby="{name}-why"'
        note = (
            f'<span class="why" id="{name}-why" role="note" lang="en" dir="ltr" tabindex="-1" '
            f'data-turn="{turn}">{reasons}</span>'
        )
    return (
        f'<span class="pick"><mark id="{name}" tabindex="0" data-turn="{turn}"{described}>'
        f"{escape(choice.line)}</mark>{note}</span>"
    )
