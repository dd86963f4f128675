"""Stepwise selection of Dlikman and Last's features."""


rule select_features:
    input:
        unpack(
            lambda wildcards: plan.tables_of(
                wildcards.corpus, stepwise_recipe(wildcards).ranker().tables
            )
        ),
    output:
        selection="<results>/aic/{corpus}.json",
    log:
        "<logs>/select_features/{corpus}.log",
    benchmark:
        "<benchmarks>/select_features/{corpus}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "select_features",
            lambda wildcards: {
                "features": stepwise_recipe(wildcards).features,
                "task": asdict(stepwise_recipe(wildcards).task),
            },
            lambda wildcards: modules_of(stepwise_recipe(wildcards)),
        ),
    resources:
        mem_mb=scaled(400, 60),
        runtime=scaled(5, 0.1),
    shell:
        RUN


rule tabulate_aic:
    input:
        **reporting.experiment_files("selections"),
        scores=reporting.scores(reporting.aic_cells()),
    output:
        tables=reporting.tables("aic", "aic_coefficients", "aic_scores"),
    log:
        "<logs>/tabulate_aic.log",
    benchmark:
        "<benchmarks>/tabulate_aic.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "tabulate_aic",
            lambda wildcards: {
                "run": reporting.run(reporting.aic_cells()),
                "experiments": reporting.experiments("selections"),
                "paper": papers.published.dlikman.model_dump(),
            },
        ),
    resources:
        mem_mb=scaled(400, 5),
        runtime=scaled(5, 0.05),
    shell:
        RUN
