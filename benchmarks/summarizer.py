"""`sentpick summarize` beside sumy and Sudachi, as whole processes.

The peers are given their sentences already split; sentpick splits its own.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.harness import Comparison, Timing, time_process
from benchmarks.inputs import Run, write_documents

PEERS = Path(__file__).with_name("peers")
SUMMARIZE = [sys.executable, "-m", "sentpick", "summarize"]


def run(source: Run, scratch: Path) -> Iterator[Comparison]:
    def ours(documents: Sequence[Sequence[str]], *options: str, gap: str = " ") -> Timing:
        path = write_documents(scratch / "texts.jsonl", documents, gap)
        return time_process([*SUMMARIZE, path, "--sentences", "5", *options])

    def peer(script: str, documents: Sequence[Sequence[str]], *method: str, repeats=3) -> Timing:
        path = write_documents(scratch / "sentences.jsonl", documents, None)
        return time_process([sys.executable, PEERS / script, *method, path], repeats)

    def sumy(documents: Sequence[Sequence[str]], method: str, repeats: int = 3) -> Timing:
        return peer("sumy_summarize.py", documents, method, repeats=repeats)

    text = source.english(60_000)
    short, long = [text[:30]], [text[:20_000]]
    batch = [text[start : start + 150] for start in range(0, len(text) - 150, 150)]

    yield Comparison(
        "One document of 30 sentences", "sumy Luhn", ours(short), sumy(short, "Luhn"), 4
    )
    timing = ours(batch[:80])
    for method, target, repeats in ("Luhn", 2, 3), ("SumBasic", 2, 1), ("LexRank", 8, 1):
        theirs = sumy(batch[:80], method, repeats)
        yield Comparison("80 documents of 150 sentences", f"sumy {method}", timing, theirs, target)
    # Luhn is the only one of sumy's methods whose time is not quadratic.
    yield Comparison(
        "One document of 20,000 sentences", "sumy Luhn", ours(long), sumy(long, "Luhn"), 2
    )

    japanese = source.sentences("kyoto")
    timings = ours(japanese, gap=""), peer("sudachi_analyse.py", japanese)
    yield Comparison(
        f"{len(japanese)} Japanese documents", "Sudachi's analysis alone", *timings, 0.5
    )

    batch *= 3
    timings = ours(batch, "--jobs", "2"), ours(batch, "--jobs", "1")
    yield Comparison(f"{len(batch):,} documents, --jobs 2", "--jobs 1", *timings, 1.7)
