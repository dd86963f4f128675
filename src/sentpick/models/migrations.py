"""Brings the contents of a model file up to the present format version, with the same scores."""

from typing import Any

import numpy as np

from sentpick.core.arrays import Table

# Version 1 knew the inputs of the coverage method's networks by their places.
_PRIORS = "known document_frequency evidence log_lift hit_rate log_copy_lift"
_SLOTS = "first_copy log_copy copy_share expected_over_copy expected_z"
_SENTENCES = """relative_position within_first_budget near_start within_last_budget opens_paragraph
    closes_paragraph early_paragraph log_length relative_length content_share centrality
    previous_centrality next_centrality topic_density introduces_topic new_content_share rarity
    repeated_pairs title_overlap numbers names unfinished question quoted aside refers_back
    continues caption broken previous_unfinished log_budget_share cue previous_cue next_cue"""
_INPUTS = {
    "sentences": _SENTENCES,
    "words": f"""log_count used_once count_below_top repeats_in_sentence stop number name predicate
        short long maybe_verb name_share opens_sentence in_title has_title {_PRIORS} cue topic_lift
        topicality first_relative_position first_within_first_budget first_near_start
        first_early_paragraph last_within_last_budget spread mean_position early_count late_count
        opens_paragraph best_salience mean_salience first_salience salient_count cohesion
        neighbour_topicality pair_lift place_in_sentence quoted_share in_unfinished
        log_budget_share log_budget {_SLOTS} lifted_over_copy usual_over_copy""",
    "pairs": f"""log_count left_logit right_logit least_logit left_cohesion right_cohesion
        left_content right_content both_names both_in_title {_PRIORS} best_salience
        within_first_budget log_budget_share {_SLOTS}""",
    "marks": f"""{_SENTENCES} mark_cue previous_mark_cue next_mark_cue salience precision in_lead
        penalized_precision_short penalized_precision_medium penalized_precision_long""",
}
# It had the weights of its objective in its code.
_WEIGHTS = {
    "content_word": 0.2, "pair": 0.3, "repeated_pair": 0.2, "break_even": 0.45,
    "break_even_to_fill": 0.3, "flaws": 1, "dangling": 0.4, "dangling_in_count": 2,
    "dangling_opening": 3, "marked": 3, "cut": 1, "redundancy": 1, "swap_rounds": 4,
    "pool_budgets": 6, "pool_sentences": 24, "count_headings": 1, "near_copy": 10,
}  # fmt: skip
_GENERAL_WEIGHTS = {"early": 1, "opens_paragraph": 0.5, "salience": 0.2}
_WEIGHTS_OF_PART = {
    "quality": ("flaws", "dangling", "dangling_in_count", "marked"),
    "redundancy": ("redundancy",),
    "swaps": ("swap_rounds",),
    "cut": ("cut",),
}


def migrate(header: dict[str, Any], arrays: Table) -> tuple[dict[str, Any], Table]:
    """The recipe and the arrays that the file would have today."""
    recipe = header["recipe"]
    if header["format_version"] == 1:
        recipe = recipe | {"analysis_version": 1}
        if recipe["method"] == "coverage":
            arrays = _coverage_from_1(recipe["settings"], arrays)
    return recipe, arrays


def _coverage_from_1(settings: dict[str, Any], arrays: Table) -> Table:
    without = settings.get("without", ())
    weights = _WEIGHTS | (_GENERAL_WEIGHTS if settings.get("general") else {})
    weights |= {name: 0 for part in without for name in _WEIGHTS_OF_PART.get(part, ())}
    arrays = arrays | {
        "weights/names": np.array(list(weights)),
        "weights/values": np.array(list(weights.values()), float),
    }
    for network, names in _INPUTS.items():
        if f"{network}/inner" in arrays:
            arrays[f"{network}/inputs"] = np.array(names.split())
    if not arrays.get("marks/decide"):
        arrays.pop("marks/decide", None)
    unused = {"sentences" if part == "salience" else part for part in without} - {"lexicon"}
    return {f"summary/{k}": v for k, v in arrays.items() if k.partition("/")[0] not in unused}
