"""The coverage method: the sentences that together are expected to share most with a reference."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.errors import InputError
from sentpick.core.examples import Example, Request
from sentpick.core.selection import Ranking
from sentpick.features.query import blank_query
from sentpick.learners.coverage.budgets import BudgetBatch
from sentpick.learners.coverage.prediction import BatchPrediction
from sentpick.learners.coverage.reasons import Explanation
from sentpick.learners.coverage.relevance import bears_on
from sentpick.learners.coverage.selection import select
from sentpick.learners.coverage.texts import TextBatch, batches_of
from sentpick.learners.coverage.weights import Weights
from sentpick.learners.ranker import Ranker

Part = Literal["lexicon", "salience", "pairs", "quality", "redundancy", "cut"]
SUMMARY, QUERY = "summary", "query"
_NO_MATCH = "nothing in the text bears on the query"


@dataclass
class Coverage(Ranker):
    """Our own method; see docs/coverage.md.

    Parameters
    ----------
    without : parts to leave out, to measure what each is worth.
    general : the model is for text unlike its training data, so it also heeds signs that any text
        has, and learns to follow a topic from queries that are made out of the references.
    labels_only : in learning marked sentences, take those as the reference and ignore summaries.
    weights : weights of the objective by name, in place of those that training would give.
    """

    without: Sequence[Part] = ()
    general: bool = False
    labels_only: bool = False
    weights: dict[str, float] = field(default_factory=dict)
    random_state: int = 0

    tables = ("units", "query")
    training_tables = ("reference_units",)
    tagged = False

    def __post_init__(self) -> None:
        if unknown := self.weights.keys() - vars(Weights()).keys():
            raise InputError(f"coverage: unknown weight {min(unknown)!r}; see docs/coverage.md")
        #: For `SUMMARY` and for `QUERY`, a lexicon, networks and weights, each a table by name.
        self.modes: dict[str, dict[str, Table]] = {}

    @property
    def summarizes(self) -> bool:
        return SUMMARY in self.modes

    @property
    def answers_queries(self) -> bool:
        return QUERY in self.modes

    @property
    def state(self) -> Table:
        return {
            f"{mode}/{name}/{key}": array
            for mode, parts in self.modes.items()
            for name, part in parts.items()
            for key, array in part.items()
        }

    @state.setter
    def state(self, state: Table) -> None:
        self.modes = {}
        for path, array in state.items():
            mode, name, key = path.split("/")
            self.modes.setdefault(mode, {}).setdefault(name, {})[key] = array

    def fit(self, examples: Sequence[Example]) -> None:
        """Carries on from any state that it has. A mode with no examples stays as it is."""
        from sentpick.learners.coverage.modes import fit_modes

        self.modes = self.modes | fit_modes(self, examples)

    def rank(self, request: Request) -> Ranking:
        return self.rank_all([request])[0]

    def rank_all(self, requests: Sequence[Request]) -> list[Ranking]:
        rankings: dict[int, Ranking] = {}
        for mode in (SUMMARY, QUERY):
            own = [at for at, request in enumerate(requests) if self._mode(request) == mode]
            for batch in batches_of(own, lambda at: len(requests[at].tables["units"]["codes"])):
                ranked = self._rank([requests[at] for at in batch], mode, merged=False)
                rankings.update(zip(batch, ranked, strict=True))
        return [_if_answered(rankings[at], [request]) for at, request in enumerate(requests)]

    def rank_merged(self, requests: Sequence[Request]) -> list[Ranking]:
        if "decide" in self.modes.get(SUMMARY, {}).get("marks", {}) and not requests[0].query:
            return super().rank_merged(requests)
        rankings = self._rank(requests, self._mode(requests[0]), merged=True)
        return [_if_answered(ranking, requests) for ranking in rankings]

    def _mode(self, request: Request) -> str:
        return QUERY if self.answers_queries and (request.query or not self.summarizes) else SUMMARY

    def _rank(self, requests: Sequence[Request], mode: str, merged: bool) -> list[Ranking]:
        requests = [_in_mode(request, mode) for request in requests]
        parts = self.modes[mode]
        weights = Weights.of(parts["weights"])
        texts = TextBatch([r.tables["units"] for r in requests], bool(weights.count_headings))
        prediction, documents = BatchPrediction(requests, texts, parts), texts.documents
        # Only an example is scored by the papers' protocol, so only its order need allow for a cut.
        cuts = any(isinstance(r, Example) and r.budget.unit == "words" for r in requests)
        selection = select(
            prediction, BudgetBatch([r.budget for r in requests], merged), weights, cuts
        )
        scores = np.split(np.round(prediction.precision, 6), documents.starts[1:])
        chosen, orders = (
            documents.split(each[np.argsort(documents.of[each], kind="stable")])
            for each in (selection.chosen, selection.order)
        )
        rankings = []
        for number, request in enumerate(requests):
            explanation = Explanation(prediction, number)
            if request.budget.unit == "sentences" and "decide" in parts.get("marks", {}):
                chances = prediction.mark_chances[documents.of == number]
                rankings.append(Ranking.by_score(chances, request.budget, explanation.marked))
            else:
                reasons = partial(explanation.chosen, selection)
                rankings.append(
                    Ranking(scores[number], orders[number], chosen[number].tolist(), reasons)
                )
        return rankings


def _in_mode(request: Request, mode: str) -> Request:
    """A model that has learned only one mode takes every request in that one."""
    if bool(request.query) == (mode == QUERY):
        return request
    query = blank_query(len(request.budget.costs)) if mode == QUERY else {}
    return replace(request, tables={**request.tables, "query": query})


def _if_answered(ranking: Ranking, sources: Sequence[Request]) -> Ranking:
    if all(s.query and not bears_on(s.tables["units"], s.query) for s in sources):
        return ranking._replace(chosen=[], note=_NO_MATCH)
    return ranking


RANKER = Coverage
