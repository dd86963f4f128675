"""Accuracy of the built-in English tagger on GUM's gold tokens.

    python -m benchmarks.tagging FOLDER_OF_GUM_CONLLU

The tagger's rules were adjusted on every fourth file in name order, so those are left out.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sentpick.text.analysers.english import tag

_CONTENT_CLASSES = ("NN", "VB", "JJ", "RB")


class Gold(NamedTuple):
    form: str
    lemma: str
    tag: str


def held_out(folder: Path) -> list[Path]:
    return [path for index, path in enumerate(sorted(folder.rglob("*.conllu"))) if index % 4]


def sentences(path: Path) -> Iterator[list[Gold]]:
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n")]
        if words := [Gold(row[1], row[2].lower(), row[4]) for row in rows if row[0].isdigit()]:
            yield words


def coarse(penn: str) -> str:
    """Noun, verb, adjective, adverb or other: all that the POS features tell apart."""
    return penn[:2] if penn.startswith(_CONTENT_CLASSES) else ""


def measure(gold: Sequence[Sequence[Gold]]) -> dict[str, float]:
    forms = [[word.form for word in sentence] for sentence in gold]
    start = time.process_time()
    tagged = list(map(tag, forms))
    seconds = time.process_time() - start
    pairs = [pair for both in zip(tagged, gold, strict=True) for pair in zip(*both, strict=True)]
    words = [(ours, theirs) for ours, theirs in pairs if ours.is_word]
    return {
        "tokens": len(pairs),
        "Penn tags, %": 100 * sum(a.tag == b.tag for a, b in pairs) / len(pairs),
        "five classes, %": 100 * sum(coarse(a.tag) == coarse(b.tag) for a, b in pairs) / len(pairs),
        "lemmas of words, %": 100 * sum(a.lemma == b.lemma for a, b in words) / len(words),
        "tokens a CPU second": round(len(pairs) / seconds, -3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the built-in tagger against GUM.")
    parser.add_argument("folder", type=Path, help="a folder of GUM's .conllu files")
    folder = parser.parse_args().folder
    paths = held_out(folder)
    if not paths:
        parser.error(f"{folder}: fewer than two .conllu files")
    gold = [sentence for path in paths for sentence in sentences(path)]
    for name, value in ({"documents": len(paths)} | measure(gold)).items():
        print(f"{name:<22}{round(value, 1):>10,}")


if __name__ == "__main__":
    main()
