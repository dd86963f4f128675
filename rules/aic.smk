"""Stepwise selection of Dlikman and Last's features."""

from sentpick.workflow.plan import ALL_FEATURES


def stepwise_recipe(wildcards):
    return plan.cells[f"{wildcards.corpus}/dlikman/lm_aic/{ALL_FEATURES}"].recipe


rule select_features:
    input:
        unpack(
            lambda wildcards: plan.tables_of(
                wildcards.corpus, stepwise_recipe(wildcards).ranker().tables
            )
        ),
    output:
        selection=ROOT + "/aic/{corpus}.json",
    log:
        ROOT + "/logs/select_features/{corpus}.log",
    benchmark:
        ROOT + "/benchmarks/select_features/{corpus}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "select_features",
            lambda wildcards: {"features": stepwise_recipe(wildcards).features},
            lambda wildcards: modules_of(stepwise_recipe(wildcards)),
        ),
    resources:
        mem_mb=scaled(400, 60),
        runtime=scaled(5, 0.1),
    shell:
        RUN
