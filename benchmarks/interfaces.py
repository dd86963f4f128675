"""Every other command, input format and call, on a small and a large input. These have no peer."""

import html
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import sentpick
from benchmarks.harness import Timing, time_call, time_process
from benchmarks.inputs import Run, write_documents
from sentpick.workflow.files.records import read_documents

SENTPICK = [sys.executable, "-m", "sentpick"]
SIZES = (50, 5000)
CORPUS_SIZES = (20, 200)


def run(source: Run, scratch: Path) -> Iterator[tuple[str, Sequence[Timing]]]:
    texts = [source.english(size) for size in SIZES]

    def summarize(paths: Sequence[Path], *options: object) -> list[Timing]:
        return [time_process([*SENTPICK, "summarize", path, *options], 2) for path in paths]

    files = {
        suffix: [_write(scratch / f"{len(text)}.{suffix}", text) for text in texts]
        for suffix in ("txt", "md", "html", "docx", "pdf")
    }
    for suffix, paths in files.items():
        yield f"`summarize` a .{suffix} file", summarize(paths)
    svm = source.root / "models/aclsum/hirao/svm/human/fold0.model"
    yield "`--explain`", summarize(files["txt"], "--explain")
    yield "`--format html`", summarize(files["txt"], "--format", "html")
    yield "`--ratio 0.3`", summarize(files["txt"], "--ratio", "0.3")
    yield "`--model` with Hirao's SVM", summarize(files["txt"], "--model", svm)
    tenths = [
        write_documents(scratch / f"{len(t)}.jsonl", (t[n::10] for n in range(10)), " ")
        for t in texts
    ]
    yield "`--merge` of ten parts", summarize(tenths, "--merge")
    calls = [lambda text=text: sentpick.summarize(" ".join(text), words=100) for text in texts]
    yield "`sentpick.summarize` in a loop", list(map(time_call, calls))

    corpora = [_write_corpus(source, scratch / f"corpus{n}.jsonl", n) for n in CORPUS_SIZES]
    for command in (["train", "--out", scratch / "trained.model"], ["evaluate"]):
        work = f"`{command[0]}` on {CORPUS_SIZES[0]} and {CORPUS_SIZES[1]} documents"
        yield work, [time_process([*SENTPICK, *command, corpus], 1) for corpus in corpora]


def _write(path: Path, sentences: Sequence[str]) -> Path:
    paragraphs = [" ".join(sentences[n : n + 5]) for n in range(0, len(sentences), 5)]
    if path.suffix == ".html":
        body = "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs)
        path.write_text(f"<html><body><article>{body}</article></body></html>", encoding="utf-8")
    elif path.suffix == ".docx":
        import docx

        document = docx.Document()
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
        document.save(str(path))
    elif path.suffix == ".pdf":
        _write_pdf(path, paragraphs)
    else:
        path.write_text("\n\n".join(paragraphs), encoding="utf-8")
    return path


def _write_pdf(path: Path, paragraphs: Sequence[str]) -> None:
    import textwrap

    import matplotlib as mpl
    from matplotlib.backends.backend_pdf import PdfPages
    from matplotlib.figure import Figure

    plain = (paragraph.encode("ascii", "ignore").decode() for paragraph in paragraphs)
    lines = [line for paragraph in plain for line in [*textwrap.wrap(paragraph, 90), ""]]
    with (
        mpl.rc_context(
            {"pdf.use14corefonts": True, "font.weight": "medium", "text.parse_math": False}
        ),
        PdfPages(path) as pdf,
    ):
        for start in range(0, len(lines), 55):
            page = Figure((8.3, 11.7))
            page.text(0.1, 0.93, "\n".join(lines[start : start + 55]), va="top")
            pdf.savefig(page)


def _write_corpus(source: Run, path: Path, size: int) -> Path:
    """An added sentence keeps `evaluate` from leaving out what the shipped model has seen."""
    documents = read_documents(source.root / "corpora/kyoto_english/documents.jsonl")
    records = (
        {"text": f"{d.text} End {n}.", "summaries": d.summaries}
        for n, d in enumerate(islice(documents, size))
    )
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path
