"""What a sentence loses or gains for how it reads, in units of one certain word of a reference."""

import numpy as np

from sentpick.core.arrays import Array, starts_of
from sentpick.core.selection import Budget
from sentpick.features.units import Kind
from sentpick.features.units.wording import Mark
from sentpick.learners.coverage.inputs import standardised
from sentpick.learners.coverage.opinion import Opinion

_SENTENCE_COST = 0.2
_FRAGMENT_COST = 1.5
# Where length is free, sentences differ more in their gains, and the smaller cost stops few.
_LOOSE_COST, _LOOSE_COST_BY_COUNT = 0.4, 2.0
_MIN_WORDS, _MAX_HEADING_WORDS = 5, 10
_SHORT_SUMMARY_WORDS = 60


def flaws_of(opinion: Opinion) -> Array:
    """What a sentence loses for being a heading, a caption, a fragment or a crumb."""
    text, lengths = opinion.text, opinion.text.lengths

    def fault(has: Array) -> Array:
        """Where most of the text is written that way, it is the style and not a fault."""
        return has * max(0.0, 1 - 1.5 * float(has @ lengths) / max(text.n_words, 1))

    unfinished = fault(text.marks & Mark.UNFINISHED.value > 0)
    verbless = fault(text.total(text.kinds & Kind.MAYBE_VERB.value) == 0)
    is_label = np.maximum(unfinished, verbless * 0.5) * (lengths <= _MAX_HEADING_WORDS)
    is_label += text.marks & Mark.CAPTION.value > 0
    is_fragment = unfinished + fault(text.marks & Mark.BROKEN.value > 0)
    return (
        _SENTENCE_COST
        + np.maximum(0, _MIN_WORDS - lengths) * 0.5
        + is_fragment * _FRAGMENT_COST * (1 + 0.04 * lengths)
        + is_label * (1 + 0.3 * lengths)
    )


def looseness_of(opinion: Opinion, budget: Budget) -> Array:
    """What a sentence loses when the one that it refers back to is not in the summary."""
    marks = opinion.text.marks
    loose = (marks & Mark.REFERS_BACK.value > 0) + 0.5 * (marks & Mark.CONTINUES.value > 0)
    loose[budget.candidates[0]] = 0
    return loose * (_LOOSE_COST_BY_COUNT if budget.unit == "sentences" else _LOOSE_COST)


def signs_of(opinion: Opinion) -> dict[str, Array]:
    """Signs that a sentence matters in any kind of text. A long summary heeds the last two less."""
    text, reading = opinion.text, opinion.reading
    prose_before = starts_of(text.lengths * (text.marks & Mark.UNFINISHED.value == 0))
    weight = min(1, _SHORT_SUMMARY_WORDS / reading.length)
    return {
        "It comes early in the document.": 1 / (1 + prose_before / 15),
        "It opens a paragraph.": 0.5 * weight * (reading.layout["opens"] - 0.5),
        "Its place and wording are typical of sentences that summaries draw on.": (
            0.2 * weight * standardised(opinion.salience)
        ),
    }
