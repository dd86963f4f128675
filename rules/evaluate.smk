"""Models → predictions → a score for each document."""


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
        **job("predict_sentences", task_settings, cell_modules),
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
        **job("predict_baseline", task_settings),
    resources:
        mem_mb=scaled(500, 20),
        runtime=scaled(10, 5),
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
        **job("score_documents", task_settings),
    resources:
        mem_mb=scaled(200, 10),
        runtime=scaled(5, 0.1),
    shell:
        RUN
