"""Per-document scores → tables, verdicts, figures and the report."""

from functools import cache

from sentpick.methods import FEATURE_SETS
from sentpick.workflow.report.run_details import public_settings
from sentpick.workflow.reporting import describe

PUBLIC_CONFIG = public_settings(
    plan.config.model_dump(mode="json", exclude={"shards": True, "feature_sets": set(FEATURE_SETS)})
)
SCORED = reporting.evidence([*reporting.main_cells, *plan.cells_of("system")])
TABULATED = reporting.evidence((c for c in plan.cells.values() if c.kind != "aic"), ["sizes"])
JUDGED = reporting.evidence(plan.cells_of("main"), reporting.shown)
DRAWN = reporting.evidence(experiments=reporting.shown)
REPORTED = reporting.evidence(reporting.aic_cells() if reporting.shows_aic else (), reporting.shown)
SAMPLED_CORPORA = list(filter(reporting.sample_cells, plan.corpora))
# Listing the variants takes a while, so only a run that wants them does it.
variant_evidence = cache(lambda: reporting.variants(sensitivity))


rule tabulate_scores:
    input:
        **SCORED.files,
    output:
        tables=["<results>/tables/scores.tsv"],
    log:
        "<logs>/tabulate_scores.log",
    benchmark:
        "<benchmarks>/tabulate_scores.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("tabulate", lambda wildcards: SCORED.settings),
    resources:
        mem_mb=scaled(500, 20),
        runtime=scaled(5, 0.05),
    shell:
        RUN


def size_settings(wildcards):
    corpus = wildcards.corpus
    return {"tasks": reporting.tasks(corpus), "whole": asdict(plan.summary_task(corpus))}


rule count_sentences:
    input:
        unpack(lambda wildcards: plan.tables_of(wildcards.corpus, [])),
    output:
        sizes="<results>/report/sizes/{corpus}.tsv",
    log:
        "<logs>/count_sentences/{corpus}.log",
    benchmark:
        "<benchmarks>/count_sentences/{corpus}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("count_sentences", size_settings),
    resources:
        mem_mb=scaled(400, 5),
        runtime=scaled(5, 0.05),
    shell:
        RUN


rule tabulate_studies:
    input:
        **TABULATED.files,
    output:
        tables=reporting.study_tables(),
        panels="<results>/report/tables.json",
    log:
        "<logs>/tabulate_studies.log",
    benchmark:
        "<benchmarks>/tabulate_studies.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("tabulate", lambda wildcards: TABULATED.settings),
    resources:
        mem_mb=scaled(500, 20),
        runtime=scaled(5, 0.05),
    shell:
        RUN


rule judge_claims:
    input:
        **JUDGED.files,
    output:
        tables=reporting.tables("claims"),
        forest="<results>/tables/forest.tsv",
    log:
        "<logs>/judge_claims.log",
    benchmark:
        "<benchmarks>/judge_claims.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("judge_claims", lambda wildcards: JUDGED.settings),
    resources:
        mem_mb=scaled(500, 20),
        runtime=scaled(5, 0.05),
    shell:
        RUN


rule judge_variants:
    input:
        unpack(lambda wildcards: variant_evidence().files),
    output:
        table="<results>/tables/sensitivity.tsv",
        agreement=reporting.tables("agreement"),
        figures=reporting.specification_curves(),
    log:
        "<logs>/judge_variants.log",
    benchmark:
        "<benchmarks>/judge_variants.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("judge_variants", lambda wildcards: variant_evidence().settings),
    resources:
        mem_mb=scaled(1000, 40),
        runtime=scaled(15, 0.2),
    shell:
        RUN


rule sensitivity:
    input:
        rules.judge_variants.output,


rule draw_figures:
    input:
        **DRAWN.files,
        tables=[
            rules.judge_claims.output.forest,
            *(path for path in reporting.study_tables() if path.endswith(".tsv")),
        ],
    output:
        figures=reporting.study_figures(),
        tiles="<results>/report/figures.json",
    log:
        "<logs>/draw_figures.log",
    benchmark:
        "<benchmarks>/draw_figures.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("draw_figures", lambda wildcards: DRAWN.settings),
    resources:
        mem_mb=scaled(500, 5),
        runtime=scaled(5, 0.05),
    shell:
        RUN


def sample_files(wildcards):
    cells = reporting.sample_cells(wildcards.corpus)
    return plan.tables_of(wildcards.corpus, []) | {
        "parsed": plan.parsed_of(wildcards.corpus),
        "predictions": list(map(plan.predictions_of, cells)),
        "scores": list(map(plan.scores_of, cells)),
    }


def sample_settings(wildcards):
    cells = reporting.sample_cells(wildcards.corpus)
    return {"cells": list(map(describe, cells)), "task": asdict(cells[0].recipe.task)}


rule pick_samples:
    input:
        unpack(sample_files),
    output:
        samples="<results>/report/samples/{corpus}.json",
    log:
        "<logs>/pick_samples/{corpus}.log",
    benchmark:
        "<benchmarks>/pick_samples/{corpus}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("pick_samples", sample_settings),
    resources:
        mem_mb=scaled(300, 10),
        runtime=scaled(5, 0.05),
    shell:
        RUN


def report_settings(wildcards):
    return REPORTED.settings | {"sampled": SAMPLED_CORPORA, "config": PUBLIC_CONFIG}


rule write_report:
    input:
        **REPORTED.files,
        table="<results>/tables/scores.tsv",
        claims="<results>/tables/claims.tsv",
        panels=rules.tabulate_studies.output.panels,
        tiles=rules.draw_figures.output.tiles,
        samples=[f"<results>/report/samples/{corpus}.json" for corpus in SAMPLED_CORPORA],
    output:
        report="<results>/report.html",
        headline="<results>/headline.txt",
    log:
        "<logs>/write_report.log",
    benchmark:
        "<benchmarks>/write_report.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("write_report", report_settings),
    resources:
        mem_mb=scaled(500, 5),
        runtime=scaled(5, 0.05),
    shell:
        RUN
