"""Reruns the studies of Hirao et al. 2002 and of Dlikman and Last 2016. See docs/workflow.md."""

from snakemake.utils import min_version

min_version("9.0")


configfile: f"{workflow.basedir}/config/config.yaml"


include: "rules/common.smk"
include: "rules/corpus.smk"
include: "rules/parse.smk"
include: "rules/features.smk"
include: "rules/train.smk"
include: "rules/evaluate.smk"
include: "rules/aic.smk"
include: "rules/genre.smk"


rule all:
    default_target: True
    input:
        [plan.scores_of(cell) for cell in plan.cells.values()],
