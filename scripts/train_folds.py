"""Reads feature tables; writes, for each fold, the model that is trained on all the others."""

from sentpick.models.model import Recipe
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.job import current_job
from sentpick.workflow.validation import train_models

with current_job() as job:
    recipe = Recipe.from_data(job.settings["recipe"])
    loaded = load_examples(job.input, recipe.task)
    models = train_models(recipe, job.settings["corpus"], job.input, loaded)
    for model, path in zip(models, job.output["models"], strict=True):
        model.save(path)
