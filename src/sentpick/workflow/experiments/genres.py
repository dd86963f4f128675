"""Hirao's genre experiment (Table 3) and the effective features of each genre (Table 4)."""

import logging
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from sentpick.core.arrays import best_first
from sentpick.core.examples import Example
from sentpick.core.folds import Entry
from sentpick.evaluation.scoring import score_extract
from sentpick.models.rankers import FeatureRanker

ACCURACY_COLUMNS = ["train_genre", "test_genre", "repeat", "document", "accuracy"]
WEIGHT_COLUMNS = ["genre", "direction", "rank", "feature", "weight"]
_N_EFFECTIVE = 10

Genres = Mapping[str, Sequence[tuple[str, Example]]]


def large_genres(entries: Sequence[Entry], examples: Sequence[Example], size: int) -> Genres:
    """The genres with at least `size` distinct documents, and those documents by id."""
    genres, seen = defaultdict(list), set()
    for entry, example in sorted(zip(entries, examples, strict=True), key=lambda pair: pair[0]):
        if entry.genre and entry.digest not in seen:
            genres[entry.genre].append((entry.id, example))
            seen.add(entry.digest)
    small = [f"{genre} ({len(found)})" for genre, found in genres.items() if len(found) < size]
    if small or not genres:
        logging.getLogger("sentpick").warning(
            "the genre experiment needs %d documents of a genre, and skips: %s",
            size,
            ", ".join(sorted(small)) or "a corpus without genres",
        )
    return {genre: genres[genre] for genre in sorted(genres) if len(genres[genre]) >= size}


def cross_genre_accuracies(
    svm: FeatureRanker, genres: Genres, n_train: int, n_test: int, repeats: int, seed: int
) -> Iterator[dict[str, Any]]:
    """Within a repeat, every model is tested on the same documents, which none trains on."""
    generator = random.Random(seed)
    for repeat in range(repeats):
        draws = {
            genre: generator.sample(found, n_train + n_test) for genre, found in genres.items()
        }
        for train_genre, draw in draws.items():
            svm.fit([example for _, example in draw[:n_train]])
            for test_genre, other in draws.items():
                for document, example in other[n_train:]:
                    ranking = svm.rank(example)
                    accuracy = score_extract(example, ranking.scores, ranking.order)["accuracy"]
                    row = train_genre, test_genre, repeat, document, accuracy
                    yield dict(zip(ACCURACY_COLUMNS, row, strict=True))


def effective_features(svm: FeatureRanker, genres: Genres) -> Iterator[dict[str, Any]]:
    """The highest and lowest entries of W1 and W2 together, for an SVM on each whole genre."""
    for genre, found in genres.items():
        svm.fit([example for _, example in found])
        names = svm.column_names
        first, second = np.triu_indices(len(names))
        weights = (svm.learner.pair_weights_ + np.diag(svm.learner.weights_))[first, second]
        for direction, sign in (("highest", 1), ("lowest", -1)):
            for rank, at in enumerate(best_first(sign * weights)[:_N_EFFECTIVE], 1):
                feature = " ∧ ".join(dict.fromkeys([names[first[at]], names[second[at]]]))
                row = genre, direction, rank, feature, round(float(weights[at]), 9)
                yield dict(zip(WEIGHT_COLUMNS, row, strict=True))
