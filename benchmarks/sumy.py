"""`sentpick summarize` beside sumy, as whole processes that write five sentences a document."""

import sys
from collections.abc import Iterator

from benchmarks.harness import PEERS, SENTPICK, Comparison, time_in_turn
from benchmarks.inputs import Inputs
from benchmarks.tables import ratios


def table(inputs: Inputs) -> Iterator[str]:
    return ratios(_comparisons(inputs))


def _comparisons(inputs: Inputs) -> Iterator[Comparison]:
    text = inputs.english(inputs.size(80) * 150)
    batch = [text[start : start + 150] for start in range(0, len(text), 150)]
    for work, documents, methods in [
        ("One document of 30 sentences", [text[:30]], ["Luhn"]),
        (f"{len(batch)} documents of 150 sentences", batch, ["Luhn", "LexRank"]),
    ]:
        texts = inputs.write_lines("texts.jsonl", ({"text": " ".join(d)} for d in documents))
        given = inputs.write_lines("sentences.jsonl", ({"sentences": d} for d in documents))
        commands = [
            [*SENTPICK, "summarize", texts, "--sentences", 5, "--jobs", 1],
            *([sys.executable, PEERS / "sumy_summarize.py", method, given] for method in methods),
        ]
        ours, *others = time_in_turn(commands, 2)
        for method, theirs in zip(methods, others, strict=True):
            yield Comparison(work, f"sumy {method}", ours, theirs)
