"""Opinosis (Ganesan et al.): sentences from many reviews of one thing, with short summaries."""

import zipfile
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.limits import check_archive
from sentpick.corpora.disk import matching_files
from sentpick.corpora.source import Source
from sentpick.corpora.tokenized import detokenize

TOPIC_SUFFIX = ".txt.data"


def files(source: Source) -> list[Path]:
    return matching_files(source.root, "Opinosis*.zip", "Opinosis archive")[:1]


def read(source: Source) -> list[Document]:
    (path,) = files(source)
    check_archive(path, str(path))
    with zipfile.ZipFile(path) as archive:
        texts = {
            name: archive.read(name).decode("cp1252")
            for name in sorted(archive.namelist())
            if name.startswith(("topics/", "summaries-gold/")) and not name.endswith("/")
        }
    return [_topic(name, texts) for name in texts if name.endswith(TOPIC_SUFFIX)]


def _topic(name: str, texts: dict[str, str]) -> Document:
    id = name.removeprefix("topics/").removesuffix(TOPIC_SUFFIX)
    lines = (detokenize(" ".join(line.split())).lstrip(", ") for line in texts[name].splitlines())
    sentences = list(filter(None, lines))
    return Document.from_paragraphs(
        id,
        ([sentence] for sentence in sentences),
        language="en",
        summaries=[
            " ".join(t.split()) for n, t in texts.items() if n.startswith(f"summaries-gold/{id}/")
        ],
        parts=[
            Document.from_paragraphs(f"{id}/{number}", [[sentence]], language="en")
            for number, sentence in enumerate(sentences, 1)
        ],
    )
