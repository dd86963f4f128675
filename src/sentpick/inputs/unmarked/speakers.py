"""The labels in a transcript that say who speaks, and when."""

import re
from collections import Counter
from itertools import pairwise

from sentpick.core.document import Block

LEAST_TURNS = 3
LONGEST_NAME = 6
LONGEST_MEAN_TURN = 3000

_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?"
_STAMP = rf"[\[(]?{_CLOCK}(?:[ ]?[AaPp][Mm])?(?:[ ]*(?:-->|[-–])[ ]*{_CLOCK})?[\])]?"
# The vowel signs of Indic scripts and Thai are not word characters.
_NAME = r"[^\W\d_](?:[\w.'’&/・-]|(?!\w)[\u0900-\u0eff]|,?[ ](?=\S)){0,50}?"
_TIMED_LABEL = rf"""(?xm)^[ \t]*(?P<label>
    (?P<before>{_STAMP})[ \t]*(?:-[ ])?
        (?:(?P<named>{_NAME})(?::(?!\S)|：)|<(?P<nick>[^\s<>]+)>|(?!\S)|(?<=\s))
    |\[?(?P<name>{_NAME})\]?[ \t]+(?:[-|][ ])?(?P<after>{_STAMP})(?::(?!\S)|：|(?=[ \t]*$))
)"""
_LABEL = rf"""(?xm)^[ \t]*(?P<label>
    (?:>>[ ]?|\*\*)?(?P<name>{_NAME})(?:[ ]?[(（\[][^()（）\[\]\n]{{1,50}}[)）\]])?
        (?:\*\*)?[ ]?(?::(?:\*\*)?(?!\S)|：)
    |[○◯](?P<named>[^\s○◯]{{2,40}})(?=\u3000)
)"""
_TALK = r"\b(?:I|[Ww]e|[Yy]ou|Yes|No|Thanks)\b|[?？]"
# Words, and not the values that follow the labels in a record or a protocol.
_SPEECH = r"(?:^| )[^\W\d]+,? [^\W\d]+\b(?![:/=])|[.?!…]\s*$|[^\x00-\u024f]{3}"
# These label the fields of a form, a letter or a manual's entry.
_FIELDS = frozenset(
    """note notes warning caution tip hint example examples important update edit source
    sources see from to cc bcc date sent subject re title author name address phone
    email location time step input output usage syntax returns return default type
    description parameters args error result results problem solution pros cons
    status owner action summary background methods conclusion conclusions objective
    figure fig table chapter section part item option rule day week version present
    attendees absent apologies agency dates addresses for ingredients price total
    photo image credit related read definition theorem lemma proof 注 例 注意 備考 出典 日時
    場所
    """.split()  # noqa: SIM905
)
_PARTICLES = frozenset(
    ["de", "van", "von", "der", "da", "di", "of", "the", "la", "al", "bin", "and"]
)


def speaker_labels(text: str, lines: list[str]) -> list[Block]:
    """A block for each label, if the text is a transcript: its speakers take turns."""
    openings = [line[:90] for line in lines]
    openings = [
        line
        for line in openings
        if (":" in line and line.count(" ", 0, line.index(":")) < 2 * LONGEST_NAME)
        or (not line.isascii() and ("：" in line or line[0] in "○◯"))
    ]
    if len(openings) < LEAST_TURNS:
        return []
    if sum(bool(re.search(r":\d\d", opening)) for opening in openings) >= LEAST_TURNS:
        timed = _labels(_TIMED_LABEL, text)
        if _runs_like_a_clock(timed) and _pervades(timed, text):
            return timed
    labels = _labels(_LABEL, text)
    if len(labels) < LEAST_TURNS or not _pervades(labels, text):
        return []
    # Where each speaks once, only talk of "I" and "you" tells a meeting from a glossary.
    is_dialogue = _share_of_turns(_SPEECH if _take_turns(labels) else _TALK, labels, text) > 0.5
    return labels if is_dialogue else []


def seconds(stamp: str) -> float:
    """The first time in a text such as "[01:02:03.5]"."""
    clock = re.findall(_CLOCK, stamp)[0].replace(",", ".")
    return sum(float(part) * 60**at for at, part in enumerate(reversed(clock.split(":"))))


def is_name(text: str) -> bool:
    words = text.split()
    if not 0 < len(words) <= LONGEST_NAME or words[0].lower().rstrip(".") in _FIELDS:
        return False
    if len(words) == 1:
        return len(text) <= (30 if text.isascii() else 15)
    return not any(word[0].islower() and word not in _PARTICLES for word in words)


def _labels(pattern: str, text: str) -> list[Block]:
    labels = []
    for match in re.finditer(pattern, text):
        fields = match.groupdict()
        name = (match["name"] or match["named"] or fields.get("nick") or "").strip()
        stamp = fields.get("before") or fields.get("after")
        start, end = match.start("label"), match.start("label") + len(match["label"].rstrip())
        if name and not is_name(name):
            if not fields.get("before"):
                continue
            name, end = "", match.end("before")
        time = seconds(stamp) if stamp else None
        labels.append(Block(start, end, "front", speaker=name, time=time))
    return labels


def _runs_like_a_clock(labels: list[Block]) -> bool:
    times = [label.time or 0 for label in labels]
    steps_back = sum(later < earlier for earlier, later in pairwise(times))
    return len(times) >= LEAST_TURNS and 5 * steps_back < len(times)


def _take_turns(labels: list[Block]) -> bool:
    names = [label.speaker for label in labels]
    turns = Counter(names)
    recurring = sum(count for count in turns.values() if count > 1)
    # The fields of records recur too, but in a fixed round, where speakers answer each other.
    answers = sum(name in names[max(at - 3, 0) : at] for at, name in enumerate(names))
    is_exchange = 2 * recurring >= len(names) and 10 * answers >= len(names)
    return len(turns) > 1 and is_exchange


def _share_of_turns(pattern: str, labels: list[Block], text: str) -> float:
    openings = [text[label.end : label.end + 80].strip().partition("\n")[0] for label in labels]
    return sum(bool(re.search(pattern, opening)) for opening in openings) / len(labels)


def _pervades(labels: list[Block], text: str) -> bool:
    """An article that quotes one exchange is no transcript, nor a paper with a few colons."""
    span = labels[-1].start - labels[0].start
    return 0.3 * len(text) < span < LONGEST_MEAN_TURN * len(labels)
