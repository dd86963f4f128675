"""Spends one budget on a document, on a section, or on the sources of a merged summary."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sentpick.api.candidates import Candidates
from sentpick.api.content import SEPARATOR, ChosenSentence
from sentpick.api.length import Length
from sentpick.core.arrays import Array
from sentpick.core.selection import Ranking
from sentpick.features.units.wording import can_open
from sentpick.learners.ranker import Ranker


class Picks(NamedTuple):
    """What one source gives to a summary: its scores, and its choices by place, in order."""

    source: Candidates
    scores: Array
    choices: dict[int, ChosenSentence]


class SpentBudget(NamedTuple):
    """Each source's picks, in the summary's order, and why there are none if there are none."""

    picks: list[Picks]
    note: str | None

    @property
    def text(self) -> str:
        return SEPARATOR.join(c.line for own in self.picks for c in own.choices.values())


class SharedBudget:
    """The sources that share a budget. The order in which they are given changes nothing.

    With `stand_ins`, headings make up for prose that does not fit or has run out.
    """

    def __init__(self, sources: Sequence[Candidates], length: Length, stand_ins: bool) -> None:
        self.length, self.stand_ins = length, stand_ins
        self.sources = sorted(
            sources, key=lambda s: (s.document.text, s.document.title, s.document.id)
        )
        if len(sources) > 1:
            self._drop_repeats()
            self._agree_on_query()
        self.limit = length.limit(
            sum(len(source.keys) - source.keys.count("") for source in sources),
            sum(len(source.eligible) for source in sources),
        )

    def spend(self, ranker: Ranker, explain: bool, ranking: Ranking | None) -> SpentBudget:
        """`ranking` is that of a lone source, if it has been ranked already."""
        limit = self.limit
        summary = self._take([ranking] if ranking else self._rank(ranker, limit), limit, explain)
        while excess := self.length.excess(summary.text):
            cost = sum(int(own.source.costs[list(own.choices)].sum()) for own in summary.picks)
            limit = max(cost - excess, cost // 2)  # in which a sentence still fits
            summary = self._take(self._rank(ranker, limit), limit, explain)
        return summary

    def _rank(self, ranker: Ranker, limit: int) -> list[Ranking]:
        requests = [source.request(max(limit, 1)) for source in self.sources]
        return ranker.rank_merged(requests) if len(requests) > 1 else ranker.rank_all(requests)

    def _take(self, rankings: Sequence[Ranking], limit: int, explain: bool) -> SpentBudget:
        reasons: list[dict[int, Sequence[str]]] = [
            {place: own.reasons(place) if explain else () for place in own.chosen if limit > 0}
            for own in rankings
        ]
        n_chosen = sum(map(len, reasons))
        if self.stand_ins and n_chosen < (limit if self.length.unit == "sentences" else 1):
            reason = "The prose ran out before the count did." if n_chosen else "No prose fits."
            for number, place in self._stand_ins(reasons, limit - n_chosen):
                reasons[number][place] = [reason] if explain else ()
        picks = [
            Picks(
                source,
                ranking.scores,
                {p: ChosenSentence(source.line(p), own[p]) for p in sorted(own)},
            )
            for source, ranking, own in zip(self.sources, rankings, reasons, strict=True)
        ]
        if len(picks) > 1:
            picks.sort(key=_claim_to_open)
        if any(reasons):
            return SpentBudget(picks, None)
        notes = [ranking.note for ranking in rankings if ranking.note]
        return SpentBudget(picks, notes[0] if notes else self._nothing_fits())

    def _stand_ins(
        self, chosen: Sequence[dict[int, Sequence[str]]], left: int
    ) -> Iterator[tuple[int, int]]:
        """The reserves that fit, as (source, place); the sources take turns."""
        taken = {
            s.keys[place] for s, own in zip(self.sources, chosen, strict=True) for place in own
        }
        for _, number, place in sorted(
            (turn, number, place)
            for number, source in enumerate(self.sources)
            for turn, place in enumerate(source.reserves())
        ):
            key, cost = self.sources[number].keys[place], self.sources[number].costs[place]
            if key not in taken and cost <= left:
                taken.add(key)
                left -= cost
                yield number, place

    def _nothing_fits(self) -> str:
        costs = (
            int(source.costs[place])
            for source in self.sources
            for place in source.eligible + (source.reserves() if self.stand_ins else [])
        )
        return self.length.nothing_fits(min(costs))

    def _agree_on_query(self) -> None:
        """A query that only asks for a summary in one source's language does so for them all."""
        if not all(source.tables.get("query") for source in self.sources):
            for source in self.sources:
                source.tables = {**source.tables, "query": {}}

    def _drop_repeats(self) -> None:
        """A sentence that several sources have competes in the one that has it earliest."""
        owners: dict[str, int] = {}
        for _, number, key in sorted(
            (turn, number, source.keys[place])
            for number, source in enumerate(self.sources)
            for turn, place in enumerate(source.eligible)
        ):
            owners.setdefault(key, number)
        for number, source in enumerate(self.sources):
            source.eligible = [p for p in source.eligible if owners[source.keys[p]] == number]


def spend_budgets(
    budgets: Sequence[SharedBudget], ranker: Ranker, explain: bool
) -> list[SpentBudget]:
    """Lone sources are ranked together, which is much faster than one at a time."""
    lone = [budget for budget in budgets if len(budget.sources) == 1]
    requests = [budget.sources[0].request(max(budget.limit, 1)) for budget in lone]
    rankings = dict(zip(lone, ranker.rank_all(requests) if requests else [], strict=True))
    return [budget.spend(ranker, explain, rankings.get(budget)) for budget in budgets]


def _claim_to_open(picks: Picks) -> tuple[float, ...]:
    """Sorts first the source whose first pick stands alone, comes earliest, and scores most."""
    for place, choice in picks.choices.items():
        prose_before = int(picks.source.tables["outline"]["candidate"][:place].sum())
        return not can_open(choice.line), prose_before, -float(picks.scores[place])
    return (float("inf"),)
