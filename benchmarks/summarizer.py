"""`sentpick summarize` beside the simplest programs for each job, as whole processes."""

import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.harness import PEERS, SENTPICK, Comparison, time_in_turn
from benchmarks.inputs import Inputs, paragraphs_of
from benchmarks.tables import ratios

WORDS, CHARACTERS = 100, 600  # about the same length; lede's budget is in characters
QUERY = "Why did the ship leave the planet?"


def table(inputs: Inputs) -> Iterator[str]:
    return ratios(_comparisons(inputs))


def _comparisons(inputs: Inputs) -> Iterator[Comparison]:
    news = inputs.news()[: inputs.size(1000)]
    papers = list(islice(cycle(inputs.corpus("plos")), inputs.size(480)))
    for name, documents, repeats in [("news articles", news, 5), ("papers", papers, 2)]:
        if not documents:
            print(f"Skipping {name}: name a file of them with --news", file=sys.stderr)
            continue
        batch = inputs.write_lines("batch.jsonl", ({"text": d.text} for d in documents))
        timings = time_in_turn([_ours(batch), _peer("lede_summarize", CHARACTERS, batch)], repeats)
        yield Comparison(f"{len(documents):,} {name}", "lede", *timings)

    timings = time_in_turn([_ours(batch, jobs=2), _ours(batch)], 2, by_clock=True)
    yield Comparison(f"{len(papers)} papers with `--jobs 2`, by the clock", "`--jobs 1`", *timings)

    sentences = inputs.english(inputs.size(20_000))
    short = inputs.write_text("short.txt", "\n\n".join(paragraphs_of(sentences[:30])))
    timings = time_in_turn([_ours(short), [sys.executable, "-c", "import numpy"]], 10)
    yield Comparison("One document of 30 sentences", "importing numpy", *timings)

    long = inputs.write_text("long.txt", "\n\n".join(paragraphs_of(sentences)))
    given = inputs.write_lines("sentences.jsonl", [{"sentences": sentences}])
    timings = time_in_turn(
        [[*_ours(long), "--query", QUERY], _peer("bm25s_search", QUERY, given)], 5
    )
    yield Comparison(f"A query on {len(sentences):,} sentences", "bm25s", *timings)

    japanese = inputs.sentences("kyoto")[: inputs.size(539)]
    texts = inputs.write_lines("batch.jsonl", ({"text": "".join(own)} for own in japanese))
    given = inputs.write_lines("sentences.jsonl", ({"sentences": own} for own in japanese))
    timings = time_in_turn([_ours(texts), _peer("sudachi_analyse", given)], 3)
    yield Comparison(f"{len(japanese)} Japanese articles", "Sudachi's analysis alone", *timings)


def _ours(path: Path, jobs: int = 1) -> list[object]:
    return [*SENTPICK, "summarize", path, "--words", WORDS, "--jobs", jobs]


def _peer(script: str, *arguments: object) -> list[object]:
    return [sys.executable, PEERS / f"{script}.py", *arguments]
