"""The tables of the default target, by the name of their files."""

from collections.abc import Mapping
from typing import Any

from sentpick.workflow.report import coverage, dlikman, hirao
from sentpick.workflow.report.papers import Published
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.table import Table


def study_tables(results: Results, sizes: Mapping[str, Any], papers: Published) -> dict[str, Table]:
    return {
        "hirao_table1": hirao.size_table(results, sizes, papers.hirao),
        "hirao_table2": hirao.accuracy_table(results, papers.hirao),
        "hirao_tukey": hirao.tukey_table(results, papers.hirao),
        "dlikman_table2": dlikman.paper_table(results, papers.dlikman),
        "dlikman_grid": dlikman.grid_table(results),
        "dlikman_tests": dlikman.paired_table(results, papers.dlikman),
        "coverage": coverage.margin_table(results),
        "ablation": coverage.ablation_table(results),
        "baselines": coverage.baseline_table(results),
        "transfer": coverage.transfer_table(results),
    }
