"""Reads documents that have parts; writes each one's summary of its parts as separate sources."""

from dataclasses import replace

from sentpick.core.examples import Request
from sentpick.core.folds import tested_part
from sentpick.core.selection import Budget
from sentpick.core.storage import write_lines
from sentpick.evaluation.scoring import unseen
from sentpick.features import extract_tables
from sentpick.models.model import Model, Recipe
from sentpick.text.parsing import Analysis, parse
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.records import read_documents
from sentpick.workflow.job import current_job

with current_job() as job:
    recipe = Recipe.from_data(job.settings["recipe"])
    _, entries, examples = load_examples(job.input, recipe.task)
    ranker, tested = recipe.ranker(), set(tested_part(entries))
    for model in map(Model.load, job.input.get("models", ())):
        ranker, tested = model.ranker, tested.intersection(unseen(entries, model.digests))
    records = []
    for index, document in enumerate(read_documents(job.input["documents"])):
        if index not in tested:
            continue
        parts = [
            replace(part, language=document.language, query=document.query)
            for part in document.parts or [document]
        ]
        sources = [parse(part, Analysis(), ranker.tagged) for part in parts]
        limit = examples[index].budget.limit
        tables = [extract_tables(source, ["outline", *ranker.tables]) for source in sources]
        requests = [Request(own, Budget.of(own["outline"], limit, "words")) for own in tables]
        chosen = [
            source.passages[at].text
            for source, ranking in zip(sources, ranker.rank_merged(requests), strict=True)
            for at in sorted(ranking.chosen)
        ]
        records.append({"id": document.id, "summary": " ".join(chosen)})
    write_lines(job.output["summaries"], records)
