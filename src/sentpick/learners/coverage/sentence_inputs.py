"""The inputs of the networks that judge sentences. All are of the order of 1, in any language."""

import numpy as np

from sentpick.core.arrays import Array
from sentpick.features.units.structure import Structure
from sentpick.features.units.wording import Wording
from sentpick.features.units.words import WordKind
from sentpick.learners.coverage.context import Context
from sentpick.learners.coverage.network import Columns
from sentpick.learners.coverage.texts import TextBatch, has_kind

_RESULT_WINDOW = 4  # words between a number and the change or comparison that it measures


def sentence_inputs(context: Context) -> Columns:
    """All but the cues, which are learned to explain what these leave unexplained."""
    texts, of = context.texts, context.texts.documents.of
    return {
        **context.position,
        **_content(context),
        **_wording(texts),
        **_structure(context),
        **{name: values[of] for name, values in context.budget.items()},
    }


def cue_inputs(context: Context, name: str, word_cues: Array, pair_cues: Array) -> Columns:
    return _with_neighbours(context.texts, name, context.cue_scores(word_cues, pair_cues) * 2)


def mark_inputs(context: Context, salience: Array, precision: Array, in_lead: Array) -> Columns:
    """What the mark network has beside the sentence network's inputs."""
    documents, lengths = context.texts.documents, context.texts.lengths
    typical = np.minimum(context.length, documents.mean(lengths))[documents.of]
    inputs = {
        **cue_inputs(context, "mark_cue", context.words.mark_cue, context.pairs.mark_cue),
        "salience": documents.standardised(salience),
        "precision": documents.standardised(precision),
        "in_lead": in_lead,
    }
    # Derived labels rank by Penalized Precision, which needs the shortest reference sentence.
    for name, factor in {"short": 0.4, "medium": 0.8, "long": 1.2}.items():
        penalty = np.exp(np.minimum(0, 1 - factor * typical / np.maximum(lengths, 1)))
        inputs[f"penalized_precision_{name}"] = documents.standardised(precision * penalty)
    return inputs


def states_result(texts: TextBatch) -> Array:
    """Mark the sentences with a number close to a word of change or comparison."""
    changes = np.flatnonzero(has_kind(texts.codes, WordKind.CHANGE))[:, None]
    near = (changes + np.arange(-_RESULT_WINDOW, _RESULT_WINDOW + 1)).clip(0, len(texts.codes) - 1)
    is_beside = texts.sentence[near] == texts.sentence[changes]
    marks = np.zeros(texts.n_sentences, bool)
    marks[texts.sentence[near[is_beside & has_kind(texts.codes[near], WordKind.NUMBER)]]] = True
    return marks


def _content(context: Context) -> Columns:
    texts, words, pairs = context.texts, context.texts.words, context.texts.pairs
    total, standardised = texts.sentences.total, texts.documents.standardised
    lengths, unit, once = texts.lengths, words.unit, words.repeat == 0
    first_sentence, root_length = texts.sentence[words.first], np.sqrt(lengths + 2.0)

    def introduced(values: Array) -> Array:
        return np.bincount(first_sentence, values, texts.n_sentences)

    def distinct(values: Array) -> Array:
        return total(values[unit] * once)

    is_content = texts.is_content[unit]
    content, topic = total(is_content), distinct(context.topicality)
    is_repeated = pairs.count[pairs.unit] > 1
    is_phrase = is_repeated & is_content[texts.pair_places] & is_content[texts.pair_places + 1]
    is_first_pair = pairs.first[pairs.unit] == np.arange(len(pairs.unit))
    in_opening = context.position["near_start"][first_sentence] * context.rarity * (words.count > 1)

    def pair_share(marks: Array) -> Array:
        return np.bincount(pairs.sentence, marks, texts.n_sentences) / (lengths + 1)

    return {
        "log_length": np.log1p(lengths) - 3,
        "relative_length": standardised(np.sqrt(lengths)),
        "content_share": content / (lengths + 1) * 2,
        **_with_neighbours(texts, "centrality", standardised(topic / root_length)),
        "topic_density": standardised(topic / (content + 2)),
        "introduces_topic": standardised(introduced(context.topicality) / (content + 2)),
        "new_content_share": introduced(texts.is_content) / (content + 1),
        "rarity": standardised(total(context.rarity[unit]) / (content + 1)),
        "repeated_pairs": pair_share(is_repeated) * 2,
        "repeated_phrases": pair_share(is_phrase) * 6,
        "introduces_pairs": pair_share(is_repeated & is_first_pair) * 3,
        "title_overlap": distinct(texts.in_title * context.rarity) / root_length * 3,
        "opening_overlap": distinct(in_opening) / root_length * 2,
        "mean_lift": total(context.words.log_lift[unit]) / (lengths + 2) * 4,
        "numbers": total(has_kind(texts.codes, WordKind.NUMBER)) / (lengths + 1) * 4,
        "names": total(has_kind(texts.codes, WordKind.NAME)) / (lengths + 1) * 2,
        "states_result": states_result(texts),
    }


def _wording(texts: TextBatch) -> Columns:
    inputs = {name.lower(): texts.worded(flag) for name, flag in Wording.__members__.items()}
    neighbour = texts.documents.neighbour
    return inputs | {
        "previous_unfinished": neighbour(inputs["unfinished"], -1),
        "next_quoted": neighbour(inputs["quoted"], 1),
        "next_refers_back": neighbour(inputs["refers_back"], 1),
    }


def _structure(context: Context) -> Columns:
    texts, sections = context.texts, context.sections
    heading_words = texts.words.among(
        texts.heading_codes, texts.documents.of[texts.heading_sentence]
    )
    in_headings = texts.sentences.total((heading_words * context.rarity)[texts.words.unit])
    has_sections = sections.sizes[sections.of] < texts.documents.sizes[texts.documents.of]
    before, size = sections.total_before(texts.lengths), sections.total(texts.lengths)[sections.of]
    turns = context.runs(texts.stands(Structure.OPENS_TURN))
    return {
        **{name.lower(): texts.stands(flag) for name, flag in Structure.__members__.items()},
        "log_index": np.log1p(texts.documents.ranks) / 2 - 1,
        "near_section_start": has_sections / (1 + before / 30),
        "near_section_end": has_sections / (1 + (size - before - texts.lengths) / 30),
        "heading_overlap": in_headings / np.sqrt(texts.lengths + 2.0) * 3,
        "log_turn_length": np.log1p(turns.total(texts.lengths))[turns.of]
        * texts.stands(Structure.SPOKEN)
        / 3,
    }


def _with_neighbours(texts: TextBatch, name: str, values: Array) -> Columns:
    neighbour = texts.documents.neighbour
    return {
        name: values,
        f"previous_{name}": neighbour(values, -1),
        f"next_{name}": neighbour(values, 1),
    }
