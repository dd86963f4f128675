"""Reads a corpus; writes each tested document's ranking by Lead, BM25, sumy or the oracle."""

from sentpick.core.examples import Task
from sentpick.core.folds import tested_part
from sentpick.core.selection import Ranking
from sentpick.workflow.experiments.bm25 import bm25_ranking
from sentpick.workflow.experiments.oracle import oracle_order
from sentpick.workflow.experiments.peers import SUMY_METHODS, sumy_order
from sentpick.workflow.experiments.terms import content_terms
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.predictions import Prediction, write_predictions
from sentpick.workflow.files.records import read_parsed
from sentpick.workflow.job import current_job

with current_job() as job:
    method = job.settings["method"]
    loaded = load_examples(job.input, Task(**job.settings["task"]))
    indexes, entries, examples = loaded.part(tested_part(loaded.entries))
    shards = job.input.get("parsed", ())
    documents = read_parsed(*shards, tagged=method in SUMY_METHODS, only=set(indexes))
    rankings = []
    for example in examples:
        budget = example.budget
        if method == "lead":
            ranking = Ranking.by_order(budget.candidates, budget)
        elif method == "oracle":
            ranking = Ranking.by_order(oracle_order(example.tables["overlap"], budget), budget)
        elif method == "bm25":
            parsed = next(documents)
            query, *sentences = content_terms(parsed, [parsed.query, *parsed.passages])
            ranking = bm25_ranking(sentences, query, budget)
        else:
            order = sumy_order(method, next(documents), budget.candidates)
            ranking = Ranking.by_order(order, budget)
        rankings.append(ranking)
    ids = [entry.id for entry in entries]
    write_predictions(job.output["predictions"], map(Prediction, ids, rankings))
