"""The tables of scores and experiments, by the name of its files."""

from sentpick.workflow.report import aic, dlikman, genres, hirao, margins, results

TABLES = {
    "scores": results.score_table,
    "best": margins.best_table,
    "accuracy": hirao.accuracy_table,
    "hirao_table1": hirao.size_table,
    "hirao_table2": hirao.paper_table,
    "hirao_tukey": hirao.tukey_table,
    **dict.fromkeys(["genre", "hirao_table3"], genres.genre_table),
    **dict.fromkeys(["effective_features", "hirao_table4"], genres.feature_table),
    "rouge": dlikman.rouge_table,
    "dlikman_table2": dlikman.paper_table,
    "dlikman_grid": dlikman.grid_table,
    "dlikman_tests": dlikman.paired_table,
    "whole_sentences": dlikman.whole_sentence_table,
    "aic": aic.path_table,
    "aic_coefficients": aic.coefficient_table,
    "aic_scores": aic.selected_score_table,
    "coverage": margins.coverage_table,
    "ablation": margins.ablation_table,
    "baselines": margins.baseline_table,
    "systems": margins.system_table,
    "transfer": margins.transfer_table,
    "marked": margins.marked_table,
    "queries": margins.query_table,
    "merging": margins.merging_table,
}
