"""Captions, licence lines, a form's own words, and lines that recur on every page."""

import re
from collections import defaultdict
from itertools import pairwise

from sentpick.inputs.prose import BULLET, CELL_SEPARATOR
from sentpick.inputs.unmarked.segment import Segment, set_aside, size_of
from sentpick.typography.layout import is_closed

LONGEST_CAPTION = 1200
LONGEST_NOTICE = 1200
LONGEST_CREDIT = 250
LEAST_REPEATS = 3
# With more of its text in repeats than this, a document means them, as a song does.
MOST_REPEATED = 0.3


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(" ".join(text.split()).split(" | "))


_FIGURES = _phrases(
    """fig | tab | chart | exhibit | plate | scheme | listing | algorithm | abb | cuadro | gráfico |
    rys | obr | şekil | gambar | hình | bảng | рис | табл | 図 | 表 | 图 | 圖 | 写真 | 그림 | 표"""
)
_NUMBERED_CAPTION = (
    r"(?:\w{2,9}\.? ?|\w)(?:[A-Z]?\.?\d{1,3}(?:[.–-]\d{1,3})?[a-z]?|[IVX]{1,4})"
    r"(?:[.:：．|](?!\d)|\s*[|:–—-]\s|\u3000|$|\s+(?P<word>\w\w?))"
)
_CREDITS = _phrases(
    """photo: | photograph: | photo by | photograph by | photo credit | image: | image credit |
    image source | image caption | media caption | picture: | illustration: | credit: | source: |
    sources: | caption: | (photo | (image | (source: | (bild: | foto: | (foto | quelle: | fuente: |
    出典： | 出所： | （写真 | 来源："""
)
_SHORT_NOTICES = _phrases(
    """© | (c) 19 | (c) 20 | copyright © | copyright (c) | copyright 19 | copyright 20 |
    copyright: | all rights reserved | arxiv: | doi: | https://doi.org | e-mail: | email: |
    corresponding author: | *corresponding author | * corresponding author | correspondence: |
    received: | accepted: | published: | preprint submitted | /s/ | by: /s/ | follow us on |
    sign up for our | subscribe to our | read more: | related: | to unsubscribe | [remainder of |
    this page intentionally | this page is intentionally | please consider the environment |
    transcribed by"""
)
# A sentence may open like these too.
_LABELS = _phrases(
    "isbn | issn | last updated | click here | share this | continue reading | produced by"
)
_ADVERTISEMENTS = ("advertisement", "advertising", "anzeige", "publicité", "publicidad")
_LONG_NOTICES = _phrases(
    """permission to make digital | permission to copy without fee | this work is licensed under |
    this article is licensed under | this is an open access article | this is an open-access |
    open access this article | keywords | key words | index terms | ccs concepts | general terms: |
    categories and subject descriptors | acm reference format | schlüsselwörter | mots-clés |
    palabras clave | ключевые слова | キーワード： | 关键词： | authorized licensed use |
    indicate by check mark | if an emerging growth company | pursuant to the requirements of the sec
    | confidentiality notice | the information contained in this e | this internet-draft |
    internet-drafts are | this document is subject to bcp 78"""
)
_KEYWORD_HEADINGS = _phrases(
    """keywords | key words | index terms | general terms | ccs concepts | キーワード |
    categories and subject descriptors"""
)
_OPENINGS = (*_FIGURES, *_CREDITS, *_SHORT_NOTICES, *_LABELS, *_ADVERTISEMENTS, *_LONG_NOTICES)
_FIRST_LETTERS = frozenset(opening[:3] for opening in _OPENINGS)
_ONE_LETTER = frozenset(opening[0] for opening in _OPENINGS if len(opening) < 3)
# A notice has a phrase of the first kind and one of the second.
_DISCLAIMERS = {
    "intended recipient": ("confidential", "privileged"),
    " in error": ("mail is confidential", "message is confidential", "are confidential"),
    "orward-looking statements": (
        "ndue reliance",
        "Reform Act",
        "no obligation",
        "differ material",
    ),
}
_TICK_BOXES = r"(?:Yes|No|YES|NO)\s*[☐☒☑]|[☐☒☑]\s*(?:$|\||[A-Z]{4})|_{8}"
_PAGE_NUMBER = r"(?i)\b(?:page|seite|página|p\.)\s*\d+|\d+\s*(?:/|of)\s*\d+\W*$|\|\s*\d+$|^\d+\s*\|"
# What a library of free books puts before and after each of them.
_FRAMES = {
    "START OF TH": r"(?is)\A.*?\*\*\* ?START OF TH[^*]*\*\*\*|\*\*\* ?END OF TH.*",
    "底本：": r"(?ms)^-{20,}\s+【テキスト中に.*?^-{20,}|^底本：.*",
}


def mark_by_wording(segments: list[Segment], text: str) -> None:
    """Set aside each paragraph whose own words show what it is."""
    has_tables = False
    for above, segment in pairwise([segments[0], *segments]):
        if segment.role != "body":
            continue
        if len(above.text) < 40 and above.text.lower().rstrip(":") in _KEYWORD_HEADINGS:
            _mark_keywords(above, segment)
        opening = segment.text[:60].lower().removeprefix(BULLET)
        if opening[:3] in _FIRST_LETTERS or opening[:1] in _ONE_LETTER:
            _mark_by_opening(segment, " ".join(opening.split()))
        elif segment.is_spoken and re.fullmatch(r"(?:[\[({][^\])}]*[\])}][\s.,]*)+", segment.text):
            segment.role = "caption"
        if segment.text[0] == BULLET[0] and _is_table_row(segment):
            has_tables = True
            set_aside([segment], "caption")
    short = [segment for segment in segments if len(segment.text) < 3 * LONGEST_NOTICE]
    for phrase, others in _DISCLAIMERS.items():
        for segment in short if phrase in text else ():
            if phrase in segment.text and any(other in segment.text for other in others):
                set_aside([segment], "front")
    if "☐" in text or "☒" in text or "________" in text:
        blanks = (s for s in short if len(s.text) < LONGEST_CREDIT or "____" not in s.text)
        set_aside((s for s in blanks if re.search(_TICK_BOXES, s.text)), "front")
    if has_tables:
        _mark_table_labels(segments)
    if any(not segment.closed and "ooking" in segment.text[:100].lower() for segment in segments):
        _mark_safe_harbour(segments)


def _is_table_row(segment: Segment) -> bool:
    text = segment.text
    return CELL_SEPARATOR in text and text.startswith(BULLET) and not segment.closed


def _mark_table_labels(segments: list[Segment]) -> None:
    """A row with one cell, such as "Current assets:", stands right above a row of values."""
    for above, label, below in zip(segments, segments[1:], segments[2:], strict=False):
        if _is_table_row(below) and not (label.closed or label.level) and len(label.text) < 80:
            is_lead_in = label.text[-1] in ":," and label.text.count(" ") < 6
            if is_lead_in or (_is_table_row(above) and not label.text.isupper()):
                label.role = "caption"


def _mark_safe_harbour(segments: list[Segment]) -> None:
    """The warning about forward-looking statements may take several paragraphs."""
    is_inside = False
    for segment in segments:
        if len(segment.text) < 100 and not segment.closed:
            is_inside = bool(re.search(r"(?i)forward.looking (?:statem|inform)", segment.text))
        elif is_inside and "statements" in segment.text:
            set_aside([segment], "front")


def _mark_keywords(heading: Segment, terms: Segment) -> None:
    n_separators = sum(map(terms.text.count, ",;:、，"))
    if len(terms.text) < min(LONGEST_CREDIT, 40 * n_separators + 20):
        heading.role, heading.level, terms.role = "front", 0, "front"


def _mark_by_opening(segment: Segment, opening: str) -> None:
    text = segment.text
    if segment.is_spoken:
        return
    if is_caption(text) or (opening.startswith(_CREDITS) and len(text) <= LONGEST_CREDIT // 2):
        segment.role = "caption"
    elif (
        (opening.startswith(_SHORT_NOTICES) and len(text) <= LONGEST_CREDIT)
        or opening in _ADVERTISEMENTS
        or (opening.startswith(_LABELS) and not segment.is_running_text)
    ):
        segment.role = "front"
    elif opening.startswith(_LONG_NOTICES) and len(text) <= LONGEST_NOTICE:
        is_sentence = re.match(r"(?i:key ?words|index terms) [a-z]", text) and segment.closed
        segment.role = "body" if is_sentence else "front"


def is_caption(text: str) -> bool:
    """Whether a paragraph opens with a figure's or a table's label, and not with a sentence."""
    if len(text) > LONGEST_CAPTION or not text[:12].lower().startswith(_FIGURES):
        return False
    label = re.match(_NUMBERED_CAPTION, text)
    if not label or not (word := label["word"]):
        return bool(label)
    # "Figure 2 shows" opens a sentence, and so may "Figure 2 A shows" and "表 2 に".
    return (word[0].isupper() and len(word) > 1) or not (word.islower() or is_closed(text))


def mark_frames(segments: list[Segment], text: str) -> None:
    for cue, pattern in _FRAMES.items():
        for frame in re.finditer(pattern, text) if cue in text else ():
            for segment in segments:
                if frame.start() <= segment.start < frame.end():
                    segment.role, segment.level = "front", 0


def mark_repeats(segments: list[Segment]) -> None:
    """Running headers and footers, with or without a page's number."""
    copies = defaultdict(list)
    for segment in segments:
        if segment.role == "body" and len(segment.text) < LONGEST_NOTICE and not segment.is_spoken:
            text = segment.text
            if not segment.closed and len(text) < LONGEST_CREDIT and re.search(_PAGE_NUMBER, text):
                text = " ".join(re.sub(r"\d+", "", text).split())
            copies[text].append(segment)
    repeated = [group for group in copies.values() if len(group) >= LEAST_REPEATS]
    if repeated and sum(map(size_of, repeated)) <= MOST_REPEATED * size_of(segments):
        for first, *others in repeated:
            # A clause or an instruction may be given in several places, and counts once.
            is_statement = first.closed and first.is_running_text and len(first.text) > 80
            is_notice = re.search(r"(?i)confidential|copyright|©|rights reserved", first.text)
            set_aside(others if is_statement and not is_notice else [first, *others], "front")
