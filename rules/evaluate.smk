"""Models → predictions → a score for each document."""

from dataclasses import replace

from sentpick.features import module_of
from sentpick.text.parsing import Analysis
from sentpick.workflow.cells import TEXT_KINDS
from sentpick.workflow.checksums import contents_of
from sentpick.workflow.corpus import locate


def task_settings(wildcards):
    recipe = cell_of(wildcards).recipe
    return {"task": asdict(recipe.task), "language": recipe.language}


def prediction_files(wildcards):
    cell = cell_of(wildcards)
    tables = plan.tables_of(cell.corpus, cell.recipe.ranker().tables)
    return tables | plan.folds_of(cell) | {"models": plan.models_of(cell)}


def prediction_settings(wildcards):
    cell = cell_of(wildcards)
    return {"task": asdict(cell.recipe.task), "ties": plan.ties_of(cell), "seed": cell.recipe.seed}


def baseline_files(wildcards):
    cell = cell_of(wildcards)
    if cell.method == "oracle":
        return plan.tables_of(cell.corpus, ["overlap"])
    return plan.tables_of(cell.corpus, []) | {"parsed": plan.parsed_of(cell.corpus)}


def baseline_settings(wildcards):
    return task_settings(wildcards) | {"method": cell_of(wildcards).method}


def redundancy_files(wildcards):
    cell = replace(cell_of(wildcards), kind="main")
    return document_files(cell) | {"predictions": plan.predictions_of(cell)}


def system_files(wildcards):
    return {"entries": plan.file(cell_of(wildcards).corpus, "entries.json")}


def system_settings(wildcards):
    """A user's own table of summaries, or else the corpus that the summaries come with."""
    cell = cell_of(wildcards)
    corpus = plan.corpora[cell.corpus]
    if cell.method in corpus.config.systems:
        path = locate(corpus.config.systems[cell.method], plan.config.data)
        return {"path": str(path), "contents": contents_of([path]), "columns": corpus.config.columns}
    source = {"path": str(corpus.source.path), "layout": corpus.source.layout}
    return source | {"name": cell.method, "contents": corpus.contents}


def system_modules(wildcards):
    return plan.corpora[cell_of(wildcards).corpus].modules


def merging_files(wildcards):
    cell = cell_of(wildcards)
    files = plan.tables_of(cell.corpus, []) | {"documents": plan.file(cell.corpus, "documents.jsonl")}
    return files if cell.method == "lead" else files | {"models": plan.models_of(cell)}


def analyser_modules(cell):
    """The module that analyses a summary or a source that was not parsed with its corpus."""
    return [Analysis().module(cell.recipe.language)]


def merging_modules(wildcards):
    cell = cell_of(wildcards)
    return [*modules_of(cell.recipe), *analyser_modules(cell), module_of("outline")]


def document_files(cell):
    """What it takes to score a cell's predictions. Accuracy needs no text."""
    task = cell.recipe.task
    parsed = {"parsed": plan.parsed_of(cell.corpus)} if task.labels is None else {}
    return plan.tables_of(cell.corpus, task.tables) | parsed


def scoring_files(wildcards):
    cell = cell_of(wildcards)
    name = "summaries" if cell.kind in TEXT_KINDS else "predictions"
    return document_files(cell) | {name: plan.predictions_of(cell)}


def scoring_modules(wildcards):
    cell = cell_of(wildcards)
    return analyser_modules(cell) if cell.kind in TEXT_KINDS else []


rule predict_sentences:
    input:
        unpack(prediction_files),
    output:
        predictions="<results>/predictions/{cell}.jsonl",
    log:
        "<logs>/predict_sentences/{cell}.log",
    benchmark:
        "<benchmarks>/predict_sentences/{cell}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("predict_sentences", prediction_settings, cell_modules),
    resources:
        mem_mb=scaled(300, 40),
        runtime=scaled(5, 0.2),
    shell:
        RUN


rule predict_baseline:
    input:
        unpack(baseline_files),
    output:
        predictions="<results>/baselines/{cell}.jsonl",
    log:
        "<logs>/predict_baseline/{cell}.log",
    benchmark:
        "<benchmarks>/predict_baseline/{cell}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("predict_baseline", baseline_settings),
    resources:
        mem_mb=scaled(500, 20),
        runtime=scaled(10, 5),
    shell:
        RUN


rule control_redundancy:
    input:
        unpack(redundancy_files),
    output:
        predictions="<results>/reordered/{cell}.jsonl",
    log:
        "<logs>/control_redundancy/{cell}.log",
    benchmark:
        "<benchmarks>/control_redundancy/{cell}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("control_redundancy", task_settings),
    resources:
        mem_mb=scaled(300, 20),
        runtime=scaled(5, 0.2),
    shell:
        RUN


rule read_system:
    input:
        unpack(system_files),
    output:
        summaries="<results>/systems/{cell}.jsonl",
    log:
        "<logs>/read_system/{cell}.log",
    benchmark:
        "<benchmarks>/read_system/{cell}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("read_system", system_settings, system_modules),
    resources:
        mem_mb=scaled(300, 20),
        runtime=scaled(5, 0.1),
    shell:
        RUN


rule merge_parts:
    input:
        unpack(merging_files),
    output:
        summaries="<results>/merged/{cell}.jsonl",
    log:
        "<logs>/merge_parts/{cell}.log",
    benchmark:
        "<benchmarks>/merge_parts/{cell}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("merge_parts", training_settings, merging_modules),
    resources:
        mem_mb=scaled(500, 40),
        runtime=scaled(5, 1),
    shell:
        RUN


rule score_documents:
    input:
        unpack(scoring_files),
    output:
        scores="<results>/scores/{cell}.tsv",
    log:
        "<logs>/score_documents/{cell}.log",
    benchmark:
        "<benchmarks>/score_documents/{cell}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("score_documents", task_settings, scoring_modules),
    resources:
        mem_mb=scaled(200, 10),
        runtime=scaled(5, 0.1),
    shell:
        RUN
