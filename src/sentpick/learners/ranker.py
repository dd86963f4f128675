"""What every method provides, whether it is a ranker of its own or a learner over features."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from sentpick.core.arrays import Table
from sentpick.core.examples import Example, Request
from sentpick.core.selection import Ranking


class Ranker(ABC):
    """A method that ranks a document's sentences. `state` is all that it has learned."""

    state: Table
    #: The tables that ranking reads, besides the outline; those that `fit` reads as well; and
    #: whether they need part-of-speech tags.
    tables: Sequence[str]
    training_tables: Sequence[str]
    tagged: bool

    @property
    def summarizes(self) -> bool:
        """False for a model that has learned only to answer queries."""
        return True

    @property
    def answers_queries(self) -> bool:
        return False

    @abstractmethod
    def fit(self, examples: Sequence[Example]) -> None: ...

    @abstractmethod
    def rank(self, request: Request) -> Ranking: ...

    def rank_all(self, requests: Sequence[Request]) -> list[Ranking]:
        """Rank each document on its own. A method may do that faster for many than for one."""
        return list(map(self.rank, requests))

    def rank_merged(self, requests: Sequence[Request]) -> list[Ranking]:
        """Rank the sources of one summary, which share the limit that each request states.

        Unless a method knows better, the sources take turns to give their next best sentence.
        """
        rankings = self.rank_all(requests)
        chosen: list[list[int]] = [[] for _ in requests]
        left = requests[0].budget.limit
        for _, source, index in sorted(
            (turn, source, index)
            for source, ranking in enumerate(rankings)
            for turn, index in enumerate(dict.fromkeys(ranking.chosen + ranking.order.tolist()))
        ):
            if (cost := int(requests[source].budget.costs[index])) <= left:
                chosen[source].append(index)
                left -= cost
        return [r._replace(chosen=own) for r, own in zip(rankings, chosen, strict=True)]
