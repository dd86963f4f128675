"""Sentence boundary F1 and speed on GUM's gold sentences, beside sentencex and pysbd.

    python -m benchmarks.splitting FOLDER_OF_GUM_CONLLU

A boundary is a sentence's end inside a paragraph: every splitter gets those between paragraphs.
"""

import argparse
import time
from collections.abc import Callable, Iterable
from itertools import accumulate
from pathlib import Path

from sentpick.text.splitting import split

# The errors on every fourth file were read while the rules were written. The rest are held out.
DEVELOPMENT_STEP = 4

Paragraphs = list[list[str]]


def read_paragraphs(path: Path) -> Paragraphs:
    paragraphs: Paragraphs = []
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        if "# text = " in block:
            if "# newpar" in block or not paragraphs:
                paragraphs.append([])
            paragraphs[-1].append(block.partition("# text = ")[2].partition("\n")[0])
    return paragraphs


def ends(pieces: Iterable[str]) -> set[int]:
    """Counted in characters other than whitespace, which some splitters drop."""
    return set(accumulate(len("".join(piece.split())) for piece in pieces))


def splitters() -> dict[str, Callable[[str], list[str]]]:
    import pysbd
    import sentencex

    return {
        "sentpick": lambda text: [sentence.text for sentence in split(text, "en")],
        "sentencex": lambda text: list(sentencex.segment("en", text)),
        "pysbd": pysbd.Segmenter(language="en", clean=False).segment,
    }


def measure(splitter: Callable[[str], list[str]], documents: list[Paragraphs]) -> str:
    texts = ["\n\n".join(map(" ".join, document)) for document in documents]
    start = time.process_time()
    results = [splitter(text) for text in texts]
    seconds = time.process_time() - start
    n_right = n_found = n_gold = 0
    for document, sentences in zip(documents, results, strict=True):
        given = ends(map("".join, document)) | {0}
        gold = ends(sentence for paragraph in document for sentence in paragraph) - given
        found = ends(sentences) - given
        n_right += len(gold & found)
        n_found += len(found)
        n_gold += len(gold)
    scores = n_right / n_found, n_right / n_gold, 2 * n_right / (n_found + n_gold)
    return " | ".join([*(f"{100 * score:.1f}" for score in scores), f"{seconds:.3f}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    paths = sorted(parser.parse_args().folder.rglob("*.conllu"))
    if not paths:
        parser.error("the folder has no .conllu files")
    documents = [read_paragraphs(p) for i, p in enumerate(paths) if i % DEVELOPMENT_STEP]
    n_sentences = sum(len(paragraph) for document in documents for paragraph in document)
    print(f"{len(documents)} held-out documents, {n_sentences:,} sentences\n")
    print("| Splitter | Precision | Recall | F1 | CPU seconds |\n| --- | --- | --- | --- | --- |")
    for name, splitter in splitters().items():
        print(f"| {name} | {measure(splitter, documents)} |")


if __name__ == "__main__":
    main()
