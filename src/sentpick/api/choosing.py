"""From analysed documents to their summary."""

from collections.abc import Iterator, Sequence

from sentpick.api.analysed import Analysed
from sentpick.api.length import Length
from sentpick.api.summary import Summary

#: For each document, the reasons for each chosen sentence by its index.
Chosen = list[dict[int, Sequence[str]]]


def choose(parts: Sequence[Analysed], length: Length, explain: bool, merged: bool) -> Summary:
    limit = length.limit(
        sum(part.n_sentences for part in parts),
        len({part.keys[index] for part in parts for index in part.candidates}),
    )
    rankings = [part.rank(limit) for part in parts]
    chosen: Chosen
    if len(parts) == 1:
        (ranking,) = rankings
        chosen = [{index: ranking.reasons(index) if explain else () for index in ranking.chosen}]
    else:
        from sentpick.api.merging import merge_rankings

        chosen = merge_rankings(parts, rankings, limit, explain)

    n_chosen = sum(map(len, chosen))
    if n_chosen < (limit if length.unit == "sentences" else 1):
        reason = "The prose ran out before the count did." if n_chosen else "No prose fits."
        for number, index in _stand_ins(parts, chosen, limit - n_chosen):
            chosen[number][index] = [reason] if explain else ()

    note = None
    if not any(chosen):
        note = length.nothing_fits(
            min(int(part.costs[part.candidates + part.reserves()].min()) for part in parts)
        )
    return Summary(list(map(Analysed.extract, parts, rankings, chosen)), note, merged)


def _stand_ins(parts: Sequence[Analysed], chosen: Chosen, left: int) -> Iterator[tuple[int, int]]:
    """The reserves that fit, as (document, sentence); the documents take turns."""
    taken = {part.keys[index] for part, own in zip(parts, chosen, strict=True) for index in own}
    reserves = sorted(
        (turn, part.keys[index], number, index)
        for number, part in enumerate(parts)
        for turn, index in enumerate(part.reserves())
    )
    for _, key, number, index in reserves:
        if key not in taken and parts[number].costs[index] <= left:
            taken.add(key)
            left -= parts[number].costs[index]
            yield number, index
