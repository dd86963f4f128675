"""`sentpick summarize` beside sumy and Sudachi, as whole processes.

The peers are given their sentences already split; sentpick splits its own.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.harness import Comparison, time_in_turn
from benchmarks.inputs import Run, write_documents

PEERS = Path(__file__).with_name("peers")
SUMMARIZE = [sys.executable, "-m", "sentpick", "summarize"]


def run(source: Run, scratch: Path) -> Iterator[Comparison]:
    def ours(documents: Sequence[Sequence[str]], *options: str, gap: str = " ") -> list[object]:
        path = write_documents(scratch / "texts.jsonl", documents, gap)
        return [*SUMMARIZE, path, "--sentences", "5", *options]

    def peer(script: str, documents: Sequence[Sequence[str]], *method: str) -> list[object]:
        path = write_documents(scratch / "sentences.jsonl", documents, None)
        return [sys.executable, PEERS / script, *method, path]

    text = source.english(60_000)
    batch = [text[start : start + 150] for start in range(0, len(text) - 150, 150)]
    # Luhn is the only one of sumy's methods whose time is not quadratic.
    for work, documents, method, target, repeats in [
        ("One document of 30 sentences", [text[:30]], "Luhn", 4, 5),
        ("80 documents of 150 sentences", batch[:80], "Luhn", 2, 5),
        ("80 documents of 150 sentences", batch[:80], "SumBasic", 2, 5),
        ("80 documents of 150 sentences", batch[:80], "LexRank", 8, 5),
        ("One document of 20,000 sentences", [text[:20_000]], "Luhn", 2, 2),
    ]:
        commands = ours(documents), peer("sumy_summarize.py", documents, method)
        yield Comparison(work, f"sumy {method}", *time_in_turn(commands, repeats), target)

    japanese = source.sentences("kyoto")
    timings = time_in_turn([ours(japanese, gap=""), peer("sudachi_analyse.py", japanese)])
    yield Comparison(
        f"{len(japanese)} Japanese documents", "Sudachi's analysis alone", *timings, 0.5
    )

    batch *= 3
    timings = time_in_turn([ours(batch, "--jobs", "2"), ours(batch, "--jobs", "1")])
    yield Comparison(f"{len(batch):,} documents, --jobs 2", "--jobs 1", *timings, 1.7)
