"""The inputs of the networks that judge words and word pairs, a value for each distinct one."""

import numpy as np

from sentpick.core.arrays import Array
from sentpick.features.units.structure import Structure
from sentpick.features.units.wording import Wording
from sentpick.features.units.words import WordKind
from sentpick.learners.coverage.context import Context
from sentpick.learners.coverage.lexicon import Entries
from sentpick.learners.coverage.network import Columns
from sentpick.learners.coverage.texts import has_kind


def word_inputs(context: Context, salience: Array) -> Columns:
    """`salience` is the sentence network's score of each sentence."""
    texts, words = context.texts, context.texts.words
    has_title = np.array([len(table["title"]) > 0 for table in texts.tables])
    of_document = {**context.budget, "has_title": has_title}
    return {
        **_word_frequency(context),
        **_word_position(context),
        **_word_salience(context, salience),
        **_word_neighbours(context),
        **context.words.priors(context.n_documents),
        **{n.lower(): has_kind(texts.unit_codes, kind) for n, kind in WordKind.__members__.items()},
        **{name: values[words.document] for name, values in of_document.items()},
        "cue": context.words.cue,
        "topic_lift": context.topic_lift * 2,
        "in_title": texts.in_title,
        "in_heading": words.among(texts.heading_codes, texts.documents.of[texts.heading_sentence]),
        "quoted_share": words.mean(texts.worded(Wording.QUOTED)[texts.sentence]),
        "in_unfinished": words.total(texts.worded(Wording.UNFINISHED)[texts.sentence]) > 0,
        "in_conclusion": words.total(texts.stands(Structure.CONCLUSION)[texts.sentence]) > 0,
    }


def word_forecasts(context: Context) -> dict[str, Array]:
    """Two guesses at each word's count in a reference, from its count here and elsewhere."""
    entries, words = context.words, context.texts.words
    by_chance = words.count * context.share[words.document]
    references = entries.reference_words / context.length[words.document] + 1
    return {
        "lifted_over_copy": by_chance * entries.copy_lift,
        "usual_over_copy": (entries.copies + by_chance) / references,
    }


def pair_inputs(
    context: Context, salience: Array, word_logits: Array, precision: Array, wanted: Array
) -> Columns:
    """For the `wanted` pairs. `word_logits` are of each word's being in a reference at all."""
    texts, words, pairs = context.texts, context.texts.words, context.texts.pairs
    place, count = texts.pair_places[pairs.first[wanted]], pairs.count[wanted]
    left, right, sentence = words.unit[place], words.unit[place + 1], texts.sentence[place]
    entries = Entries(*(column[wanted] for column in context.pairs))
    standardised, neighbour = texts.documents.standardised, texts.sentences.neighbour

    # A pair is likelier inside a stretch of likely words, or of pairs that recur.
    likely = (word_logits[words.unit] + 2) * texts.is_content[words.unit]
    before = neighbour(likely, -1) + neighbour(likely, -2)
    after = neighbour(likely, 1) + neighbour(likely, 2)
    recurs, lift = np.zeros((2, len(likely)))
    recurs[texts.pair_places] = np.log(pairs.count)[pairs.unit]
    lift[texts.pair_places] = context.pairs.log_lift[pairs.unit]
    return {
        "log_count": np.log(count),
        "left_logit": word_logits[left] / 2,
        "right_logit": word_logits[right] / 2,
        "least_logit": np.minimum(word_logits[left], word_logits[right]) / 2,
        "left_cohesion": np.log(count / words.count[left]) / 2,
        "right_cohesion": np.log(count / words.count[right]) / 2,
        "left_content": texts.is_content[left],
        "right_content": texts.is_content[right],
        "left_rarity": context.rarity[left],
        "right_rarity": context.rarity[right],
        "left_name": has_kind(texts.codes[place], WordKind.NAME),
        "right_name": has_kind(texts.codes[place + 1], WordKind.NAME),
        "both_names": has_kind(texts.codes[place] & texts.codes[place + 1], WordKind.NAME),
        "has_number": has_kind(texts.codes[place] | texts.codes[place + 1], WordKind.NUMBER),
        "both_in_title": texts.in_title[left] & texts.in_title[right],
        **entries.priors(context.n_documents),
        "best_salience": pairs.best(standardised(salience)[pairs.sentence])[wanted],
        "total_salience": np.log(pairs.total((salience**2)[pairs.sentence])[wanted] + 0.01) / 2 + 1,
        "precision": standardised(precision)[sentence],
        "within_first_budget": context.position["within_first_budget"][sentence],
        "near_start": context.position["near_start"][sentence],
        "place_in_sentence": (place - texts.sentences.starts[sentence]) / texts.lengths[sentence],
        "likely_before": before[place] / 3,
        "likely_after": after[place + 1] / 3,
        "recurs_before": recurs[place - 1],
        "recurs_after": recurs[place + 1],
        "lift_around": lift[place - 1] + lift[place + 1],
        **{name: values[pairs.document[wanted]] for name, values in context.budget.items()},
    }


def _word_frequency(context: Context) -> Columns:
    texts, words = context.texts, context.texts.words
    top = np.ones(texts.documents.count, int)
    np.maximum.at(top, words.document, words.count * texts.is_content)
    is_inside = texts.sentences.ranks > 0
    inside = words.total(is_inside)
    return {
        "log_count": np.log(words.count),
        "used_once": words.count == 1,
        "count_below_top": np.log(words.count / top[words.document]) / 2 * texts.is_content,
        "repeats_in_sentence": words.mean(words.repeat > 0),
        "topicality": context.topicality,
        "name_share": words.total(has_kind(texts.codes, WordKind.NAME) & is_inside)
        / (inside + 0.5),
        "opens_sentence": 1 - inside / words.count,
    }


def _word_position(context: Context) -> Columns:
    texts, words, position = context.texts, context.texts.words, context.position
    sentence, last = texts.sentence, words.order[words.starts + words.count - 1]
    first = sentence[words.first]
    at_first = ("relative_position", "within_first_budget", "near_start", "early_paragraph")
    return {
        **{f"first_{name}": position[name][first] for name in at_first},
        "last_within_last_budget": position["within_last_budget"][sentence[last]],
        "spread": (last - words.first) / texts.n_words[words.document],
        "mean_position": words.mean(position["relative_position"][sentence]),
        "early_count": np.log1p(words.total(position["within_first_budget"][sentence])),
        "late_count": np.log1p(words.total(position["within_last_budget"][sentence])),
        "opens_paragraph": words.mean(position["opens_paragraph"][sentence]),
        "place_in_sentence": words.mean(texts.sentences.ranks / texts.lengths[sentence]),
    }


def _word_salience(context: Context, salience: Array) -> Columns:
    texts, words = context.texts, context.texts.words
    relative = texts.documents.standardised(salience)
    weights = np.exp(relative.clip(max=3))
    scale = context.share * texts.n_words / (texts.documents.total(weights * texts.lengths) + 1e-9)
    relative = relative[texts.sentence]
    return {
        "best_salience": words.best(relative),
        "mean_salience": words.mean(relative),
        "first_salience": relative[words.first],
        "salient_count": np.log(words.total(weights[texts.sentence]) * scale[words.document]) / 2,
        "total_salience": np.log(words.total((salience**2)[texts.sentence]) + 0.01) / 2 + 1,
    }


def _word_neighbours(context: Context) -> Columns:
    """How strongly a word is bound to its neighbours, and how topical and often kept they are."""
    texts, words, pairs = context.texts, context.texts.words, context.texts.pairs
    places, content = texts.pair_places, texts.is_content[words.unit]
    cohesion, lift = np.zeros((2, len(content) + 1))
    cohesion[places + 1] = np.log(pairs.count)[pairs.unit] * (content[places] & content[places + 1])
    lift[places + 1] = context.pairs.log_lift[pairs.unit]
    neighbour, topical = texts.sentences.neighbour, context.topicality[words.unit]
    return {
        "cohesion": words.best(np.maximum(cohesion[:-1], cohesion[1:])),
        "neighbour_topicality": words.mean(neighbour(topical, -1) + neighbour(topical, 1)),
        "nearby_topicality": words.mean(neighbour(topical, -2) + neighbour(topical, 2)),
        "pair_lift": words.mean(lift[:-1] + lift[1:]),
    }
