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


rule rank_by_position:
    input:
        unpack(lambda wildcards: plan.tables_of(wildcards.corpus, ["hirao"])),
    output:
        accuracies=ROOT + "/genre/{corpus}/position.tsv",
    log:
        ROOT + "/logs/rank_by_position/{corpus}.log",
    benchmark:
        ROOT + "/benchmarks/rank_by_position/{corpus}.tsv"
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
        ROOT + "/logs/tabulate_genres.log",
    benchmark:
        ROOT + "/benchmarks/tabulate_genres.tsv"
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
