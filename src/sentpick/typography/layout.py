"""Paragraphs, headings and list items: which line breaks are meant, and which only wrap."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sentpick.typography import cue_words as cues
from sentpick.typography.language import is_cjk
from sentpick.typography.patterns import lazy_pattern
from sentpick.typography.punctuation import CLOSERS, FOOTNOTE, INVISIBLE, QUESTION_MARKS, STOPS
from sentpick.typography.stops import continues_quotation, first_word, may_be_abbreviation

HEADING_WORDS = 10
HEADING_CJK_CHARS = 30
# In columns. Nobody wraps text wider or narrower.
WIDEST_WRAP = 140
NARROWEST_WRAP = 24

_BULLET = r"[-*+–—]\s|[•◦▪▫‣⁃●○■□◆◇▶►★☆✓✔※①-⑳]|[・･](?![・･])"
_NUMBER = r"\d{1,3}|[A-Za-z]|[ivx]{2,4}|[IVX]{2,4}"
_ITEM = lazy_pattern(
    rf"(?P<bullet>{_BULLET})|(?P<number>{_NUMBER})(?:\.?\)\s|\.\s|[.．、）)](?![\d\x00-\x7f]))"
    rf"|[(（\[](?P<bracketed>{_NUMBER}|[一二三四五六七八九十ア-オ])[)）\]]"
)
_FOOTNOTES = lazy_pattern(rf"(?:{FOOTNOTE})+$")
_RULE = lazy_pattern(r"[-=_*~#─━ ]{3,}")
_LABEL = lazy_pattern(r"[A-Z][\w.-]*(?: [A-Z][\w.-]*)?: ")
_JAPANESE_PREDICATE = lazy_pattern(r"(?:です|ます|ません|でした|ました|しょう|ください)[かねよ]?$")
_JAPANESE_DANGLING = tuple("、，､はがをにのてでともへ「『（")


class Stretch(NamedTuple):
    """A stretch of text that no sentence crosses."""

    start: int
    end: int
    paragraph: int
    heading: bool


class _Line(NamedTuple):
    text: str
    start: int
    indent: str


def blocks(text: str) -> Iterator[Stretch]:
    """Cover all the text but its whitespace. The items of a list share a paragraph."""
    paragraph = -1
    whole = len(text.rstrip())
    for lines in _passages(text):
        if len(lines) == 1:
            paragraph += 1
            line, start, _ = lines[0]
            yield Stretch(start, start + len(line), paragraph, is_heading(line, alone=True))
            continue
        is_whole_text = paragraph < 0 and lines[-1].start + len(lines[-1].text) == whole
        starts = _block_starts(lines, is_whole_text)
        for first, after in pairwise([*starts, len(lines)]):
            paragraph += starts[first]
            last = lines[after - 1]
            heading = after - first == 1 and is_heading(last.text, alone=False)
            yield Stretch(lines[first].start, last.start + len(last.text), paragraph, heading)


def _passages(text: str) -> Iterator[list[_Line]]:
    """The runs of lines between blank lines."""
    lines: list[_Line] = []
    offset = 0
    for raw in text.splitlines(keepends=True):
        if content := raw.strip():
            indent = raw.index(content[0])
            lines.append(_Line(content, offset + indent, raw[:indent]))
        offset += len(raw)
        # A page break can fall inside a sentence.
        is_blank = not content.strip(INVISIBLE) and raw != "\f"
        if lines and (is_blank or raw[-1] == "\u2029"):
            yield lines
            lines = []
    if lines:
        yield lines


def _block_starts(lines: list[_Line], is_whole_text: bool) -> dict[int, bool]:
    """The index of each line that starts a block, and whether it also starts a paragraph."""
    widths = [_columns(line.text) for line in lines]
    # The widest lines of a long passage may be addresses that could not be wrapped.
    width = sorted(widths)[-1 - len(widths) // 10]
    closed = [is_closed(line.text) for line in lines]
    # In running text, "[4]" is a citation.
    has_references = lines[0].text[0] == "["
    items = [
        _ITEM.match(line.text) if has_references or line.text[0] != "[" else None for line in lines
    ]
    is_list = sum(map(bool, items)) > 1
    is_unpunctuated = not any(closed) and _is_ragged_without_stops(lines)
    starts = {0: True}
    after_stops = []
    first = 0
    wraps = 0
    for index, (line, following) in enumerate(pairwise(lines)):
        indented = len(following.indent) > len(line.indent)
        slack = 1 - widths[index] / width
        item = items[index + 1]
        if item and _starts_item(item, line.text, closed[index], is_list, slack):
            starts[index + 1] = not items[first] and not line.text.endswith((":", "："))
        elif items[first] and indented and following.indent != "\u3000":
            continue
        elif "「" in line.text and _quotation_runs_on(line.text, following.text):
            wraps += 1
            continue
        elif closed[index] and not _goes_on(following.text):
            if not (indented or following.indent == "\u3000" or items[first]):
                after_stops.append(index + 1)
                continue
            starts[index + 1] = True
        else:
            alone = index == first or closed[index - 1]
            if not _is_deliberate(line, following, width, slack, alone, is_unpunctuated):
                wraps += 1
                continue
            if alone:
                starts.setdefault(index, True)
            starts[index + 1] = True
        first = index + 1
    is_plain = is_whole_text or len(lines) > 3 or width > WIDEST_WRAP
    if is_plain and wraps * 4 <= len(after_stops):
        starts.update(dict.fromkeys(after_stops, True))
    return dict(sorted(starts.items()))


def _is_ragged_without_stops(lines: list[_Line]) -> bool:
    lengths = [len(line.text) for line in lines[:-1]]
    is_even = len(lengths) > 1 and max(lengths) - min(lengths) < 2
    return not is_even and not any("。" in line.text for line in lines)


def _starts_item(
    item: re.Match[str], above: str, closed: bool, is_list: bool, slack: float
) -> bool:
    """A wrap can also bring a dash, a number or an initial to the start of a line."""
    if closed or above.endswith((":", "：")):
        return True
    if item["bullet"]:
        return is_list or slack > 0.3 or item[0][0] not in "-–—+*・"
    if _ITEM.match(above):
        return True
    return (is_list or slack > 0.3) and above.rsplit(None, 1)[-1] not in cues.DANGLING


def _quotation_runs_on(line: str, below: str) -> bool:
    return line.rfind("「") > line.rfind("」") and "」" in below.partition("「")[0]


def _goes_on(line: str) -> bool:
    return line[0].islower() or (line[0] in "とっ" and continues_quotation(line))


def _is_deliberate(
    line: _Line, following: _Line, width: int, slack: float, alone: bool, is_unpunctuated: bool
) -> bool:
    """Whether the writer broke a line that has no final stop. `slack` is its unused share."""
    text, below = line.text, following.text
    if "a" <= below[0] <= "z" and "a" <= text[-1] <= "z" and text[0] != "#":
        return False
    if _RULE.fullmatch(text) or (text.startswith(("# ", "##")) and alone):
        return True
    if _RULE.fullmatch(below):
        return True
    if is_cjk(text[-1]) or is_cjk(below[0]) or text[-1] in "」』）】、" or below[0] in "「『【":
        if following.indent == "\u3000" and line.indent != "\u3000":
            return True
        return _is_deliberate_in_japanese(text, below, width, slack, alone, is_unpunctuated)
    if below[0].islower():
        return False
    last = text.rsplit(None, 1)[-1]
    if last in cues.DANGLING or (last.lower() in cues.DANGLING and last != "A"):
        return False
    if text[-1] in ",;-–—(/&":
        is_greeting = alone and text[-1] == "," and text.count(" ") < 3 and slack > 0.5
        return is_greeting and first_word(below).lower() in cues.OPENERS
    if text[-1] in STOPS:
        return False
    word = first_word(below)
    if word.istitle() and word != "I" and word.lower() in cues.OPENERS:
        return alone or slack > 0.3
    if _LABEL.match(below) and _LABEL.match(text):
        return True
    if not alone:
        return False
    if is_unpunctuated and width < 2 * NARROWEST_WRAP and word.istitle():
        return True
    if (text.isupper() and not below.isupper()) or (text.istitle() and width < NARROWEST_WRAP):
        return True
    would_have_fitted = slack - (len(below.split(None, 1)[0]) + 1) / width
    return would_have_fitted > (0.1 if text.istitle() else 0.3)


def _is_deliberate_in_japanese(
    text: str, below: str, width: int, slack: float, alone: bool, is_unpunctuated: bool
) -> bool:
    if below[0] in STOPS + "、，」』）" or text[-1] in "、，､「『（":
        return False
    if text[-1] in "」』" and alone and text[0] in "「『":
        return not continues_quotation(below)
    if text[-1] in "」』" and below[0] in "「『":
        return True
    if _JAPANESE_PREDICATE.search(text[-6:]) and not (
        continues_quotation(below) or below.startswith(("が", "ので", "から", "けれ", "し", "か"))
    ):
        return True
    if text.endswith(_JAPANESE_DANGLING) and not text.endswith(
        ("はじめに", "わりに", "ついて", "こと")
    ):
        return False
    return is_unpunctuated or width < NARROWEST_WRAP or slack > (0.25 if alone else 0.5)


def _columns(line: str) -> int:
    """A line's width, near enough: a character of three bytes is usually two columns wide."""
    if line.isascii() or not (is_cjk(line[len(line) // 2]) or is_cjk(line[0]) or is_cjk(line[-1])):
        return len(line)
    return (len(line) + len(line.encode(errors="replace"))) // 2


def _without_closers(line: str) -> str:
    ending = line[-60:]
    if ending[-1] == "]":
        ending = _FOOTNOTES.sub("", ending)
    return ending.rstrip(CLOSERS + INVISIBLE + " \xa0")


def is_closed(line: str) -> bool:
    """Whether a line surely ends with the end of a sentence."""
    if line[-1].isalnum():
        return False
    ending = line[-60:] if line[-1] == "." else _without_closers(line)
    if not ending or ending[-1] not in STOPS:
        return False
    return ending[-1] != "." or not may_be_abbreviation(ending[:-1].rpartition(" ")[2].lstrip("("))


def is_question(line: str) -> bool:
    return line[-1] in QUESTION_MARKS and line[-1] not in "!！‼"


def is_heading(line: str, alone: bool) -> bool:
    if line[-1] in STOPS:
        return False
    ending = _without_closers(line)
    if not ending or ending[-1] in STOPS + ",;:、，：" or line[-1] in '」"”':
        return False
    # A numbered line with blank lines around it is a section's title, not an item of a list.
    item = _ITEM.match(line)
    if item and not (alone and (item["number"] or line[0] in "■□◆◇")):
        return False
    return (
        len(line.split(None, HEADING_WORDS)) <= HEADING_WORDS
        and (line.isascii() or sum(map(is_cjk, line[: 4 * HEADING_CJK_CHARS])) <= HEADING_CJK_CHARS)
        and any(map(str.isalnum, line))
    )


def starts_with_marker(line: str) -> bool:
    """Whether a line opens like an item of a list."""
    return bool(_ITEM.match(line))
