"""One summary from the rankings of several documents, whatever the method.

Each document is ranked alone, so a position means the same in all of them. A sentence's worth
then falls with its rank, rises with the share of the other documents that use its words, and
falls with the share of its words that the summary already has. Ties go by the text, so the order
of the documents changes nothing.
"""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sentpick.api.analysed import Analysed
from sentpick.core.parsed import Passage
from sentpick.core.selection import Ranking
from sentpick.text.rouge_tokens import rouge_tokens
from sentpick.text.stop_words import ENGLISH
from sentpick.text.words import find_words


class _Offer(NamedTuple):
    """Sorts best first. `priority` is minus the worth when it was last worked out."""

    priority: float
    key: str
    source: str
    number: int
    position: int
    rank: int
    support: float


def merge_rankings(
    parts: Sequence[Analysed], rankings: Sequence[Ranking], limit: int, explain: bool
) -> list[dict[int, Sequence[str]]]:
    """For each document, the reasons for each chosen sentence by its index."""
    terms = [{i: _terms(part.parsed.passages[i]) for i in part.candidates} for part in parts]
    n_users = Counter(term for own in terms for term in set().union(*own.values()))
    offers = []
    for number, (part, ranking) in enumerate(zip(parts, rankings, strict=True)):
        source = part.parsed.document.id
        for rank, index in enumerate(dict.fromkeys(ranking.chosen + ranking.order.tolist()), 1):
            own = terms[number][index]
            support = sum(n_users[term] - 1 for term in own) / (len(own) * (len(parts) - 1) or 1)
            priority = -_worth(rank, support, 1)
            offers.append(_Offer(priority, part.keys[index], source, number, index, rank, support))
    heapq.heapify(offers)

    chosen: list[dict[int, Sequence[str]]] = [{} for _ in parts]
    chosen_alone = [set(ranking.chosen) for ranking in rankings]
    taken: set[str] = set()
    covered: set[str] = set()
    while offers and limit:
        offer = heapq.heappop(offers)
        number, index = offer.number, offer.position
        own, cost = terms[number][index], int(parts[number].costs[index])
        if cost > limit or offer.key in taken:
            continue
        novelty = len(own - covered) / (len(own) or 1)
        # Worth only falls, so an offer whose worth has not changed is still the best.
        if (priority := -_worth(offer.rank, offer.support, novelty)) > offer.priority:
            heapq.heappush(offers, offer._replace(priority=priority))
        elif novelty or not own or parts[number].length.unit == "sentences":
            limit -= cost
            taken.add(offer.key)
            covered |= own
            reasons = [_reason(offer, novelty)] if explain else []
            if explain and index in chosen_alone[number]:
                reasons += rankings[number].reasons(index)
            chosen[number][index] = reasons
    return chosen


def _worth(rank: int, support: float, novelty: float) -> float:
    return (1 + support) * novelty**2 / math.sqrt(rank)


def _reason(offer: _Offer, novelty: float) -> str:
    return (
        f"It ranks number {offer.rank} in its own document. Another document has "
        f"{offer.support:.0%} of its content words on average, and {novelty:.0%} of them were new "
        "to the merged summary."
    )


def _terms(passage: Passage) -> set[str]:
    if passage.tokens:
        return set(passage.terms())
    words = [word for word in find_words(passage.text.lower()) if word not in ENGLISH]
    return set(rouge_tokens(words, "en"))
