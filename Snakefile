"""Reruns the studies of Hirao et al. 2002 and of Dlikman and Last 2016. See docs/workflow.md."""

from snakemake.utils import min_version

min_version("9.27")


configfile: f"{workflow.basedir}/config/config.yaml"


include: "rules/common.smk"
include: "rules/corpus.smk"
include: "rules/parse.smk"
include: "rules/features.smk"
include: "rules/train.smk"
include: "rules/pool.smk"
include: "rules/evaluate.smk"
include: "rules/papers.smk"
include: "rules/aic.smk"
include: "rules/genre.smk"
include: "rules/sensitivity.smk"
include: "rules/report.smk"
include: "rules/publish.smk"
include: "rules/lexicons.smk"


rule all:
    default_target: True
    input:
        rules.write_report.output,
        TABLES_AND_FIGURES,


rule aic:
    input:
        rules.tabulate_aic.output,


rule genre:
    input:
        rules.tabulate_genres.output,


rule models:
    input:
        plan.shipped_models(),
