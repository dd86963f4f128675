"""Several corpora → one coverage model: those that ship, and those that test their recipe."""

from sentpick.workflow.plan import modules_of


def pool_files(wildcards):
    recipe = plan.pool_recipe(wildcards.pool)
    return {
        f"{source.corpus}/{name}": files
        for source in plan.pool.training_sources(wildcards.pool)
        for name, files in plan.training_tables_of(source.corpus, recipe).items()
        if source.n_documents != 0 or name == "entries"
    }


def pool_settings(wildcards):
    sources = [source.model_dump() for source in plan.pool.training_sources(wildcards.pool)]
    return {"recipe": asdict(plan.pool_recipe(wildcards.pool)), "sources": sources}


def pool_modules(wildcards):
    return modules_of(plan.pool_recipe(wildcards.pool))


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
