"""Hirao's genre experiment, and the effective features of each genre."""

from sentpick.workflow.plan import slug


def genre_recipe(wildcards):
    tasks = {slug(rate): task for rate, task in plan.tasks(wildcards.corpus).items()}
    return plan.recipe(wildcards.corpus, "svm", plan.config.hirao.features, tasks[wildcards.rate])


def genre_settings(wildcards):
    return {"recipe": asdict(genre_recipe(wildcards)), **plan.config.genre.model_dump()}


rule cross_genres:
    input:
        unpack(
            lambda wildcards: plan.tables_of(
                wildcards.corpus, genre_recipe(wildcards).ranker().tables
            )
        ),
    output:
        accuracies=ROOT + "/genre/{corpus}/{rate}/accuracies.tsv",
        weights=ROOT + "/genre/{corpus}/{rate}/weights.tsv",
    log:
        ROOT + "/logs/cross_genres/{corpus}/{rate}.log",
    benchmark:
        ROOT + "/benchmarks/cross_genres/{corpus}/{rate}.tsv"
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
