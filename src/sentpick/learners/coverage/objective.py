"""The terms of the objective that are a sentence's own, whatever its words add."""

from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array
from sentpick.features.units.structure import Structure
from sentpick.features.units.wording import Wording
from sentpick.features.units.words import WordKind
from sentpick.learners.coverage.budgets import BudgetBatch
from sentpick.learners.coverage.groups import run_openings
from sentpick.learners.coverage.prediction import BatchPrediction
from sentpick.learners.coverage.sentence_inputs import states_result
from sentpick.learners.coverage.texts import TextBatch, has_kind
from sentpick.learners.coverage.weights import Weights

_MIN_WORDS, _MAX_HEADING_WORDS = 5, 10
EARLY = "It comes early in the document."
_FRAGMENT_COST = 1.5
_SHORT_SUMMARY_WORDS = 60
_INTRODUCTION_WORDS = 250
_ABSTRACT_WORDS = 110  # a longer summary has room for more than a paper's opening and close
_ARTICLE_WORDS = 700  # longer texts seldom put their gist first, as news does


class OwnTerms(NamedTuple):
    """What each sentence gains or loses whatever its words add: `flaws` are net of the `signs`."""

    signs: dict[str, Array]
    flaws: Array
    marked: Array
    dangling: Array


def own_terms(
    prediction: BatchPrediction, budgets: BudgetBatch, weights: Weights, is_merged: bool
) -> OwnTerms:
    flaws = flaws_of(prediction.texts)
    signs = signs_of(prediction, weights, flaws, is_merged)
    cost_of_dangling = np.where(budgets.is_count, weights.dangling_in_count, weights.dangling)
    return OwnTerms(
        signs,
        weights.flaws * flaws
        + weights.question * prediction.texts.worded(Wording.QUESTION)
        - sum(signs.values()),
        mark_bonus(prediction, weights),
        dependence_of(prediction) * cost_of_dangling[budgets.summaries.of],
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
    in_lead *= ~texts.stands(Structure.SPOKEN)  # people do not speak their gist first
    has_opening = (documents.sizes > 1)[documents.of] | (not is_merged)
    early = (weights.early + weights.early_in_source * is_merged) / (1 + prose_before / 15)
    # What matches a query may be the question, or only name what the next sentence tells of.
    carries_on = documents.neighbour(texts.worded(Wording.QUESTION), -1)
    carries_on |= texts.worded(Wording.REFERS_BACK)
    match = _match_share(prediction)
    return {
        EARLY: early * has_opening + weights.lead * topical * in_lead,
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
        "It is in the conclusion.": (
            weights.conclusion * framing * texts.stands(Structure.CONCLUSION)
        ),
        "It is among the best matches for the query.": weights.match * match,
        "It carries on from a sentence that matches the query.": (
            weights.follows_match * documents.neighbour(match, -1) * carries_on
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


def _match_share(prediction: BatchPrediction) -> Array:
    """Each sentence's share of its document's matches to the query, which favours the best."""
    if not prediction.relevance:
        return np.zeros(prediction.texts.n_sentences)
    match, documents = prediction.relevance.relative["sentence"] ** 3, prediction.texts.documents
    return match / (documents.total(match) + 1e-9)[documents.of]
