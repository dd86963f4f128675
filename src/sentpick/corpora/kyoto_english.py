"""The English translations of the Kyoto articles, from which the shipped English model learns."""

from sentpick.core.document import Document
from sentpick.corpora.kyoto import article, files
from sentpick.corpora.source import Source

__all__ = ["files", "read"]


def read(source: Source) -> list[Document]:
    return [article(path, "en") for path in files(source)]
