"""A document as HTML: reflowed, in its own direction, with the chosen sentences highlighted."""

import unicodedata
from collections.abc import Iterator
from html import escape
from itertools import count, groupby

from sentpick.api.content import Extract
from sentpick.core.document import PROSE_ROLES, Document, Sentence
from sentpick.text.parsing import one_line

_SAMPLED_CHARACTERS = 2000


class Numbering:
    """Numbers the chosen sentences of one summary on a page, and names their two places."""

    def __init__(self, summary_number: int) -> None:
        self._number, self.turns = summary_number, count(1)

    def in_document(self, turn: int) -> str:
        return f"s{self._number}-{turn}"

    def in_summary(self, turn: int) -> str:
        return f"p{self._number}-{turn}"


class MarkedText:
    """One document of a page. `turns` gives each chosen sentence's place in the summary."""

    def __init__(self, extract: Extract, numbering: Numbering) -> None:
        self.extract, self.numbering = extract, numbering
        self.turns = dict(zip(extract.choices, numbering.turns, strict=False))
        self._language, text = extract.document.language or "", extract.document.text
        # A sentence that is mostly Latin names still runs the way that its document does.
        is_rtl = _rtl_share(text[:: len(text) // _SAMPLED_CHARACTERS + 1]) > 1 / 3
        self._most_for_ltr = 0 if is_rtl else 1 / 2
        self._line_starts = {b.start for b in extract.document.blocks if b.shares != "sentence"}

    def direction(self, text: str) -> str:
        return f'dir="{"rtl" if _rtl_share(text) > self._most_for_ltr else "ltr"}"'

    def attributes(self, text: str) -> str:
        return f'lang="{escape(self._language)}" {self.direction(text)}'

    def paragraphs(self) -> Iterator[str]:
        numbered = enumerate(self.extract.document.sentences or ())
        for (_, is_heading), group in groupby(numbered, lambda s: (s[1].paragraph, s[1].heading)):
            own = dict(group)
            pieces: list[str] = []
            previous = None
            for index, sentence in own.items():
                pieces += self._gap(previous, sentence), self._sentence(index, sentence)
                previous = sentence
            tag, kind = "h3" if is_heading else "p", ""
            if not self.turns.keys().isdisjoint(own):
                kind = ' class="chosen"'
            elif not (is_heading or any(s.role in PROSE_ROLES for s in own.values())):
                kind = ' class="aside"'
            text = "".join(sentence.text for sentence in own.values())
            yield f"<{tag}{kind} {self.attributes(text)}>{''.join(pieces)}</{tag}>\n"

    def _gap(self, previous: Sentence | None, sentence: Sentence) -> str:
        if previous is None:
            return ""
        gap = self.extract.document.text[previous.end : sentence.start]
        if "\n" not in gap:
            return escape(gap)
        if sentence.start in self._line_starts:
            return "<br>"
        around = f"{previous.text[-1:]}\n{sentence.text[:1]}"
        return " " * (" " in one_line(around, self._language))

    def _sentence(self, index: int, sentence: Sentence) -> str:
        if index not in self.turns:
            return escape(one_line(sentence.text, self._language))
        turn, (line, reasons) = self.turns[index], self.extract.choices[index]
        name, note, described = self.numbering.in_document(turn), "", ""
        if reasons:
            described = f' aria-describedby="{name}-why"'
            listed = "".join(f"<span>{escape(reason)} </span>" for reason in reasons)
            note = (
                f'<span class="why" id="{name}-why" role="note" lang="en" dir="ltr" tabindex="-1" '
                f'data-turn="{turn}">{listed}</span>'
            )
        return (
            f'<span class="pick"><mark id="{name}" tabindex="-1"{described}>'
            f'<a href="#{self.numbering.in_summary(turn)}" data-turn="{turn}" '
            f'title="Back to the summary" aria-label="Back to sentence {turn} of the summary"></a>'
            f"{escape(line)}</mark>{note}</span>"
        )


def title_of(document: Document) -> str:
    headings = [sentence.text for sentence in (document.sentences or ())[:1] if sentence.heading]
    return one_line(document.title or "".join(headings), document.language or "") or document.id


def _rtl_share(text: str) -> float:
    """The share of the letters that are written from right to left."""
    if text.isascii():
        return 0
    kinds = list(map(unicodedata.bidirectional, text[:_SAMPLED_CHARACTERS]))
    n_rtl = kinds.count("R") + kinds.count("AL")
    return n_rtl / (n_rtl + kinds.count("L") or 1)
