"""Hirao's genre experiment, and the effective features of each genre."""

from sentpick.workflow.cells import slug
from sentpick.workflow.plan import modules_of

CROSSED = reporting.evidence(experiments=["accuracies", "weights"])


def genre_recipe(wildcards):
    tasks = {slug(rate): task for rate, task in plan.tasks(wildcards.corpus).items()}
    return plan.recipe(wildcards.corpus, "svm", plan.config.hirao.features, tasks[wildcards.rate])


def genre_settings(wildcards):
    return {"recipe": asdict(genre_recipe(wildcards)), **plan.config.genre.model_dump()}


rule cross_genres:
    input:
        unpack(lambda w: plan.training_tables_of(w.corpus, genre_recipe(w))),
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
        **job("cross_genres", genre_settings, lambda w: modules_of(genre_recipe(w))),
    resources:
        mem_mb=scaled(1000, 60),
        runtime=scaled(10, 1),
    shell:
        RUN


rule tabulate_genres:
    input:
        **CROSSED.files,
    output:
        tables=reporting.tables("genre", "effective_features", "hirao_table3", "hirao_table4"),
    log:
        "<logs>/tabulate_genres.log",
    benchmark:
        "<benchmarks>/tabulate_genres.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("tabulate", lambda wildcards: CROSSED.settings),
    resources:
        mem_mb=scaled(500, 20),
        runtime=scaled(5, 0.05),
    shell:
        RUN
