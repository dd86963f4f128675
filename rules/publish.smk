"""A run's tables and figures → results/published/, docs/results.md and the README.

Neither rule declares an output, since Snakemake deletes outputs before a job and after a failed
one. That also makes both run whenever they are asked for.
"""

PUBLISHED = "results/published"
TABLES_AND_FIGURES = [
    *rules.tabulate_scores.output,
    *rules.judge_claims.output,
    *reporting.study_tables(),
    *reporting.study_figures(),
]
PUBLISHED_FILES = [
    *TABLES_AND_FIGURES,
    *rules.judge_variants.output,
    *(rules.tabulate_aic.output if reporting.shows_aic else ()),
    *(rules.tabulate_genres.output if reporting.shows_genres else ()),
]


localrules:
    publish,
    check_published,


rule publish:
    input:
        files=PUBLISHED_FILES,
    log:
        "<logs>/publish.log",
    conda:
        ENVIRONMENT
    params:
        **job(
            "publish",
            lambda wildcards: {
                "folder": PUBLISHED,
                "page": "docs/results.md",
                "readme": "README.md",
                "config": PUBLIC_CONFIG,
            },
        ),
    resources:
        mem_mb=400,
        runtime=5,
    shell:
        RUN


rule check_published:
    input:
        files=PUBLISHED_FILES,
    log:
        "<logs>/check_published.log",
    conda:
        ENVIRONMENT
    params:
        **job("check_published", lambda wildcards: {"folder": PUBLISHED}),
    resources:
        mem_mb=400,
        runtime=5,
    shell:
        RUN
