"""Example summaries for the report, of documents chosen by rank and not by eye."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from sentpick.core.examples import Task
from sentpick.core.languages import Language
from sentpick.core.storage import read_lines
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.records import read_parsed
from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.report.names import method_name

_PLACES = (1 / 3, 2 / 3)


def sample_summaries(
    files: Mapping[str, Any], task: Task, cells: Sequence[Mapping[str, str]]
) -> Iterator[dict[str, Any]]:
    """The documents a third and two thirds of the way up the last cell's scores."""
    metric = "rouge1_f" if task.labels is None else "accuracy"
    scores = [{r["document"]: float(r[metric]) for r in read_tsv(path)} for path in files["scores"]]
    ranked = sorted(scores[-1], key=lambda document: (scores[-1][document], document))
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
        for cell, order, score in zip(cells, orders, scores, strict=True):
            taken = sorted(example.budget.reach(np.array(order[document.id])).tolist())
            summaries.append(
                {
                    "method": method_name(cell["method"], cell.get("features", "")),
                    "score": score[document.id],
                    "sentences": [(n + 1, texts[n]) for n in taken],
                }
            )
        reference = [passage.text for passage in parsed.references[0]]
        marked = [texts[index] for index in np.flatnonzero(example.target)]
        space = " " if Language.of(parsed.language).is_spaced else ""
        yield {
            "id": document.id,
            "title": document.title,
            "language": parsed.language,
            "n_sentences": len(texts),
            "metric": metric,
            "rate": task.labels,
            "reference": space.join(reference if task.labels is None else marked),
            "summaries": summaries,
        }
