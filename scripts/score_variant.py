"""Writes a cell's scores under one variant of its target and search, for each rule for ties.

It reads the cell's predictions if the variant leaves its models as they are. Otherwise it reads
feature tables, and trains models that are not kept.
"""

from sentpick.core.folds import Entry
from sentpick.evaluation.scoring import Metrics, Scorer
from sentpick.models.model import Recipe
from sentpick.workflow.files.examples import inputs_under, load_examples
from sentpick.workflow.files.predictions import read_predictions
from sentpick.workflow.files.scores import documents_to_score, prediction_metrics, write_scores
from sentpick.workflow.job import current_job
from sentpick.workflow.validation import predict, train_models

with current_job() as job:
    recipe = Recipe.from_data(job.settings["recipe"])
    scorer, loaded = Scorer(recipe.task, recipe.language), load_examples(job.input, recipe.task)
    if "predictions" in job.input:
        predictions = read_predictions(job.input["predictions"])
    else:
        trained = Recipe.from_data(job.settings["trained"])
        source = inputs_under(job.input, "source/")
        training = load_examples(source, trained.task) if source else loaded
        models = train_models(trained, job.settings["source"], source or job.input, training)
        predictions = {found.id: found for found in predict(models, job.input, loaded)}
    scored: dict[str, list[tuple[Entry, Metrics]]] = {ties: [] for ties in job.output}
    for entry, example, parsed in documents_to_score(job.input, loaded, predictions):
        by_order: dict[bytes, Metrics] = {}
        for ties, rows in scored.items():
            prediction = predictions[entry.id].with_ties(ties, example.budget, recipe.seed)
            if (order := prediction.ranking.order.tobytes()) not in by_order:
                by_order[order] = prediction_metrics(scorer, example, prediction, parsed)
            rows.append((entry, by_order[order]))
    for ties, rows in scored.items():
        write_scores(job.output[ties], scorer, rows)
