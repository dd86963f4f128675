"""Scores models and other systems' summaries on the same documents."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from sentpick.api.batches import batches
from sentpick.api.candidates import RankerNeeds
from sentpick.api.length import Length
from sentpick.api.options import Options
from sentpick.api.pipeline import Draft, check_summarizes, rank_drafts
from sentpick.core.document import Document
from sentpick.core.examples import Example, Task
from sentpick.core.parsed import Parsed
from sentpick.evaluation.scoring import Metrics, Scorer
from sentpick.features import extract_tables
from sentpick.models.model import Model, Recipe
from sentpick.text.parsing import parse


def lead_model() -> Model:
    recipe = Recipe("lead")
    return Model(recipe, recipe.ranker(), "", frozenset())


def analysed_example(document: Document, task: Task, needs: RankerNeeds) -> tuple[Parsed, Example]:
    """Analyse a document that has a target for the task."""
    parsed = parse(document, needs.analysis, needs.tagged)
    example = task.example(extract_tables(parsed, dict.fromkeys([*task.tables, *needs.tables])))
    assert example is not None
    return parsed, example


class Comparison:
    """Each system's scores, a document after another.

    The papers' scores are made as in the workflow, and the whole-sentence ones from what
    `summarize` gives. A merged summary has nothing to cut, and nor has one of a number of
    `sentences`, so there the two are the same.
    """

    def __init__(self, scorer: Scorer, sentences: int | None = None) -> None:
        self.scorer, self.sentences = scorer, sentences
        self.metrics: dict[str, list[Metrics]] = defaultdict(list)
        self.has_cut_summaries = False

    def add(
        self,
        documents: Iterable[Document],
        models: Mapping[str, Model],
        written: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        """`written` has, for each other system, its summary of each document by id."""
        needs = RankerNeeds.of(*models.values())
        for batch in batches(documents, lambda document: len(document.text)):
            analysed = [analysed_example(document, self.scorer.task, needs) for document in batch]
            drafts = []
            if self.scorer.task.labels is None:
                drafts = [
                    self._draft(document, example, needs)
                    for document, (_, example) in zip(batch, analysed, strict=True)
                ]
            for name, model in models.items():
                self.metrics[name] += self._score(model, analysed, drafts)
            for name, summaries in (written or {}).items():
                self.metrics[name] += [
                    self.scorer.score_text(parsed, summaries[parsed.document.id])
                    for parsed, _ in analysed
                ]

    def _draft(self, document: Document, example: Example, needs: RankerNeeds) -> Draft:
        words = None if self.sentences else example.budget.limit
        options = Options(Length.of(words=words, sentences=self.sentences))
        return Draft(replace(document, summaries=(), labels={}), needs, options)

    def _score(
        self, model: Model, analysed: Sequence[tuple[Parsed, Example]], drafts: Sequence[Draft]
    ) -> list[Metrics]:
        documents, examples = zip(*analysed, strict=True)
        for parsed, example in analysed:
            if not example.query:
                check_summarizes(model, f"document {parsed.document.id!r}")
        if not drafts:
            return self.scorer.score_ranker(model.ranker, examples, documents)
        scores = [
            self.scorer.score_text(parsed, spent.text)
            for parsed, (spent,) in zip(documents, rank_drafts(drafts, model.ranker), strict=True)
        ]
        if cut := [at for at, draft in enumerate(drafts) if not (self.sentences or draft.merged)]:
            self.has_cut_summaries = True
            as_in_papers = self.scorer.score_ranker(
                model.ranker, [examples[at] for at in cut], [documents[at] for at in cut]
            )
            for at, own in zip(cut, as_in_papers, strict=True):
                scores[at] |= {m: value for m, value in own.items() if not m.startswith("whole_")}
        return scores
