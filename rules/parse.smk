"""Documents → analysed sentences, a shard at a time."""

from sentpick.text.parsing import Analysis


def analysis_of(wildcards):
    if plan.corpora[wildcards.corpus].survey.language == "en":
        return Analysis(plan.config.analyser, plan.config.stanza_models)
    return Analysis()


def analyser_of(wildcards):
    return [analysis_of(wildcards).module(plan.corpora[wildcards.corpus].survey.language)]


def uses_stanza(wildcards):
    return analysis_of(wildcards).analyser == "stanza"


def parse_environment(wildcards):
    return f"{workflow.basedir}/envs/stanza.yaml" if uses_stanza(wildcards) else ENVIRONMENT


def parse_resource(builtin, stanza):
    return lambda wildcards, attempt: (stanza if uses_stanza(wildcards) else builtin)(
        wildcards, attempt
    )


rule parse_documents:
    input:
        documents=ROOT + "/corpora/{corpus}/documents.jsonl",
        entries=ROOT + "/corpora/{corpus}/entries.json",
    output:
        parsed=ROOT + "/corpora/{corpus}/parsed/{shard}.jsonl",
    log:
        ROOT + "/logs/parse_documents/{corpus}/{shard}.log",
    benchmark:
        ROOT + "/benchmarks/parse_documents/{corpus}/{shard}.tsv"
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
