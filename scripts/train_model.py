"""Reads feature tables; writes one model, trained on the whole corpus or on its train split."""

from sentpick.models.model import Model, Recipe
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.job import current_job
from sentpick.workflow.validation import train_models

with current_job() as job:
    recipe, corpus = Recipe.from_data(job.settings["recipe"]), job.settings["corpus"]
    loaded = load_examples(job.input, recipe.task)
    if job.settings["whole"]:
        model = Model.fit(recipe, corpus, loaded.entries, loaded.examples)
    else:
        (model,) = train_models(recipe, corpus, job.input, loaded)
    model.save(job.output["model"])
