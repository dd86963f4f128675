"""Documents → analysed sentences, a shard at a time."""

from functools import cache

from sentpick.core.languages import Language
from sentpick.text.parsing import Analysis
from sentpick.workflow.checksums import contents_of, files_under

STANZA_FOLDER = f"{DOWNLOAD_FOLDER}/stanza"
STANZA_ENVIRONMENT = f"{workflow.basedir}/envs/stanza.yaml"


localrules:
    download_stanza_models,


rule download_stanza_models:
    output:
        receipt=f"{STANZA_FOLDER}/checksums.json",
    log:
        f"{DOWNLOAD_FOLDER}/logs/stanza.log",
    benchmark:
        f"{DOWNLOAD_FOLDER}/benchmarks/stanza.tsv"
    conda:
        STANZA_ENVIRONMENT
    params:
        **job("download_stanza_models"),
    resources:
        mem_mb=4000,
        runtime=60,
    shell:
        RUN_LIVE


def language_of(wildcards):
    return plan.corpora[wildcards.corpus].survey.language


def uses_stanza(wildcards):
    is_english = Language.of(language_of(wildcards)).is_english
    return plan.config.analyser == "stanza" and is_english and plan.needs_tags(wildcards.corpus)


def analysis_of(wildcards):
    if uses_stanza(wildcards):
        return Analysis("stanza", plan.config.stanza_models or STANZA_FOLDER)
    return Analysis()


def stanza_receipt(wildcards):
    is_fetched = uses_stanza(wildcards) and not plan.config.stanza_models
    return rules.download_stanza_models.output if is_fetched else []


@cache
def own_stanza_models():
    """A digest of the English models in the user's folder, and of the list that names them."""
    folder = Path(plan.config.stanza_models)
    return contents_of([*folder.glob("resources.json"), *files_under(folder / "en")])


def parse_settings(wildcards):
    settings = {
        "shard": wildcards.shard,
        "analysis": asdict(analysis_of(wildcards)),
        "tagged": plan.needs_tags(wildcards.corpus),
    }
    if uses_stanza(wildcards) and plan.config.stanza_models:
        settings["models"] = own_stanza_models()
    return settings


def parse_resource(builtin, stanza):
    return lambda wildcards, attempt: (stanza if uses_stanza(wildcards) else builtin)(
        wildcards, attempt
    )


rule parse_documents:
    input:
        documents="<results>/corpora/{corpus}/documents.jsonl",
        entries="<results>/corpora/{corpus}/entries.json",
        models=stanza_receipt,
    output:
        parsed="<results>/corpora/{corpus}/parsed/{shard}.jsonl",
    log:
        "<logs>/parse_documents/{corpus}/{shard}.log",
    benchmark:
        "<benchmarks>/parse_documents/{corpus}/{shard}.tsv"
    conda:
        lambda wildcards: STANZA_ENVIRONMENT if uses_stanza(wildcards) else ENVIRONMENT
    params:
        **job(
            "parse_documents",
            parse_settings,
            lambda wildcards: [analysis_of(wildcards).module(language_of(wildcards))],
        ),
    resources:
        mem_mb=parse_resource(scaled(600, 5), scaled(4000, 5)),
        runtime=parse_resource(scaled(5, 0.2), scaled(20, 30)),
    shell:
        RUN
