"""Analysed sentences → a table for each family."""

from sentpick.features import module_of


rule extract_features:
    input:
        parsed="<results>/corpora/{corpus}/parsed/{shard}.jsonl",
    output:
        table="<results>/corpora/{corpus}/features/{family}/{shard}.npz",
    log:
        "<logs>/extract_features/{corpus}/{family}/{shard}.log",
    benchmark:
        "<benchmarks>/extract_features/{corpus}/{family}/{shard}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "extract_features",
            lambda wildcards: {"family": wildcards.family},
            lambda wildcards: [module_of(wildcards.family)],
        ),
    resources:
        mem_mb=scaled(300, 40),
        runtime=scaled(5, 0.2),
    shell:
        RUN
