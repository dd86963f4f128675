"""Divides a document into the sections that each get a summary."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from sentpick.api.content import Section
from sentpick.core.document import PROSE_ROLES, Sentence
from sentpick.core.parsed import has_word
from sentpick.text.parsing import one_line

# A level of headings will do once it gives this many sections, of which none is most of the text,
# and they are not a few very long ones, such as the parts of a book.
_LEAST_SECTIONS = 3
_MOST_SHARE = 0.6
_MANY_SECTIONS = 6
_LONG_SECTION_CHARS = 25_000
_MOST_EVEN_PARTS = 20
#: A heading of unknown depth counts as below all others.
_DEEPEST = 99


def sections_of(sentences: Sequence[Sentence], language: str) -> list[Section]:
    """The sections at the shallowest level that divides the prose well, or else even parts."""
    sizes = [len(s.text) * (s.role in PROSE_ROLES and has_word(s.text)) for s in sentences]
    before = [0, *accumulate(sizes)]
    depths = {i: s.level or _DEEPEST for i, s in enumerate(sentences) if s.role == "heading"}
    best: list[range] = []
    for level in sorted(set(depths.values())):
        starts = [index for index, depth in depths.items() if depth <= level]
        spans = [
            range(start, end)
            for start, end in pairwise([0, *starts, len(sentences)])
            if before[end] > before[start]
        ]
        best = spans if len(spans) > len(best) else best
        if _divides_well([before[span.stop] - before[span.start] for span in spans]):
            break
    parts = best if len(best) > 1 else _even_parts(sentences, before)
    if len(best) > 1 or len(best) == len(parts):
        paths = _heading_paths(sentences, depths, language)
        # What seems a title may be only the first of the headings.
        title = " ".join(s.text for s in sentences[: best[0].stop] if s.role == "title")
        opening = (one_line(title, language) or "Opening",)
        return [_section(sentences, span, paths.get(span.start, opening)) for span in best]
    return [
        _section(sentences, span, (f"Part {number} of {len(parts)}",))
        for number, span in enumerate(parts, 1)
    ]


def _divides_well(sizes: Sequence[int]) -> bool:
    if len(sizes) < _LEAST_SECTIONS or max(sizes) > _MOST_SHARE * sum(sizes):
        return False
    return len(sizes) >= _MANY_SECTIONS or sum(sizes) <= _LONG_SECTION_CHARS * len(sizes)


def _heading_paths(
    sentences: Sequence[Sentence], depths: dict[int, int], language: str
) -> dict[int, tuple[str, ...]]:
    """For each heading's index, the headings above it and then its own text."""
    paths = {}
    above: dict[int, str] = {}
    for index, depth in depths.items():
        above = {outer: text for outer, text in above.items() if outer < depth}
        above[depth] = one_line(sentences[index].section or sentences[index].text, language)
        paths[index] = tuple(above.values())
    return paths


def _even_parts(sentences: Sequence[Sentence], before: Sequence[int]) -> list[range]:
    """Parts of about equal prose, more for a longer text, cut between paragraphs if any is near."""
    prose = [index for index in range(len(sentences)) if before[index + 1] > before[index]]
    n_parts = min(round(math.sqrt(len(prose) / 3)), _MOST_EVEN_PARTS)
    openings = [b for a, b in pairwise(prose) if sentences[a].paragraph != sentences[b].paragraph]

    def nearest(starts: Sequence[int], goal: float) -> int:
        at = bisect_left(starts, goal, key=before.__getitem__)
        return min(starts[max(at - 1, 0) : at + 1], key=lambda i: abs(before[i] - goal), default=0)

    cuts = {0, len(sentences)}
    for number in range(1, n_parts):
        goal = before[-1] * number / n_parts
        cut = nearest(openings, goal)
        is_near = abs(before[cut] - goal) < before[-1] / n_parts / 3
        cuts.add(cut if is_near else nearest(prose[1:], goal))
    return [range(start, end) for start, end in pairwise(sorted(cuts))]


def _section(sentences: Sequence[Sentence], span: range, path: tuple[str, ...]) -> Section:
    own = [s for s in sentences[span.start : span.stop] if s.heading or s.role in PROSE_ROLES]
    pages = [sentence.page for sentence in own if sentence.page is not None]
    time = next((sentence.time for sentence in own if sentence.time is not None), None)
    return Section(path[-1], path[:-1], span, (min(pages), max(pages)) if pages else None, time)
