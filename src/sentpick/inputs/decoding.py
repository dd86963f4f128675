"""Bytes to text. Newlines are never translated, and a byte order mark is dropped."""

from sentpick.core.errors import InputError

ENCODINGS = [
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1252",
    "cp932",
    "euc_jp",
]


def decode(
    data: bytes, source: str, encoding: str | None = None, *, self_declared: bool = False
) -> str:
    """Decode the contents of `source`, detecting the encoding unless one is given.

    `self_declared` data, such as a web page, names its own encoding, which may be any.
    """
    encoding = encoding or detect_encoding(data, self_declared)
    if encoding is None:
        raise InputError(
            f"{source}: binary data, or an unknown encoding; if it is text, name its encoding"
        )
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{source}, line {line}: byte 0x{error.object[error.start]:02X} is not valid {encoding}"
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            f"{source}: unknown encoding {encoding!r}; try utf-8, utf-16, cp1252, cp932 or euc-jp"
        ) from None


def detect_encoding(data: bytes, self_declared: bool = False) -> str | None:
    import chardet

    return chardet.detect(
        data,
        include_encodings=None if self_declared else ENCODINGS,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
