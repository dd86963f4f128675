"""Reads a corpus; writes each document's ranking by the oracle or by one of sumy's methods."""

from sentpick.core.examples import Task
from sentpick.core.storage import write_lines
from sentpick.workflow.experiments.oracle import oracle_order
from sentpick.workflow.experiments.peers import sumy_order
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.records import read_parsed
from sentpick.workflow.job import current_job

with current_job() as job:
    method = job.settings["method"]
    _, entries, examples = load_examples(job.input, Task(**job.settings["task"]))
    if method == "oracle":
        orders = [oracle_order(e.tables["overlap"], e.budget) for e in examples]
    else:
        pairs = zip(read_parsed(*job.input["parsed"]), examples, strict=True)
        orders = [sumy_order(method, parsed, e.budget.candidates) for parsed, e in pairs]
    records = ({"id": e.id, "order": o.tolist()} for e, o in zip(entries, orders, strict=True))
    write_lines(job.output["predictions"], records)
