"""The papers' numbers and claims, and the lookups of the experiments and the report."""

from sentpick.workflow.report.papers import Papers
from sentpick.workflow.plan import ALL_FEATURES, modules_of, slug
from sentpick.workflow.reporting import Reporting, describe

try:
    papers = Papers.load(Path(workflow.basedir, "config/claims.yaml"))
except InputError as error:
    print(f"sentpick: {error}", file=sys.stderr)
    sys.exit(2)

reporting = Reporting(plan, papers)


def stepwise_recipe(wildcards):
    return plan.cells[f"{wildcards.corpus}/dlikman/lm_aic/{ALL_FEATURES}"].recipe


def genre_recipe(wildcards):
    tasks = {slug(rate): task for rate, task in plan.tasks(wildcards.corpus).items()}
    return plan.recipe(wildcards.corpus, "svm", plan.config.hirao.features, tasks[wildcards.rate])


def genre_settings(wildcards):
    return {"recipe": asdict(genre_recipe(wildcards)), **plan.config.genre.model_dump()}


def sample_files(wildcards):
    cells = reporting.sample_cells(wildcards.corpus)
    return plan.tables_of(wildcards.corpus, []) | {
        "parsed": plan.parsed_of(wildcards.corpus),
        "predictions": list(map(plan.predictions_of, cells)),
        "scores": reporting.scores(cells),
    }


def sample_settings(wildcards):
    cells = reporting.sample_cells(wildcards.corpus)
    return {"cells": list(map(describe, cells)), "task": asdict(cells[0].recipe.task)}
