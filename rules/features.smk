"""Analysed sentences → a table for each family."""


rule extract_features:
    input:
        parsed=ROOT + "/corpora/{corpus}/parsed/{shard}.jsonl",
    output:
        table=ROOT + "/corpora/{corpus}/features/{family}/{shard}.npz",
    log:
        ROOT + "/logs/extract_features/{corpus}/{family}/{shard}.log",
    benchmark:
        ROOT + "/benchmarks/extract_features/{corpus}/{family}/{shard}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "extract_features",
            lambda wildcards: {"family": wildcards.family},
            lambda wildcards: [f"sentpick.features.{wildcards.family}"],
        ),
    resources:
        mem_mb=scaled(300, 40),
        runtime=scaled(5, 0.2),
    shell:
        RUN
