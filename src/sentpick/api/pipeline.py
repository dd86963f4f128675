"""From documents to their summaries, a batch at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from sentpick.api.budgets import Picks, SharedBudget, SpentBudget, spend_budgets
from sentpick.api.candidates import Candidates, RankerNeeds, with_sentences
from sentpick.api.content import Extract, Section
from sentpick.api.languages import assign_language
from sentpick.api.options import Options
from sentpick.api.result import Summary
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.learners.ranker import Ranker
from sentpick.models.model import Model

MERGED_ID = "merged"
NO_MEMORY = "too long for the memory that is free"


class Placed(NamedTuple):
    """A document, and what an error calls it."""

    document: Document
    place: str


class Draft:
    """A summary that lacks only its ranking: one budget, or one for each section."""

    def __init__(self, document: Document, needs: RankerNeeds, options: Options) -> None:
        """`document` and any parts have their language."""
        self.query = options.query or document.query
        self.id, self.merged = document.id, bool(document.parts)
        sources = [
            with_sentences(replace(source, query=self.query) if self.query else source)
            for source in document.parts or [document]
        ]
        self.title = document.title if self.merged else sources[0].title
        length = options.length
        self.sections: list[Section] = []
        if options.by_section:
            from sentpick.api.sections import sections_of

            (source,) = sources
            self.sections = sections_of(source.sentences or (), str(source.language))
            self.budgets = [
                SharedBudget(
                    [Candidates(_titled(source, own), needs, length, own.indexes)], length, False
                )
                for own in self.sections
            ]
        else:
            candidates = [Candidates(source, needs, length) for source in sources]
            self.budgets = [SharedBudget(candidates, length, stand_ins=not self.query)]
        self._first = sources[0]

    @property
    def has_subject(self) -> bool:
        """Whether there is a query, and one that does more than ask for a summary."""
        return bool(self.budgets[0].sources[0].tables.get("query"))

    def summary(self, spent: Sequence[SpentBudget], warning: str | None = None) -> Summary:
        if self.sections:
            extracts = [_extract(self._first, [budget.picks[0] for budget in spent])]
        else:
            extracts = [_extract(own.source.document, [own]) for own in spent[0].picks]
        sections = [
            section._replace(summary=budget.text, note=budget.note)
            for section, budget in zip(self.sections, spent, strict=False)
        ]
        notes = {budget.note for budget in spent}
        note = None if None in notes else spent[0].note
        if note and len(notes) > 1:
            note = f"no section has a summary; in the first, {note}"
        return Summary(
            self.id, self.title, extracts, self.merged, sections, self.query, note, warning
        )


def summarize_batch(
    items: Sequence[Placed | InputError], options: Options, model: Model | None
) -> list[Summary | InputError]:
    """A result for each item, in order. With no `model`, each language gets its shipped one."""
    try:
        return _summarize_together(items, options, model)
    except (MemoryError, InputError) as error:
        # Leave the handler before trying again, since its traceback holds the memory.
        problem = str(error) if isinstance(error, InputError) else NO_MEMORY
    if len(items) > 1:
        return [summarize_batch([item], options, model)[0] for item in items]
    return [InputError(f"{i.place}: {problem}") if isinstance(i, Placed) else i for i in items]


def rank_drafts(
    drafts: Sequence[Draft], ranker: Ranker, explain: bool = False
) -> Iterator[list[SpentBudget]]:
    spent = iter(spend_budgets([b for draft in drafts for b in draft.budgets], ranker, explain))
    return (list(islice(spent, len(draft.budgets))) for draft in drafts)


def merged_document(documents: Sequence[Document], query: str) -> Document:
    """Several documents as the parts of one. `query` overrides any that they have."""
    queries = {query} if query else {document.query for document in documents} - {""}
    if len(queries) > 1:
        raise InputError("the documents to merge have different queries; give one for them all")
    parts = [
        replace(part, language=part.language or document.language)
        for document in documents
        for part in document.parts or [document]
    ]
    return Document(MERGED_ID, "", parts=parts, query=min(queries, default=""))


def check_answers(model: Model, place: str | None = None) -> None:
    """Refuse a model that cannot answer a query. `place` is where that came from, if in a table."""
    if not model.ranker.answers_queries:
        problem = f"this {model.recipe.method} model cannot answer a query"
        remedy = "use the shipped model, or train coverage on a corpus with queries"
        if place is None:
            raise InputError(f"{problem}; {remedy}")
        raise InputError(f"{place}: {problem}; {remedy}, or ignore them with --column query=")


def check_summarizes(model: Model, place: str) -> None:
    """Refuse a model of the workflow that has seen nothing but queries."""
    if not model.ranker.summarizes:
        raise InputError(
            f"{place}: this model has learned only to answer queries; give one that names a subject"
        )


def _summarize_together(
    items: Sequence[Placed | InputError], options: Options, model: Model | None
) -> list[Summary | InputError]:
    results: dict[int, Summary | InputError] = {}
    by_model: dict[int, list[tuple[int, Draft, str | None]]] = defaultdict(list)
    rankers = {}
    for number, item in enumerate(items):
        if isinstance(item, InputError):
            results[number] = item
            continue
        try:
            document, own, warning = assign_language(
                item.document, options.language, model, item.place
            )
            draft = _draft(Placed(document, item.place), own, options)
        except InputError as error:
            results[number] = error
        else:
            rankers[id(own)] = own.ranker
            by_model[id(own)].append((number, draft, warning))
    for key, entries in by_model.items():
        ranked = rank_drafts([draft for _, draft, _ in entries], rankers[key], options.explain)
        for (number, draft, warning), spent in zip(entries, ranked, strict=True):
            results[number] = draft.summary(spent, warning)
    return [results[number] for number in range(len(items))]


def _draft(item: Placed, model: Model, options: Options) -> Draft:
    document, place = item
    if document.query:
        check_answers(model, place)
    try:
        if options.by_section and document.parts:
            raise InputError("a merged summary has no sections")
        draft = Draft(document, RankerNeeds.of(model), options)
    except InputError as error:
        raise InputError(f"{place}: {error}") from error
    if not draft.has_subject:
        check_summarizes(model, place)
    return draft


def _titled(document: Document, section: Section) -> Document:
    """A section's own heading, if it has one, serves the ranker as its title."""
    is_headed = (document.sentences or ())[section.indexes[0]].role == "heading"
    return replace(document, title=section.heading) if is_headed else document


def _extract(document: Document, picks: Sequence[Picks]) -> Extract:
    """Sentences that no ranker saw score no more than any that one did, nor more than 0."""
    scores = picks[0].scores
    if len(scores) < len(document.sentences or ()):
        lowest = min(0.0, *(own.scores.min() for own in picks))
        scores = np.full(len(document.sentences or ()), lowest, float)
        for own in picks:
            scores[own.source.indexes] = own.scores
    choices = {own.source.indexes[p]: choice for own in picks for p, choice in own.choices.items()}
    return Extract(document, scores.tolist(), choices)
