"""A self-contained page: the summary, then the document with its choices and their reasons.

It has no script. The reasons stand in the margin, or on a narrow screen open under the sentence
that has the focus. A batch opens with a list of its documents.
"""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from html import escape
from pathlib import Path
from tempfile import TemporaryFile

from sentpick.api.content import Extract, SummaryContent
from sentpick.api.rendering.marked_text import MarkedText, Numbering, title_of
from sentpick.api.rendering.outline import outline_of
from sentpick.api.rendering.output import Rendered, clock, location
from sentpick.core.errors import InputError

ERRORS = "xmlcharrefreplace"
_CLOSING = "</main>\n<footer>Sentences picked by sentpick</footer>\n</body>\n</html>\n"


def render(summary: SummaryContent, number: int = 0) -> Rendered:
    """A lone summary is a whole page; one of a batch is an article, with its entry in the list."""
    numbering = Numbering(number)
    texts = [MarkedText(extract, numbering) for extract in summary.extracts]
    title, facts = _title(summary), _facts(summary)
    # The title of merged documents is in the page's language.
    marked = texts[0].attributes(title) if len(texts) == 1 else ""
    heading = f"<span {marked}>{escape(title)}</span>"
    back = '<a href="#contents">All summaries</a> · ' if number else ""
    left_out = "".join(f'<p class="failed">Left out: {escape(e)}</p>\n' for e in summary.left_out)
    article = (
        f'<article id="d{number}">\n<header>\n<h1 {texts[0].direction(title)}>{heading}</h1>\n'
        f'<p class="facts">{back}{facts}</p>\n{left_out}</header>\n'
        f'<section class="summary">\n<h2>Summary</h2>\n{"".join(_summary(summary, texts))}'
        f"</section>\n{''.join(_document(text, summary.merged) for text in texts)}</article>\n"
    )
    if not number:
        return Rendered(_opening(f"Summary: {title}") + article + _CLOSING)
    lines = "".join(
        f"<p {text.attributes(line)}>{escape(line)}</p>\n"
        for text in texts
        for line, _ in text.extract.choices.values()
    )
    entry = (
        f'<li>\n<h2 {texts[0].direction(title)}><a href="#d{number}">{heading}</a></h2>\n'
        f'<p class="facts">{facts}</p>\n{lines or _note(summary.note)}</li>\n'
    )
    return Rendered(article, entry)


def frame(results: Iterable[Rendered | InputError]) -> Iterator[str]:
    """The list goes out as it grows, while the articles wait for it on disk."""
    yield _opening("Summaries")
    yield '<nav id="contents" aria-label="Summaries">\n<h1>Summaries</h1>\n<ol>\n'
    with TemporaryFile("w+", encoding="utf-8", errors="surrogatepass", newline="") as articles:
        for result in results:
            if isinstance(result, InputError):
                message = escape(str(result))
                yield f'<li class="failed">\n<h2>Not summarized</h2>\n<p>{message}</p>\n</li>\n'
            else:
                articles.write(result.body)
                yield result.entry
        yield "</ol>\n</nav>\n"
        articles.seek(0)
        yield from iter(partial(articles.read, 1 << 20), "")
    yield _CLOSING


def _opening(title: str) -> str:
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


@cache
def _style() -> str:
    return Path(__file__).with_name("highlights.css").read_text(encoding="utf-8")


def _title(summary: SummaryContent) -> str:
    if len(summary.extracts) > 1:
        return summary.title or f"{len(summary.extracts)} documents, merged"
    return summary.title or title_of(summary.extracts[0].document)


def _facts(summary: SummaryContent) -> str:
    n_chosen = sum(len(extract.choices) for extract in summary.extracts)
    n_sentences = sum(len(extract.scores) for extract in summary.extracts)
    facts = [
        "" if summary.id in (_title(summary), "merged") else summary.id,
        f"{n_chosen:,} of {n_sentences:,} sentence{'s' * (n_sentences != 1)}",
        summary.query and f"asked: {summary.query}",
        summary.warning,
    ]
    return " · ".join(f"<bdi>{escape(fact)}</bdi>" for fact in facts if fact)


def _note(note: str | None) -> str:
    return f'<p class="note">{escape(note)}</p>\n' if note else ""


def _summary(summary: SummaryContent, texts: list[MarkedText]) -> Iterator[str]:
    if summary.note:
        yield _note(summary.note)
    elif not summary.sections:
        yield "<ol>\n"
        for text in texts:
            yield from (_item(text, index, summary.merged) for index in text.extract.choices)
        yield "</ol>\n"
    else:
        (text,) = texts
        for depth, heading, section, chosen in outline_of(summary):
            tag, place = f"h{min(depth + 2, 6)}", section and location(section)
            cited = f" <cite>{place}</cite>" if place else ""
            yield f"<{tag} {text.attributes(heading)}>{escape(heading)}{cited}</{tag}>\n"
            items = "".join(_item(text, index, False) for index in chosen)
            yield f"<ol>\n{items}</ol>\n" if items else _note(section and section.note)


def _item(text: MarkedText, index: int, merged: bool) -> str:
    line, turn = text.extract.choices[index].line, text.turns[index]
    origin = " · ".join(
        f"<bdi>{escape(part)}</bdi>" for part in _origin(text.extract, index, merged)
    )
    return (
        f'<li id="{text.numbering.in_summary(turn)}" data-turn="{turn}" {text.attributes(line)}>'
        f'<a href="#{text.numbering.in_document(turn)}">{escape(line)}</a>'
        f"{origin and f' <cite>{origin}</cite>'}</li>\n"
    )


def _origin(extract: Extract, index: int, merged: bool) -> Iterator[str]:
    sentence = (extract.document.sentences or ())[index]
    if merged:
        yield title_of(extract.document)
    if sentence.speaker:
        yield sentence.speaker
    if sentence.time is not None:
        yield clock(sentence.time)
    if sentence.page is not None:
        yield f"p.\xa0{sentence.page}"


def _document(text: MarkedText, merged: bool) -> str:
    name = title_of(text.extract.document) if merged else "In the document"
    return (
        f'<section class="document">\n<h2><bdi {text.direction(name)}>{escape(name)}</bdi></h2>\n'
        f"{''.join(text.paragraphs())}</section>\n"
    )
