"""The size of a corpus by genre, for Hirao's Table 1."""

from collections.abc import Mapping
from typing import Any

from sentpick.core.examples import Task
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.report.results import ALL_GENRES, genre_name


def genre_sizes(files: Mapping[str, Any], tasks: Mapping[str, Task]) -> dict[str, Any]:
    """Documents, sentences and marked sentences by rate, for each genre and then for all."""
    _, entries, examples = load_examples(files, Task())
    genres = [*sorted({genre_name(entry.genre) for entry in entries} - {""}), ALL_GENRES]
    sizes: dict[str, Any] = {
        genre: {"documents": 0, "sentences": 0, "marked": dict.fromkeys(tasks, 0)}
        for genre in genres
    }
    for entry, example in zip(entries, examples, strict=True):
        labelled = {rate: task.example(example.tables) for rate, task in tasks.items()}
        for genre in {genre_name(entry.genre), ALL_GENRES} - {""}:
            sizes[genre]["documents"] += 1
            sizes[genre]["sentences"] += len(example.target)
            for rate, marks in labelled.items():
                sizes[genre]["marked"][rate] += int(marks.target.sum()) if marks else 0
    return sizes
