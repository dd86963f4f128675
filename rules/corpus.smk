"""Raw corpus → documents, and their folds."""


localrules:
    download_corpus,


rule download_corpus:
    output:
        receipt=f"{DOWNLOAD_FOLDER}/{{corpus}}.json",
    log:
        f"{DOWNLOAD_FOLDER}/logs/{{corpus}}.log",
    benchmark:
        f"{DOWNLOAD_FOLDER}/benchmarks/{{corpus}}.tsv"
    conda:
        ENVIRONMENT
    params:
        mirror=mirror_variable,
        **job("download_corpus", lambda wildcards: {"name": wildcards.corpus}),
    resources:
        mem_mb=300,
        runtime=60,
    shell:
        f"{{params.mirror}} {RUN}"


rule read_corpus:
    input:
        source_files,
    output:
        documents="<results>/corpora/{corpus}/documents.jsonl",
        entries="<results>/corpora/{corpus}/entries.json",
    log:
        "<logs>/read_corpus/{corpus}.log",
    benchmark:
        "<benchmarks>/read_corpus/{corpus}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "read_corpus",
            source_settings,
            lambda wildcards: plan.corpora[wildcards.corpus].modules,
        ),
    resources:
        mem_mb=scaled(300, 20),
        runtime=scaled(5, 0.1),
    shell:
        RUN


rule assign_folds:
    input:
        entries="<results>/corpora/{corpus}/entries.json",
    output:
        folds="<results>/corpora/{corpus}/folds/{study}.json",
    log:
        "<logs>/assign_folds/{corpus}/{study}.log",
    benchmark:
        "<benchmarks>/assign_folds/{corpus}/{study}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job(
            "assign_folds",
            lambda wildcards: {
                "corpus": wildcards.corpus,
                "n_folds": plan.n_folds(wildcards.study),
                "seed": plan.config.seed,
            },
        ),
    resources:
        mem_mb=scaled(200, 1),
        runtime=scaled(2, 0.01),
    shell:
        RUN
