"""Example summaries for the report, of documents chosen by rank and not by eye."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from sentpick.core.examples import Task
from sentpick.core.storage import read_lines
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.records import read_parsed
from sentpick.workflow.report.results import Scored

_PLACES = (1 / 3, 2 / 3)


def sample_summaries(
    files: Mapping[str, Any], task: Task, cells: Sequence[Scored]
) -> Iterator[dict[str, Any]]:
    """The documents a third and two thirds of the way up the last cell's scores."""
    metric = "rouge1_f" if task.labels is None else "accuracy"
    scores = cells[-1].scores.get(metric, {})
    ranked = sorted(scores, key=lambda document: (scores[document], document))
    chosen = {ranked[int(place * len(ranked))] for place in _PLACES if ranked}
    orders = [
        {record["id"]: record["order"] for record in read_lines(path) if record["id"] in chosen}
        for path in files["predictions"]
    ]
    _, entries, examples = load_examples(files, task)
    example_of = {entry.id: example for entry, example in zip(entries, examples, strict=True)}
    for parsed in read_parsed(*files["parsed"], tagged=False):
        if (document := parsed.document).id not in chosen:
            continue
        example, texts = example_of[document.id], [passage.text for passage in parsed.passages]
        summaries = []
        for cell, order in zip(cells, orders, strict=True):
            taken = sorted(example.budget.reach(np.array(order[document.id])).tolist())
            score, sentences = cell.scores[metric][document.id], [(n + 1, texts[n]) for n in taken]
            summaries.append({"method": cell.title, "score": score, "sentences": sentences})
        reference = [passage.text for passage in parsed.references[0]]
        marked = [texts[index] for index in np.flatnonzero(example.target)]
        yield {
            "id": document.id,
            "title": document.title,
            "language": parsed.language,
            "n_sentences": len(texts),
            "metric": metric,
            "rate": task.labels,
            "reference": reference if task.labels is None else marked,
            "summaries": summaries,
        }
