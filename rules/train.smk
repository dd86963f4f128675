"""Feature tables → a model file for each cell and fold.

One job trains all the folds of a cell, since they share their imports and their tables.
"""

from sentpick.workflow.plan import TRAIN_SPLIT, WHOLE_CORPUS, modules_of


def training_files(wildcards):
    cell = cell_of(wildcards)
    return plan.training_tables_of(cell.corpus, cell.recipe)


def fold_training_files(wildcards):
    cell = cell_of(wildcards)
    if not (folds := plan.folds_of(cell)):
        raise InputError(f"{cell.path} is not cross-validated, so it has no models by fold")
    return training_files(wildcards) | folds


def fold_models(study):
    return [f"<results>/models/{{cell}}/fold{fold}.model" for fold in range(plan.n_folds(study))]


def training_settings(wildcards):
    cell = cell_of(wildcards)
    return {"recipe": asdict(cell.recipe), "corpus": cell.corpus}


def part_settings(wildcards):
    return training_settings(wildcards) | {"whole": wildcards.part == WHOLE_CORPUS}


def cell_modules(wildcards):
    return modules_of(cell_of(wildcards).recipe)


rule train_hirao_folds:
    input:
        unpack(fold_training_files),
    output:
        models=fold_models("hirao"),
    wildcard_constraints:
        cell="[^/]+/hirao/[^/]+/[^/]+",
    log:
        "<logs>/train_folds/{cell}.log",
    benchmark:
        "<benchmarks>/train_folds/{cell}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("train_folds", training_settings, cell_modules),
    resources:
        mem_mb=scaled(1000, 100),
        runtime=scaled(10, 5),
    shell:
        RUN


rule train_dlikman_folds:
    input:
        unpack(fold_training_files),
    output:
        models=fold_models("dlikman"),
    wildcard_constraints:
        cell="[^/]+/(?:dlikman|queries)/[^/]+/[^/]+",
    log:
        "<logs>/train_folds/{cell}.log",
    benchmark:
        "<benchmarks>/train_folds/{cell}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("train_folds", training_settings, cell_modules),
    resources:
        mem_mb=scaled(1000, 100),
        runtime=scaled(10, 5),
    shell:
        RUN


rule train_model:
    input:
        unpack(training_files),
    output:
        model="<results>/models/{cell}/{part}.model",
    wildcard_constraints:
        part=f"{WHOLE_CORPUS}|{TRAIN_SPLIT}",
    log:
        "<logs>/train_model/{cell}/{part}.log",
    benchmark:
        "<benchmarks>/train_model/{cell}/{part}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("train_model", part_settings, cell_modules),
    resources:
        mem_mb=scaled(1000, 100),
        runtime=scaled(5, 1),
    shell:
        RUN
