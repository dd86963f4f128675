"""Plain text, exactly as it decodes."""

from sentpick.decoding import decode
from sentpick.document import Document


def read(data: bytes, name: str, encoding: str | None) -> Document:
    return Document(name, decode(data, name, encoding))
