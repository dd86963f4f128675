"""Reads the tables of several corpora; writes one model that is trained on them all."""

from sentpick.models.model import Model, Recipe
from sentpick.workflow.files.pool import load_pool
from sentpick.workflow.job import current_job

with current_job() as job:
    recipe, sources = Recipe.from_data(job.settings["recipe"]), job.settings["sources"]
    corpora = ", ".join(source["corpus"] for source in sources if source["n_documents"] != 0)
    Model.fit(recipe, corpora, *load_pool(job.input, sources)).save(job.output["model"])
