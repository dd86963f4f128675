"""What a summary is worth: the weights of its terms, and the terms that are a sentence's own.

The unit is one word that a reference is certain to have.
"""

from dataclasses import dataclass, replace

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.features.units.structure import Structure
from sentpick.features.units.wording import Wording
from sentpick.features.units.words import WordKind
from sentpick.learners.coverage.groups import run_openings
from sentpick.learners.coverage.prediction import BatchPrediction
from sentpick.learners.coverage.sentence_inputs import states_result
from sentpick.learners.coverage.texts import TextBatch, has_kind

_MIN_WORDS, _MAX_HEADING_WORDS = 5, 10
EARLY = "It comes early in the document."
_FRAGMENT_COST = 1.5
_SHORT_SUMMARY_WORDS = 60
_INTRODUCTION_WORDS = 250
_ABSTRACT_WORDS = 110  # a longer summary has room for more than a paper's opening and close
_ARTICLE_WORDS = 700  # longer texts seldom put their gist first, as news does


@dataclass(frozen=True)
class Weights:
    """The weights of the objective, and the options of the search; docs/coverage.md explains each.

    A model stores its own by name. One that it lacks is 0, so it outlives the addition of others.
    """

    content_word: float = 0
    pair: float = 0
    repeated_pair: float = 0
    near_copy: float = 0
    break_even: float = 0
    break_even_to_fill: float = 0
    break_even_with_pairs: float = 0
    break_even_added_in_count: float = 0
    least_words_in_count: float = 0
    flaws: float = 0
    question: float = 0
    dangling: float = 0
    dangling_in_count: float = 0
    dangling_opening: float = 0
    marked: float = 0
    answer: float = 0
    follows_match: float = 0
    early: float = 0
    early_in_source: float = 0
    lead: float = 0
    opens_paragraph: float = 0
    salience: float = 0
    abstract: float = 0
    introduction: float = 0
    conclusion: float = 0
    result: float = 0
    cut: float = 0
    cut_with_pairs: float = 0
    redundancy: float = 0
    swap_rounds: float = 0
    length_tolerance: float = 0
    pool_budgets: float = 0
    pool_sentences: float = 0
    count_headings: float = 0

    @classmethod
    def of(cls, table: Table) -> "Weights":
        return cls(**dict(zip(table["names"].tolist(), table["values"].tolist(), strict=True)))

    def table(self) -> Table:
        return {
            "names": np.array(list(vars(self))),
            "values": np.array(list(vars(self).values()), float),
        }

    def without(self, *parts: str) -> "Weights":
        return replace(self, **{name: 0 for part in parts for name in _TERMS.get(part, ())})


_TERMS = {
    "quality": ("flaws", "dangling", "dangling_in_count", "marked"),
    "redundancy": ("redundancy",),
    "swaps": ("swap_rounds",),
    "cut": ("cut",),
}
#: For text like the training corpus.
SPECIFIC = Weights(
    content_word=0.2,
    pair=1.3,
    repeated_pair=0.2,
    near_copy=100,
    break_even=0.55,
    break_even_to_fill=0.3,
    break_even_with_pairs=1,
    break_even_added_in_count=0.13,
    flaws=0.25,
    dangling=1.4,
    dangling_in_count=3.0,
    dangling_opening=6.0,
    marked=3.0,
    early_in_source=3.0,
    lead=0.08,
    salience=0.2,
    cut=1,
    cut_with_pairs=1,
    redundancy=1,
    length_tolerance=0.2,
    pool_budgets=4,
    pool_sentences=10,
)
#: For text of any kind, which heeds the signs of importance that all kinds share.
GENERAL = replace(
    SPECIFIC,
    least_words_in_count=16,
    flaws=1.6,
    question=2.5,
    early=1.5,
    lead=0.45,
    opens_paragraph=1.0,
    salience=0,
    abstract=0.8,
    introduction=0.6,
    conclusion=0.45,
    result=1.0,
    length_tolerance=0.3,
)
#: For answering a query.
FOCUSED = replace(
    SPECIFIC,
    least_words_in_count=16,
    break_even_added_in_count=-0.45,
    flaws=1.0,
    marked=0,
    answer=0.2,
    follows_match=12,
    early_in_source=0,
    lead=0,
    salience=0,
    break_even_to_fill=0,
)


def flaws_of(texts: TextBatch) -> Array:
    """What a sentence loses for being a heading, a caption, a fragment or very short."""
    lengths, documents = texts.lengths, texts.documents

    def unusual(has: Array) -> Array:
        """Where most of the text is written that way, it is the style and not a flaw."""
        share = documents.total(has * lengths) / texts.n_words
        return has * np.maximum(0.0, 1 - 1.5 * share)[documents.of]

    unfinished = unusual(texts.worded(Wording.UNFINISHED))
    verbless = unusual(texts.sentences.total(has_kind(texts.codes, WordKind.MAYBE_VERB)) == 0)
    is_label = np.maximum(unfinished, verbless * 0.5) * (lengths <= _MAX_HEADING_WORDS)
    is_label += texts.worded(Wording.CAPTION)
    is_fragment = unfinished + unusual(texts.worded(Wording.BROKEN))
    return (
        0.2
        + np.maximum(0, _MIN_WORDS - lengths) * 0.5
        + is_fragment * _FRAGMENT_COST * (1 + 0.04 * lengths)
        + is_label * (1 + 0.3 * lengths)
    )


def dependence_of(prediction: BatchPrediction) -> Array:
    """How far a sentence needs the one before it: 1 after a pronoun, half after a connective."""
    texts, candidates = prediction.texts, prediction.budgets.candidates
    dependence = texts.worded(Wording.REFERS_BACK) + 0.5 * texts.worded(Wording.CONTINUES)
    dependence[candidates[run_openings(texts.documents.of[candidates])]] = 0
    return dependence


def signs_of(
    prediction: BatchPrediction, weights: Weights, flaws: Array, is_merged: bool
) -> dict[str, Array]:
    """What each sentence gains from signs that it matters, under the words that explain each."""
    texts, context, documents = prediction.texts, prediction.context, prediction.texts.documents
    prose_before = documents.total_before(texts.lengths * ~texts.worded(Wording.UNFINISHED))
    length, n_words = context.length[documents.of], texts.n_words[documents.of]
    brevity = np.minimum(1, _SHORT_SUMMARY_WORDS / length)  # a long summary heeds some signs less
    is_sound = flaws < _FRAGMENT_COST  # a caption in the lead is still a caption
    words = texts.lengths * is_sound
    framing = words * np.minimum(1, _ABSTRACT_WORDS / length)
    # The words that recur tell a lead from an anecdote. They are scaled to the number of all words.
    topical = texts.sentences.total((texts.is_content & (texts.words.count > 1))[texts.words.unit])
    topical = topical * is_sound * n_words / np.maximum(documents.total(topical), 1)[documents.of]
    if is_merged:  # the other sources tell that, and a source may be one sentence long
        topical = words
    in_lead = 1 / (1 + (prose_before / length) ** 4) / (1 + (n_words / _ARTICLE_WORDS) ** 2)
    opens_section = np.exp(-context.sections.total_before(texts.lengths) / _INTRODUCTION_WORDS)
    return {
        EARLY: (
            (weights.early + weights.early_in_source * is_merged) / (1 + prose_before / 15)
            + weights.lead * topical * in_lead
        ),
        "It opens a paragraph.": (
            weights.opens_paragraph * brevity * (context.position["opens_paragraph"] - 0.5)
        ),
        "Its place and wording are typical of sentences that summaries draw on.": (
            weights.salience * brevity * documents.standardised(prediction.salience)
        ),
        "It is in the document's own abstract or summary.": (
            weights.abstract * words * texts.stands(Structure.ABSTRACT)
        ),
        "It is early in the introduction.": (
            weights.introduction * framing * texts.stands(Structure.INTRODUCTION) * opens_section
        ),
        "It is in the conclusion.": weights.conclusion
        * framing
        * texts.stands(Structure.CONCLUSION),
        "It carries on from a sentence that matches the query.": (
            weights.follows_match * _follows_match(prediction)
        ),
        "It gives a figure for a result or a change.": (
            weights.result * is_sound * states_result(texts)
        ),
    }


def mark_bonus(prediction: BatchPrediction, weights: Weights) -> Array:
    """What a sentence gains if people would mark it as important, or as the answer."""
    if "marks" not in prediction.parts or not (weights.marked or weights.answer):
        return np.zeros(prediction.texts.n_sentences)
    chances = prediction.mark_chances
    return (
        weights.marked * (chances - 0.5) + weights.answer * prediction.texts.lengths * chances**0.5
    )


def _follows_match(prediction: BatchPrediction) -> Array:
    """What matches a query may be the question, or only name what the next sentence tells of.

    Such a next sentence gets its predecessor's share of all the document's matches.
    """
    texts, documents = prediction.texts, prediction.texts.documents
    if not prediction.relevance:
        return np.zeros(texts.n_sentences)
    match = prediction.relevance.relative["sentence"] ** 3
    share = documents.neighbour(match / (documents.total(match) + 1e-9)[documents.of], -1)
    is_reply = documents.neighbour(texts.worded(Wording.QUESTION), -1)
    return share * (is_reply | texts.worded(Wording.REFERS_BACK))
