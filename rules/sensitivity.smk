"""The cells and experiments of the studies, under each variant of the open choices."""

from sentpick.methods import DEFAULT_FEATURE_SET
from sentpick.workflow.cells import slug
from sentpick.workflow.plan import modules_of
from sentpick.workflow.sensitivity import TIE_RULES, Sensitivity

sensitivity = Sensitivity(plan)
VARIED = "<results>/sensitivity/{stop_words}-{length_penalty}"


wildcard_constraints:
    stop_words="[a-z]+",
    length_penalty="[a-z]+",
    ga="[a-z]+",


def variant_of(wildcards):
    named = {choice: wildcards.get(choice) for choice in sensitivity.main._fields}
    return sensitivity.main._replace(**{k: answer for k, answer in named.items() if answer})


def varied_cells(wildcards):
    """The cell that is scored and the one that is trained, under the job's variant."""
    cell, variant = cell_of(wildcards), variant_of(wildcards)
    return [sensitivity.varied(each, variant) for each in (cell, plan.training_cell(cell))]


def variant_files(wildcards):
    cell, trained = varied_cells(wildcards)
    if not sensitivity.retrains(cell_of(wildcards), variant_of(wildcards)):
        return document_files(cell) | {"predictions": plan.predictions_of(cell)}
    files = document_files(cell) | plan.training_tables_of(cell.corpus, cell.recipe)
    if trained.corpus == cell.corpus:
        return files | plan.folds_of(cell)
    source = plan.training_tables_of(trained.corpus, trained.recipe)
    return files | {f"source/{name}": paths for name, paths in source.items()}


def variant_settings(wildcards):
    cell, trained = varied_cells(wildcards)
    recipes = {"recipe": asdict(cell.recipe), "trained": asdict(trained.recipe)}
    return recipes | {"source": trained.corpus}


def experiment_recipe(wildcards):
    """The recipe of the genre experiment at the job's rate or, without one, of the selection."""
    corpus, vary = wildcards.corpus, variant_of(wildcards).task
    if rate := wildcards.get("rate"):
        task = next(task for name, task in plan.tasks(corpus).items() if slug(name) == rate)
        return plan.recipe(corpus, "svm", plan.config.hirao.features, vary(task))
    features = plan.config.feature_sets[DEFAULT_FEATURE_SET]
    return plan.recipe(corpus, "lm_aic", features, vary(plan.summary_task(corpus)))


def experiment_tables(wildcards):
    return plan.training_tables_of(wildcards.corpus, experiment_recipe(wildcards))


def experiment_modules(wildcards):
    return modules_of(experiment_recipe(wildcards))


def varied_selection_settings(wildcards):
    recipe = experiment_recipe(wildcards)
    return {"features": recipe.features, "task": asdict(recipe.task)}


def varied_genre_settings(wildcards):
    return {"recipe": asdict(experiment_recipe(wildcards)), **plan.config.genre.model_dump()}


rule score_variant:
    input:
        unpack(variant_files),
    output:
        **{ties: f"{VARIED}/scores/{{cell}}/{{ga}}/{ties}.tsv" for ties in TIE_RULES},
    log:
        "<logs>/score_variant/{stop_words}-{length_penalty}/{cell}/{ga}.log",
    benchmark:
        "<benchmarks>/score_variant/{stop_words}-{length_penalty}/{cell}/{ga}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("score_variant", variant_settings, cell_modules),
    resources:
        mem_mb=scaled(1000, 100),
        runtime=scaled(10, 5),
    shell:
        RUN


rule vary_selection:
    input:
        unpack(experiment_tables),
    output:
        selection=f"{VARIED}/aic/{{corpus}}.json",
    log:
        "<logs>/vary_selection/{stop_words}-{length_penalty}/{corpus}.log",
    benchmark:
        "<benchmarks>/vary_selection/{stop_words}-{length_penalty}/{corpus}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("select_features", varied_selection_settings, experiment_modules),
    resources:
        mem_mb=scaled(400, 60),
        runtime=scaled(5, 0.1),
    shell:
        RUN


rule vary_genres:
    input:
        unpack(experiment_tables),
    output:
        accuracies=f"{VARIED}/genre/{{corpus}}/{{rate}}/accuracies.tsv",
        weights=f"{VARIED}/genre/{{corpus}}/{{rate}}/weights.tsv",
    log:
        "<logs>/vary_genres/{stop_words}-{length_penalty}/{corpus}/{rate}.log",
    benchmark:
        "<benchmarks>/vary_genres/{stop_words}-{length_penalty}/{corpus}/{rate}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("cross_genres", varied_genre_settings, experiment_modules),
    resources:
        mem_mb=scaled(1000, 60),
        runtime=scaled(10, 1),
    shell:
        RUN
