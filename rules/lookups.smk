"""The inputs and settings of the rules from corpus.smk to evaluate.smk, by their wildcards."""

import os

from sentpick.text.parsing import Analysis
from sentpick.workflow.corpus import DOWNLOAD_FOLDER
from sentpick.workflow.plan import WHOLE_CORPUS, modules_of


def source_files(wildcards):
    corpus = plan.corpora[wildcards.corpus]
    if corpus.download:
        return f"{DOWNLOAD_FOLDER}/{corpus.download}.json"
    # A packaged corpus is tracked by its version, which a reinstall does not change.
    return [] if corpus.is_open else corpus.files


def source_settings(wildcards):
    corpus = plan.corpora[wildcards.corpus]
    return {"source": corpus.source_settings, "language": corpus.survey.language}


def mirror_variable(wildcards, input):
    """Where files come from cannot change them, so it is kept out of the tracked settings."""
    mirror = plan.config.mirror or os.environ.get("SENTPICK_MIRROR", "")
    return f"export SENTPICK_MIRROR={shlex.quote(mirror)};"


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


def training_files(wildcards):
    cell = cell_of(wildcards)
    ranker = cell.recipe.ranker()
    folds = {} if wildcards.fold == WHOLE_CORPUS else plan.folds_of(cell)
    return plan.tables_of(cell.corpus, [*ranker.tables, *ranker.training_tables]) | folds


def training_settings(wildcards):
    cell = cell_of(wildcards)
    fold = None if wildcards.fold == WHOLE_CORPUS else int(wildcards.fold.removeprefix("fold"))
    return {"recipe": asdict(cell.recipe), "corpus": cell.corpus, "fold": fold}


def cell_modules(wildcards):
    return modules_of(cell_of(wildcards).recipe)


def pool_files(wildcards):
    ranker = plan.pool_recipe(wildcards.pool).ranker()
    return {
        f"{source.corpus}/{name}": files
        for source in plan.pool(wildcards.pool)
        for name, files in plan.tables_of(
            source.corpus, [*ranker.tables, *ranker.training_tables]
        ).items()
    }


def pool_settings(wildcards):
    sources = [source.model_dump() for source in plan.pool(wildcards.pool)]
    return {"recipe": asdict(plan.pool_recipe(wildcards.pool)), "sources": sources}


def pool_modules(wildcards):
    return modules_of(plan.pool_recipe(wildcards.pool))


def prediction_files(wildcards):
    cell = cell_of(wildcards)
    tables = plan.tables_of(cell.corpus, cell.recipe.ranker().tables)
    return tables | plan.folds_of(cell) | {"models": plan.models_of(cell)}


def baseline_files(wildcards):
    cell = cell_of(wildcards)
    if cell.method == "oracle":
        return plan.tables_of(cell.corpus, ["overlap"])
    return plan.tables_of(cell.corpus, []) | {"parsed": plan.parsed_of(cell.corpus)}


def scoring_files(wildcards):
    cell = cell_of(wildcards)
    parsed = {"parsed": plan.parsed_of(cell.corpus)} if cell.study == "dlikman" else {}
    return plan.tables_of(cell.corpus, []) | parsed | {"predictions": plan.predictions_of(cell)}


def task_settings(wildcards):
    cell = cell_of(wildcards)
    return {"task": asdict(cell.recipe.task), "method": cell.method}
