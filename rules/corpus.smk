"""Raw corpus → documents, and their folds."""

import os

from sentpick.workflow.corpus import DOWNLOAD_FOLDER


localrules:
    download_corpus,


def mirror_variable(wildcards):
    """Where files come from cannot change them, so it is kept out of the settings."""
    mirror = plan.config.mirror or os.environ.get("SENTPICK_MIRROR", "")
    return f"export SENTPICK_MIRROR={shlex.quote(mirror)};"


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
        f"{{params.mirror}} {RUN_LIVE}"


def download_receipt(wildcards):
    download = plan.corpora[wildcards.corpus].download
    return f"{DOWNLOAD_FOLDER}/{download}.json" if download else []


def source_settings(wildcards):
    """A user's files count by their contents. As inputs, braces in their names would be wildcards."""
    corpus = plan.corpora[wildcards.corpus]
    return {
        "source": corpus.source_settings,
        "contents": corpus.contents,
        "language": corpus.survey.language,
    }


rule read_corpus:
    input:
        download_receipt,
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
