"""Feature tables → a model file for each cell and fold."""

from sentpick.workflow.plan import WHOLE_CORPUS, modules_of


def training_files(wildcards):
    cell = cell_of(wildcards)
    ranker = cell.recipe.ranker()
    folds = {} if wildcards.fold == WHOLE_CORPUS else plan.folds_of(cell)
    return plan.tables_of(cell.corpus, [*ranker.tables, *ranker.training_tables]) | folds


def training_settings(wildcards):
    cell = cell_of(wildcards)
    fold = None if wildcards.fold == WHOLE_CORPUS else int(wildcards.fold.removeprefix("fold"))
    return {"recipe": asdict(cell.recipe), "corpus": cell.corpus, "fold": fold}


def cell_modules(wildcards):
    return modules_of(cell_of(wildcards).recipe)


rule train_model:
    input:
        unpack(training_files),
    output:
        model="<results>/models/{cell}/{fold}.model",
    log:
        "<logs>/train_model/{cell}/{fold}.log",
    benchmark:
        "<benchmarks>/train_model/{cell}/{fold}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("train_model", training_settings, cell_modules),
    resources:
        mem_mb=scaled(1000, 100),
        runtime=scaled(5, 1),
    shell:
        RUN
