"""The scores of a cell's documents, and their file."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat
from pathlib import Path
from typing import Any

from sentpick.core.examples import Example
from sentpick.core.folds import Entry
from sentpick.core.parsed import Parsed
from sentpick.evaluation.scoring import Metrics, Scorer
from sentpick.workflow.files.examples import Loaded
from sentpick.workflow.files.predictions import Prediction
from sentpick.workflow.files.records import read_parsed
from sentpick.workflow.files.tsv import write_tsv


def documents_to_score(
    files: Mapping[str, Any], loaded: Loaded, ids: Iterable[str]
) -> Iterator[tuple[Entry, Example, Any]]:
    """The documents with these ids, each with its analysis if `files` has `parsed`."""
    wanted = set(ids)
    part = loaded.part(at for at, e in zip(*loaded[:2], strict=True) if e.id in wanted)
    parsed: Iterable[Parsed | None] = repeat(None)
    if "parsed" in files:
        parsed = read_parsed(*files["parsed"], tagged=False, only=set(part.indexes))
    return zip(part.entries, part.examples, parsed, strict=False)


def prediction_metrics(
    scorer: Scorer, example: Example, prediction: Prediction, parsed: Parsed | None
) -> Metrics:
    faults = {name: float(found) for name, found in prediction.diagnostics.items()}
    return scorer.score_ranking(example, prediction.ranking, parsed) | faults


def write_scores(path: str | Path, scorer: Scorer, scored: Iterable[tuple[Entry, Metrics]]) -> None:
    signature = {"signature": scorer.signature} if scorer.signature else {}
    rows = [{"document": e.id, "genre": e.genre, **metrics, **signature} for e, metrics in scored]
    columns = dict.fromkeys(["document", "genre", *(key for row in rows for key in row)])
    write_tsv(path, list(columns), rows)
