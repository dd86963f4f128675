"""Raw corpus → documents, and their folds."""

import os

from sentpick.workflow.corpus import DOWNLOAD_FOLDER


def source_files(wildcards):
    corpus = plan.corpora[wildcards.corpus]
    if corpus.is_downloaded:
        return f"{DOWNLOAD_FOLDER}/{corpus.name}.json"
    # A packaged corpus is tracked by its version, which a reinstall does not change.
    return [] if corpus.is_open else corpus.files


def source_settings(wildcards):
    corpus = plan.corpora[wildcards.corpus]
    return {"source": corpus.source_settings, "language": corpus.survey.language}


def mirror_variable(wildcards, input):
    """Where files come from cannot change them, so it is kept out of the tracked settings."""
    mirror = plan.config.mirror or os.environ.get("SENTPICK_MIRROR", "")
    return f"export SENTPICK_MIRROR={shlex.quote(mirror)};"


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
        "{params.mirror} " + RUN


rule read_corpus:
    input:
        source_files,
    output:
        documents=ROOT + "/corpora/{corpus}/documents.jsonl",
        entries=ROOT + "/corpora/{corpus}/entries.json",
    log:
        ROOT + "/logs/read_corpus/{corpus}.log",
    benchmark:
        ROOT + "/benchmarks/read_corpus/{corpus}.tsv"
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
        entries=ROOT + "/corpora/{corpus}/entries.json",
    output:
        folds=ROOT + "/corpora/{corpus}/folds/{study}.json",
    log:
        ROOT + "/logs/assign_folds/{corpus}/{study}.log",
    benchmark:
        ROOT + "/benchmarks/assign_folds/{corpus}/{study}.tsv"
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
