"""Reads every variant's scores; writes their verdicts, and a specification curve a claim."""

from pathlib import Path

from sentpick.workflow.job import current_job
from sentpick.workflow.report.canvas import save_figure
from sentpick.workflow.report.figures import specification_curves
from sentpick.workflow.report.formats import write_table
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.tables import write_rows
from sentpick.workflow.verdicts import variants

with current_job() as job:
    results = Results.of_job(job.input, job.settings)
    verdicts = variants.variant_verdicts(results, job.settings["studies"])
    write_rows(job.output["table"], verdicts[variants.COLUMNS])
    agreement = variants.agreement_table(verdicts)
    for path in job.output["agreement"]:
        write_table(Path(path), agreement)
    paths = {Path(path).stem: Path(path) for path in job.output["figures"]}
    for claim in results.papers.claims:
        if place := paths.get(f"specification_{claim.name}"):
            curves = specification_curves(results.papers, claim, verdicts)
            save_figure(place, list(curves), for_page=False)
