"""Reads Hirao's features; writes accuracies from genre to genre, and each genre's top weights."""

from typing import cast

from sentpick.models.model import Recipe
from sentpick.models.rankers import FeatureRanker
from sentpick.workflow.experiments import genres
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.tsv import write_tsv
from sentpick.workflow.job import current_job

with current_job() as job:
    recipe = Recipe.from_data(job.settings.pop("recipe"))
    svm = cast(FeatureRanker, recipe.ranker())
    _, entries, examples = load_examples(job.input, recipe.task)
    large = genres.large_genres(entries, examples, job.settings["n_train"] + job.settings["n_test"])
    accuracies = genres.cross_genre_accuracies(svm, large, seed=recipe.seed, **job.settings)
    write_tsv(job.output["accuracies"], genres.ACCURACY_COLUMNS, accuracies)
    write_tsv(job.output["weights"], genres.WEIGHT_COLUMNS, genres.effective_features(svm, large))
