"""Reads the tables, figures, experiments and example summaries; writes the report and headline."""

from sentpick.core.storage import read_json, write_text
from sentpick.workflow.job import current_job
from sentpick.workflow.report.overview import headline
from sentpick.workflow.report.page import report_page
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.tables import Panel, read_rows

with current_job() as job:
    scores, claims = read_rows(job.input["table"]), read_rows(job.input["claims"])
    tables = read_json(job.input["panels"])
    samples = map(read_json, job.input["samples"])
    page = report_page(
        Results.of_job(job.input, job.settings),
        claims,
        tables,
        figures=read_json(job.input["tiles"]),
        samples=dict(zip(job.settings["sampled"], samples, strict=True)),
        signatures=list(scores.signature[scores.metric == "rouge1_f"].unique()),
        config=job.settings["config"],
    )
    write_text(job.output["report"], page)
    best = [Panel(*panel) for panel in tables.get("best", {}).get("panels", ())]
    write_text(job.output["headline"], headline(best, claims))
