"""Stepwise selection of Dlikman and Last's features."""

from sentpick.methods import DEFAULT_FEATURE_SET
from sentpick.workflow.plan import modules_of

SELECTED = reporting.evidence(reporting.aic_cells(), ["selections"])


def stepwise_recipe(wildcards):
    return plan.cells[f"{wildcards.corpus}/dlikman/lm_aic/{DEFAULT_FEATURE_SET}"].recipe


def stepwise_settings(wildcards):
    recipe = stepwise_recipe(wildcards)
    return {"features": recipe.features, "task": asdict(recipe.task)}


rule select_features:
    input:
        unpack(lambda w: plan.training_tables_of(w.corpus, stepwise_recipe(w))),
    output:
        selection="<results>/aic/{corpus}.json",
    log:
        "<logs>/select_features/{corpus}.log",
    benchmark:
        "<benchmarks>/select_features/{corpus}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("select_features", stepwise_settings, lambda w: modules_of(stepwise_recipe(w))),
    resources:
        mem_mb=scaled(400, 60),
        runtime=scaled(5, 0.1),
    shell:
        RUN


rule tabulate_aic:
    input:
        **SELECTED.files,
    output:
        tables=reporting.tables("aic", "aic_coefficients", "aic_scores"),
    log:
        "<logs>/tabulate_aic.log",
    benchmark:
        "<benchmarks>/tabulate_aic.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("tabulate", lambda wildcards: SELECTED.settings),
    resources:
        mem_mb=scaled(500, 20),
        runtime=scaled(5, 0.05),
    shell:
        RUN
