"""Per-document scores → tables, verdicts, figures and the report."""

from importlib import metadata

from sentpick.workflow.report.provenance import public_settings

VERSION = metadata.version("sentpick")
PUBLIC_CONFIG = public_settings(plan.config.model_dump(mode="json", exclude={"shards"}))
MAIN_CELLS = plan.cells_of("main")
TABULATED_CELLS = plan.cells_of("main", "ablation", "baseline", "transfer")
REPORTED_AIC_CELLS = reporting.aic_cells() if reporting.shows_aic else []
SAMPLED_CORPORA = list(filter(reporting.sample_cells, plan.corpora))
JUDGED = reporting.shown("selections", "accuracies", "weights", "positions")
DRAWN = reporting.shown("selections", "accuracies")
REPORTED = reporting.shown("selections", "accuracies", "weights")


rule tabulate_scores:
    input:
        scores=reporting.scores(MAIN_CELLS),
    output:
        table="<results>/tables/scores.tsv",
    log:
        "<logs>/tabulate_scores.log",
    benchmark:
        "<benchmarks>/tabulate_scores.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "tabulate_scores",
            lambda wildcards: {
                "run": reporting.run(MAIN_CELLS),
                "version": VERSION,
            },
        ),
    resources:
        mem_mb=scaled(400, 20),
        runtime=scaled(5, 0.05),
    shell:
        RUN


rule count_sentences:
    input:
        unpack(lambda wildcards: plan.tables_of(wildcards.corpus, [])),
    output:
        sizes="<results>/report/sizes/{corpus}.json",
    log:
        "<logs>/count_sentences/{corpus}.log",
    benchmark:
        "<benchmarks>/count_sentences/{corpus}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("count_sentences", lambda wildcards: {"tasks": reporting.tasks(wildcards.corpus)}),
    resources:
        mem_mb=scaled(400, 5),
        runtime=scaled(5, 0.05),
    shell:
        RUN


rule tabulate_studies:
    input:
        scores=reporting.scores(TABULATED_CELLS),
        sizes=[f"<results>/report/sizes/{corpus}.json" for corpus in reporting.genre_corpora],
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
        **job(
            "tabulate_studies",
            lambda wildcards: {
                "run": reporting.run(TABULATED_CELLS),
                "sized": reporting.genre_corpora,
                "published": papers.published.model_dump(),
            },
        ),
    resources:
        mem_mb=scaled(500, 20),
        runtime=scaled(5, 0.05),
    shell:
        RUN


rule judge_claims:
    input:
        **reporting.experiment_files(*JUDGED),
        scores=reporting.scores(MAIN_CELLS),
    output:
        table="<results>/tables/claims.tsv",
    log:
        "<logs>/judge_claims.log",
    benchmark:
        "<benchmarks>/judge_claims.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "judge_claims",
            lambda wildcards: {
                "run": reporting.run(MAIN_CELLS),
                "experiments": reporting.experiments(*JUDGED),
                "papers": papers.model_dump(),
            },
        ),
    resources:
        mem_mb=scaled(500, 20),
        runtime=scaled(5, 0.05),
    shell:
        RUN


rule draw_figures:
    input:
        **reporting.experiment_files(*DRAWN),
        table=rules.tabulate_scores.output.table,
        tests=[path for path in reporting.study_tables() if path.endswith("dlikman_tests.tsv")],
    output:
        figures=reporting.figures(),
    log:
        "<logs>/draw_figures.log",
    benchmark:
        "<benchmarks>/draw_figures.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "draw_figures",
            lambda wildcards: {
                "run": reporting.run(),
                "experiments": reporting.experiments(*DRAWN),
                "best": papers.published.dlikman.best,
            },
        ),
    resources:
        mem_mb=scaled(400, 5),
        runtime=scaled(5, 0.05),
    shell:
        RUN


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


rule write_report:
    input:
        **reporting.experiment_files(*REPORTED),
        scores=reporting.scores(REPORTED_AIC_CELLS),
        table=rules.tabulate_scores.output.table,
        claims=rules.judge_claims.output.table,
        panels=rules.tabulate_studies.output.panels,
        figures=reporting.figures(),
        samples=[f"<results>/report/samples/{corpus}.json" for corpus in SAMPLED_CORPORA],
    output:
        report="<results>/report.html",
    log:
        "<logs>/write_report.log",
    benchmark:
        "<benchmarks>/write_report.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "write_report",
            lambda wildcards: {
                "run": reporting.run(REPORTED_AIC_CELLS),
                "experiments": reporting.experiments(*REPORTED),
                "sampled": SAMPLED_CORPORA,
                "papers": papers.model_dump(),
                "config": PUBLIC_CONFIG,
                "version": VERSION,
            },
        ),
    resources:
        mem_mb=scaled(400, 5),
        runtime=scaled(5, 0.05),
    shell:
        RUN
