"""Documents → analysed sentences, a shard at a time."""


rule parse_documents:
    input:
        documents="<results>/corpora/{corpus}/documents.jsonl",
        entries="<results>/corpora/{corpus}/entries.json",
    output:
        parsed="<results>/corpora/{corpus}/parsed/{shard}.jsonl",
    log:
        "<logs>/parse_documents/{corpus}/{shard}.log",
    benchmark:
        "<benchmarks>/parse_documents/{corpus}/{shard}.tsv"
    conda:
        parse_environment
    params:
        **job(
            "parse_documents",
            lambda wildcards: {"shard": wildcards.shard, "analysis": asdict(analysis_of(wildcards))},
            analyser_of,
        ),
    resources:
        mem_mb=parse_resource(scaled(600, 5), scaled(4000, 5)),
        runtime=parse_resource(scaled(5, 0.2), scaled(20, 30)),
    shell:
        RUN
