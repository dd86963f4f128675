"""Feature tables → a model file for each cell and fold."""


rule train_model:
    input:
        unpack(training_files),
    output:
        model="<results>/models/{cell}/{fold}.model",
    log:
        "<logs>/train_model/{cell}/{fold}.log",
    benchmark:
        "<benchmarks>/train_model/{cell}/{fold}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("train_model", training_settings, cell_modules),
    resources:
        mem_mb=scaled(1000, 100),
        runtime=scaled(5, 1),
    shell:
        RUN
