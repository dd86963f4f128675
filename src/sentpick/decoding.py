"""Bytes to text."""

from sentpick.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp932", "euc_jp"]


def decode(data: bytes, source: str, encoding: str | None = None) -> str:
    """Decode the contents of `source`, detecting the encoding unless one is given."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=[encoding] if encoding else ENCODINGS).best()
    if match is None:
        raise InputError(f"{source}: not text in a known encoding; name its encoding")
    return str(match)
