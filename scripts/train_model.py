"""Reads feature tables; writes the model that is trained on all but one fold, or on all."""

from sentpick.core.storage import read_json
from sentpick.models.model import Model, Recipe
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.job import current_job

with current_job() as job:
    recipe, held_out = Recipe.from_data(job.settings["recipe"]), job.settings["fold"]
    folds = None if held_out is None else read_json(job.input["folds"])
    training = load_examples(job.input, recipe.task, lambda at: not folds or folds[at] != held_out)
    model = Model.fit(recipe, job.settings["corpus"], training.entries, training.examples)
    model.save(job.output["model"])
