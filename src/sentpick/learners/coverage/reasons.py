"""Puts the coverage method's own figures into plain words."""

import numpy as np

from sentpick.core.arrays import Array, best_first
from sentpick.features.units import Kind
from sentpick.learners.coverage.choice import CONTENT_BONUS, Choice
from sentpick.learners.coverage.lexicon import CHANCE, HITS, MARK_CUE
from sentpick.learners.coverage.opinion import Opinion

_N_WORDS = 4
_OPENING_WORDS = 30
_TELLING_GAIN = 0.2


def choice_reasons(choice: Choice, index: int) -> list[str]:
    """The words that the sentence adds to the rest of the summary, and why each is wanted."""
    opinion, text = choice.opinion, choice.opinion.text
    place = int(choice.pool.searchsorted(index))
    units, values = choice.search.added_by(place)
    is_word = units < text.words.size
    units, is_content = units[is_word], text.is_content[units[is_word]]
    chances = values[is_word] / (1 + CONTENT_BONUS * is_content)
    reasons = [
        f"About {chances.sum():.1f} of its {len(units)} words are expected in a person's summary "
        "and are not covered by the other chosen sentences."
    ]
    # The sentence's entries are its words in order, so each one's spelling is at hand.
    named: dict[int, str] = {}
    for at in best_first(chances * is_content)[: min(_N_WORDS, is_content.sum())].tolist():
        if chances[at] >= 0.05 or not named:
            form = text.forms[text.starts[index] + at]
            why = _why(opinion, units[at], text.starts[index] + at)
            named.setdefault(units[at], f"Adds “{form}” ({chances[at]:.0%} likely){why}.")
    reasons += named.values()
    reasons += [sign for sign, gains in choice.signs.items() if gains[index] > _TELLING_GAIN]
    leaning = choice.search.leans_on == place
    if leaning.any() and index + 1 in choice.chosen:
        reasons.append("The next sentence refers back to it.")
    return reasons


def mark_reasons(opinion: Opinion, chances: Array, index: int) -> list[str]:
    """For a model that was trained to find marked sentences."""
    text = opinion.text
    own = np.arange(text.starts[index], text.starts[index] + text.lengths[index])
    units = text.words.unit[own]
    reasons = [f"Sentences like it were marked {chances[index]:.0%} of the time in training."]
    weights = opinion.reading.word_rows[units, MARK_CUE]
    cues = dict.fromkeys(text.forms[own[at]] for at in best_first(weights) if weights[at] > 0.05)
    if cues:
        listed = ", ".join(f"“{form}”" for form in list(cues)[:_N_WORDS])
        reasons.append(f"It has wording typical of marked sentences: {listed}.")
    likely = opinion.word_chances[opinion.word_slots.starts[units]] * text.is_content[units]
    if likely.any():
        best = own[likely.argmax()]
        why = _why(opinion, text.words.unit[best], best)
        reasons.append(f"Its most telling word is “{text.forms[best]}”{why}.")
    return reasons


def _why(opinion: Opinion, unit: int, occurrence: int) -> str:
    """The inputs of the word network that speak for a word."""
    text, reading = opinion.text, opinion.reading
    count, row = text.words.count[unit], reading.word_rows[unit]
    is_inside = occurrence > text.starts[text.sentence[occurrence]]
    facts = {
        "in the title": reading.in_title[unit],
        f"used {count} times": count > 1,
        "in the opening": text.words.first[unit] < min(_OPENING_WORDS, text.n_words / 5),
        "a name": is_inside and text.kinds[occurrence] & Kind.NAME,
        "often kept by the training summaries": row[HITS] + 1 > 1.5 * (row[CHANCE] + 1),
    }
    listed = ", ".join(fact for fact, holds in facts.items() if holds)
    return f": {listed}" if listed else ""
