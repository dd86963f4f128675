"""XQuAD (Artetxe et al.): questions about Wikipedia articles, translated into several languages."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.disk import matching_files, text_of
from sentpick.corpora.paragraphs import sentence_spans
from sentpick.corpora.source import Source

# The makers give no split. Every language has the articles in one order, so dealing them out in
# turn keeps the translations of a test article out of training.
DEALT_SPLITS = ("train", "test", "train", "test", "validation", "test")
# One character for another, so that the answers' offsets hold.
AS_SPACES = str.maketrans("\n\ufeff", "  ")


def files(source: Source) -> list[Path]:
    paths = matching_files(source.root, "xquad.*.json", "XQuAD questions")
    if len(paths) > 1:
        raise InputError(f"{source.root}: holds XQuAD in {len(paths)} languages; name one's file")
    return paths


def read(source: Source) -> list[Document]:
    (path,) = files(source)
    language = path.name.split(".")[1]
    return [
        question
        for number, article in enumerate(json.loads(text_of(path, "utf-8"))["data"])
        for question in _questions(article, language, DEALT_SPLITS[number % len(DEALT_SPLITS)])
    ]


def _questions(article: dict[str, Any], language: str, split: str) -> Iterator[Document]:
    """The article once for each question. Its title is left out, since none was translated."""
    contexts = [paragraph["context"].translate(AS_SPACES) for paragraph in article["paragraphs"]]
    spans = [sentence_spans(context, language) for context in contexts]
    paragraphs = ([text[a:b] for a, b in own] for text, own in zip(contexts, spans, strict=True))
    whole = Document.from_paragraphs("", paragraphs, language=language, split=split)
    n_earlier = 0
    for paragraph, own in zip(article["paragraphs"], spans, strict=True):
        for question in paragraph["qas"]:
            start = question["answers"][0]["answer_start"]
            answer = n_earlier + sum(end <= start for _, end in own[:-1])
            query = question["question"].translate(AS_SPACES).strip()
            yield replace(whole, id=question["id"], query=query, labels={"answer": [answer]})
        n_earlier += len(own)
