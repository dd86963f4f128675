"""Models → predictions → a score for each document."""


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
