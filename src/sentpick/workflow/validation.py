"""Trains a cell's models, and has each rank the documents that it never saw."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sentpick.core.folds import partitions, tested_part, training_part
from sentpick.core.storage import read_json
from sentpick.evaluation.scoring import unseen
from sentpick.models.model import Model, Recipe
from sentpick.models.rankers import diagnostics_of
from sentpick.workflow.files.examples import Loaded, read_entries
from sentpick.workflow.files.predictions import Prediction


def train_models(
    recipe: Recipe, corpus: str, files: Mapping[str, Any], loaded: Loaded
) -> Iterator[Model]:
    """A model for each of the `folds` in `files`. Without folds, one for the training part."""
    if "folds" in files:
        parts = [partition.training for partition in partitions(read_json(files["folds"]))]
    else:
        parts = [training_part(read_entries(files), corpus)]
    for part in map(loaded.part, parts):
        yield Model.fit(recipe, corpus, part.entries, part.examples)


def predict(models: Iterable[Model], files: Mapping[str, Any], loaded: Loaded) -> list[Prediction]:
    """The predictions in the corpus's order. A document that the model has met gets none."""
    if "folds" in files:
        parts = [partition.tested for partition in partitions(read_json(files["folds"]))]
    else:
        parts = [tested_part(read_entries(files))]
    found = {}
    for fold, (model, part) in enumerate(zip(models, map(loaded.part, parts), strict=True)):
        part = part.part(part.indexes[row] for row in unseen(part.entries, model.digests))
        rankings = model.ranker.rank_all(part.examples) if part.examples else []
        diagnostics = diagnostics_of(model.ranker)
        for index, entry, ranking in zip(part.indexes, part.entries, rankings, strict=True):
            # Reasons hold on to all that the ranker computed, and no job asks for them.
            plain = ranking._replace(reasons=lambda index: [])
            found[index] = Prediction(entry.id, plain, fold, diagnostics)
    return [found[index] for index in sorted(found)]
