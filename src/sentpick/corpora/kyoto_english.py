"""The English translations of the Kyoto articles, from which the shipped English model learns."""

from sentpick.corpora.kyoto import article, files
from sentpick.corpora.source import Source
from sentpick.document import Document

__all__ = ["files", "read"]


def read(source: Source) -> list[Document]:
    return [article(path, "en") for path in files(source)]
