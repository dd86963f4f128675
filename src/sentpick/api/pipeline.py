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
    except MemoryError:
        pass  # and leave the handler, whose traceback holds the memory
    if len(items) > 1:
        return [summarize_batch([item], options, model)[0] for item in items]
    return [
        InputError(f"{item.place}: too long for the memory that is free")
        if isinstance(item, Placed)
        else item
        for item in items
    ]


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


def check_serves(model: Model, has_query: bool, place: str) -> None:
    """Refuse a query that a model cannot answer, or the lack of one if it can do nothing else."""
    if has_query and not model.ranker.answers_queries:
        raise InputError(
            f"{place}: this {model.recipe.method} model cannot answer a query; "
            "use the shipped model, or coverage trained from it or on a corpus with queries"
        )
    if not has_query and not model.ranker.summarizes:
        raise InputError(f"{place}: this model has learned only to answer queries, so give one")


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
            check_serves(own, bool(options.query or document.query), item.place)
            if options.by_section and document.parts:
                raise InputError(f"{item.place}: a merged summary has no sections")
            draft = Draft(document, RankerNeeds.of(own), options)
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
