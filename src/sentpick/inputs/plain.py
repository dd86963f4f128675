"""Plain text, exactly as it decodes."""

from sentpick.core.document import Document
from sentpick.inputs.decoding import decode


def read(data: bytes, name: str, encoding: str | None) -> Document:
    return Document(name, decode(data, name, encoding))
