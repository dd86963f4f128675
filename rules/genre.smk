"""Hirao's genre experiment, and the effective features of each genre."""


rule cross_genres:
    input:
        unpack(
            lambda wildcards: plan.tables_of(
                wildcards.corpus, genre_recipe(wildcards).ranker().tables
            )
        ),
    output:
        accuracies="<results>/genre/{corpus}/{rate}/accuracies.tsv",
        weights="<results>/genre/{corpus}/{rate}/weights.tsv",
    log:
        "<logs>/cross_genres/{corpus}/{rate}.log",
    benchmark:
        "<benchmarks>/cross_genres/{corpus}/{rate}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "cross_genres",
            genre_settings,
            lambda wildcards: modules_of(genre_recipe(wildcards)),
        ),
    resources:
        mem_mb=scaled(1000, 60),
        runtime=scaled(10, 1),
    shell:
        RUN


rule rank_by_position:
    input:
        unpack(lambda wildcards: plan.tables_of(wildcards.corpus, ["hirao"])),
    output:
        accuracies="<results>/genre/{corpus}/position.tsv",
    log:
        "<logs>/rank_by_position/{corpus}.log",
    benchmark:
        "<benchmarks>/rank_by_position/{corpus}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "rank_by_position",
            lambda wildcards: {
                "tasks": reporting.tasks(wildcards.corpus),
                "size": plan.config.genre.n_train + plan.config.genre.n_test,
            },
        ),
    resources:
        mem_mb=scaled(300, 40),
        runtime=scaled(5, 0.05),
    shell:
        RUN


rule tabulate_genres:
    input:
        **reporting.experiment_files("accuracies", "weights"),
    output:
        tables=reporting.tables("genre", "effective_features", "hirao_table3", "hirao_table4"),
    log:
        "<logs>/tabulate_genres.log",
    benchmark:
        "<benchmarks>/tabulate_genres.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "tabulate_genres",
            lambda wildcards: {
                "run": reporting.run(),
                "experiments": reporting.experiments("accuracies", "weights"),
                "paper": papers.published.hirao.model_dump(),
            },
        ),
    resources:
        mem_mb=scaled(400, 5),
        runtime=scaled(5, 0.05),
    shell:
        RUN
