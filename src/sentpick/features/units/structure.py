"""Where each sentence stands in the structure of its document, as far as that is known."""

from collections.abc import Sequence
from enum import IntFlag

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.document import Sentence


class Structure(IntFlag):
    HEADING = 1
    OPENS_SECTION = 2
    ABSTRACT = 4
    INTRODUCTION = 8
    METHODS = 16
    RESULTS = 32
    DISCUSSION = 64
    CONCLUSION = 128
    BACK = 256
    SPOKEN = 512
    OPENS_TURN = 1024


_BITS = {name.lower(): flag.value for name, flag in Structure.__members__.items()}


def structure_of(sentences: Sequence[Sentence]) -> Array:
    """A subsection is of its section's kind, unless its heading names another."""
    flags = np.zeros(len(sentences), np.uint16)
    if all(s.role == "body" and not s.section and not s.speaker for s in sentences):
        return flags
    from sentpick.typography.sections import section_kind

    section, speaker, kind, kind_level = "", "", 0, 0
    for index, sentence in enumerate(sentences):
        own = _BITS["heading"] if sentence.heading else 0
        if sentence.heading or sentence.section not in ("", section):
            section, own = sentence.text if own else sentence.section, own | _BITS["opens_section"]
            named = _BITS.get(section_kind(section), 0)
            if named or not max(kind_level, 1) < sentence.level:
                kind, kind_level = named, sentence.level
        if sentence.speaker:
            own |= _BITS["spoken"] | _BITS["opens_turn"] * (sentence.speaker != speaker)
            speaker = sentence.speaker
        flags[index] = own | (_BITS["abstract"] if sentence.role == "abstract" else kind)
    return flags
