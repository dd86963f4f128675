"""Several corpora → one coverage model: those that ship, and those that test their recipe."""


rule train_pooled_model:
    input:
        unpack(pool_files),
    output:
        model="<results>/pooled/{pool}.model",
    log:
        "<logs>/train_pooled_model/{pool}.log",
    benchmark:
        "<benchmarks>/train_pooled_model/{pool}.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("train_pooled_model", pool_settings, pool_modules),
    resources:
        mem_mb=scaled(1000, 50),
        runtime=scaled(5, 0.2),
    shell:
        RUN
