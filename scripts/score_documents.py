"""Reads a cell's predictions; writes a row of scores for each document."""

from typing import Any

import numpy as np

from sentpick.core.examples import Task
from sentpick.core.storage import read_lines
from sentpick.evaluation.rouge import Rouge
from sentpick.evaluation.scoring import score_extract, score_summary
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.records import read_parsed
from sentpick.workflow.files.tsv import write_tsv
from sentpick.workflow.job import current_job

with current_job() as job:
    task = Task(**job.settings["task"])
    predictions = {record["id"]: record for record in read_lines(job.input["predictions"])}
    documents = read_parsed(*job.input.get("parsed", ()), tagged=False)
    rows = []
    for _, entry, example in zip(*load_examples(job.input, task), strict=True):
        parsed = next(documents, None)
        if prediction := predictions.get(entry.id):
            order, scores = np.array(prediction["order"]), prediction.get("scores", range(10**6))
            row: dict[str, Any] = {"document": entry.id, "genre": entry.genre}
            if parsed:
                rouge = Rouge(parsed.language, limit=task.words)
                row |= score_summary(parsed, example, scores, order, rouge)
                row["signature"] = rouge.signature
            else:
                row |= score_extract(example, scores, order)
            rows.append(row)
    write_tsv(job.output["scores"], list({key: None for row in rows for key in row}), rows)
