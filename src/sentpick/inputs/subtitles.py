"""Subtitles (SubRip, WebVTT, SubViewer) as the sentences that were spoken, each with its time."""

import re
from collections import Counter
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import check_text
from sentpick.inputs.decoding import decode
from sentpick.inputs.prose import Paragraph, build_document, unwrap
from sentpick.inputs.unmarked.speakers import is_name
from sentpick.typography.layout import is_closed
from sentpick.typography.punctuation import STOPS

# After a stop, a silence of this many seconds starts a paragraph.
PARAGRAPH_PAUSE = 2.0
# Automatic captions have no stops, and are cut into pieces about as long as a sentence.
SHORTEST_PIECE_BYTES = 80
LONGEST_PIECE_BYTES = 200

_TIMING = re.compile(
    r"^[ \t]*(\d+:)?(\d\d:\d\d)[.,](\d+) *(?:-->|,) *(\d+:)?(\d\d:\d\d)[.,](\d+).*", re.MULTILINE
)
_WORD_TIME = re.compile(r"<[\d:.]+>")
_VOICE = re.compile(r"<v(?:\.[^\s>]*)? +([^<>]*)>")
_MARKUP = re.compile(r"<rt>[^<]*</rt>|</?[A-Za-z][^<>]*>|\{\\[^{}]*\}")
_SOUND = re.compile(r"\[[^\[\]]*\]|^[- ]*[(（][^()（）]*[)）]|\([A-Z ]{4,}\)|[♪♫]+", re.MULTILINE)
_NEW_VOICE = re.compile(r">>+\s*|[-–—](?!\d)\s*")
_LABEL = re.compile(r"([^\W\d][^:：]{0,40})(?::\s+|:$|：)")


class _CueLine(NamedTuple):
    """A line of a cue. `voice` is None if the same person goes on, and "" for an unnamed other."""

    text: str
    start: float
    end: float
    voice: str | None


def read(data: bytes, name: str, encoding: str | None) -> Document:
    source = decode(data, name, encoding)
    check_text(source, name)
    return build_document(name, _paragraphs(_with_labels(list(_cue_lines(source, name)))))


def _cue_lines(source: str, name: str) -> Iterator[_CueLine]:
    from pysubs2 import SSAFile

    def as_subrip(timing: re.Match[str]) -> str:
        start, end = timing.groups("0:")[:3], timing.groups("0:")[3:]
        return "{}{},{} --> {}{},{}".format(*start, *end)

    # The three formats differ only in how they write their times.
    source = _TIMING.sub(as_subrip, _WORD_TIME.sub("", re.sub(r"\r+\n?", "\n", source)))
    cues = SSAFile.from_string(source, "srt", keep_html_tags=True)
    if not cues:
        raise InputError(f"{name}: has no cues, with times such as 00:00:01,000 --> 00:00:02,000")
    shown = ""
    for cue in cues:
        # After a blank line come a WebVTT file's notes, and the next cue's name.
        text = re.split(r"\\N\s*\\N", cue.text)[0].replace(r"\N", "\n").replace("[br]", "\n")
        text = re.sub(r"(?<=\S) +(?=>> |&gt;&gt; )", "\n", text)
        lines = [
            (voice and unescape(voice[1]).strip(), spoken)
            for line in _SOUND.sub("", text).split("\n")
            for voice, spoken in [(_VOICE.search(line), _spoken(line))]
            if any(map(str.isalnum, spoken))
        ]
        # Rolling captions show each line again, above the next.
        is_rolling = lines and lines[0][1] == shown and (len(lines) > 1 or cue.duration < 100)
        for voice, shown in lines[bool(is_rolling) :]:
            if dash := _NEW_VOICE.match(shown):
                voice = voice or ""
            yield _CueLine(
                shown[dash.end() if dash else 0 :], cue.start / 1e3, cue.end / 1e3, voice
            )


def _spoken(line: str) -> str:
    return unwrap(_SOUND.sub("", unescape(_MARKUP.sub("", line))))


def _with_labels(lines: list[_CueLine]) -> list[_CueLine]:
    """Take "ANN:" or a recurring "Ann Lee:" at the start of a line for its speaker."""
    labels = [_LABEL.match(line.text) for line in lines]
    counts = Counter(label[1] for label in labels if label and is_name(label[1]))
    is_labelled = 2 * counts.total() > len(lines)
    return [
        line._replace(text=line.text[label.end() :], voice=label[1])
        if label and counts[label[1]] > (0 if is_labelled or label[1].isupper() else 1)
        else line
        for line, label in zip(lines, labels, strict=True)
    ]


def _paragraphs(lines: list[_CueLine]) -> Iterator[Paragraph]:
    text = "".join(line.text for line in lines)
    is_punctuated = 2 * LONGEST_PIECE_BYTES * sum(map(text.count, STOPS)) > len(text.encode())
    speaker, above, size = "", None, 0
    for line in lines:
        changes = line.voice is not None and (not line.voice or line.voice != speaker)
        if changes:
            speaker, above = line.voice or "", None
        if not line.text:
            continue
        pause = line.start - above.end if above else 0
        if above and is_punctuated:
            is_cut = pause >= PARAGRAPH_PAUSE and is_closed(above.text)
        else:
            is_likely = pause > 0.3 or (line.text[0].isupper() and not line.text.startswith("I "))
            is_cut = size > (SHORTEST_PIECE_BYTES if is_likely else LONGEST_PIECE_BYTES)
            is_cut |= pause >= PARAGRAPH_PAUSE
        continues = above is not None and not is_cut
        yield Paragraph(line.text, speaker=speaker, time=line.start, continues=continues)
        above, size = line, size * continues + len(line.text.encode())
