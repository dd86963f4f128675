"""Every other command, input format and call, on a small and a large input. These have no peer."""

import re
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import sentpick
from benchmarks.documents import WRITERS
from benchmarks.harness import SENTPICK, Timing, time_call, time_process
from benchmarks.inputs import Inputs, paragraphs_of
from benchmarks.summarizer import QUERY
from benchmarks.tables import markdown


def table(inputs: Inputs) -> Iterator[str]:
    texts = [inputs.english(size) for size in (50, max(50, inputs.size(5000)))]
    return markdown(["Work", *(f"{len(t):,} sentences" for t in texts)], _rows(inputs, texts))


def _rows(inputs: Inputs, texts: Sequence[Sequence[str]]) -> Iterator[list[object]]:
    def summarize(paths: Sequence[Path], *options: object) -> list[Timing]:
        return [time_process([*SENTPICK, "summarize", path, *options], 2) for path in paths]

    files = {suffix: [inputs.scratch / f"{n}.{suffix}" for n in (1, 2)] for suffix in WRITERS}
    for suffix, paths in files.items():
        for path, text in zip(paths, texts, strict=True):
            WRITERS[suffix](path, paragraphs_of(text))
        yield [f"`summarize` a .{suffix} file", *summarize(paths)]

    news = inputs.corpus("news")
    corpora = [
        inputs.write_lines(
            f"corpus{size}.jsonl", ({"text": d.text, "summaries": d.summaries} for d in news[:size])
        )
        for size in (30, max(30, inputs.size(300)))
    ]
    svm, tokenizer = inputs.scratch / "svm.model", _tokenizer(texts[-1], inputs)
    training = [*SENTPICK, "train", corpora[0], "--method", "svm", "--out", svm]
    subprocess.run(training, check=True, capture_output=True)
    for work, *options in [
        ("`--explain`", "--explain"),
        ("`--format html`", "--format", "html"),
        ("`--ratio 0.3`", "--ratio", "0.3"),
        ("`--query`", "--query", QUERY),
        ("`--tokens 200`", "--tokens", 200, "--tokenizer", tokenizer),
        ("`--model` with Hirao's SVM", "--model", svm),
    ]:
        yield [work, *summarize(files["txt"], *options)]
    yield ["`--by-section`, 50 sentences a section", *summarize(files["md"], "--by-section")]
    tenths = [
        inputs.write_lines(f"{number}.jsonl", ({"text": " ".join(text[n::10])} for n in range(10)))
        for number, text in enumerate(texts)
    ]
    yield ["`--merge` of ten parts", *summarize(tenths, "--merge")]

    calls = [partial(sentpick.summarize, " ".join(text), words=100) for text in texts]
    yield ["`sentpick.summarize`, once it is loaded", *map(time_call, calls)]
    batches = [[" ".join(text[n : n + 25]) for n in range(0, len(text), 25)] for text in texts]
    timings = [time_call(lambda b=b: list(sentpick.summarize_many(b, words=100))) for b in batches]
    yield ["`sentpick.summarize_many`, 25 sentences a text", *timings]

    sizes = " and ".join(path.stem.removeprefix("corpus") for path in corpora)
    for command in (["train", "--out", inputs.scratch / "trained.model"], ["evaluate"]):
        timings = [
            time_process([*SENTPICK, *command, corpus], 1, stderr=subprocess.DEVNULL)
            for corpus in corpora
        ]
        yield [f"`{command[0]}` on {sizes} news articles", *timings]


def _tokenizer(sentences: Sequence[str], inputs: Inputs) -> Path:
    """A WordPiece tokenizer of the text's own words, so that none has to be fetched."""
    text = " ".join(sentences)
    words = [word for word, _ in Counter(re.findall(r"\w+", text)).most_common(5000)]
    letters = sorted(set(text) - {" "})
    pieces = dict.fromkeys(["[UNK]", *letters, *(f"##{letter}" for letter in letters), *words])
    model = {
        "type": "WordPiece",
        "vocab": {piece: number for number, piece in enumerate(pieces)},
        "unk_token": "[UNK]",
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 100,
    }
    settings = {"version": "1.0", "pre_tokenizer": {"type": "BertPreTokenizer"}, "model": model}
    return inputs.write_lines("tokenizer.json", [settings])
