"""Bytes to text. Newlines are never translated, and a byte order mark is dropped."""

from sentpick.core.errors import InputError

# Mac Roman and the DOS pages of Western Europe are left out: Windows-1252 is mistaken for them.
ENCODINGS = """
    ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp866 cp874 cp932 cp949 cp1250 cp1251
    cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 iso8859-2 koi8-r koi8-u euc_jp iso2022_jp
    gb18030 big5
""".split()  # noqa: SIM905
LEAST_CONFIDENCE = 0.15
_ASCII = bytes(range(128))


def decode(
    data: bytes, source: str, encoding: str | None = None, *, self_declared: bool = False
) -> str:
    """Decode the contents of `source`, detecting the encoding unless one is given.

    `self_declared` data, such as a web page, names its own encoding, which may be any.
    """
    found = encoding or detect_encoding(data, self_declared)
    if found is None:
        raise InputError(
            f"{source}: binary data, or an unknown encoding; if it is text, name it with --encoding"
        )
    try:
        return data.decode(found).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(found, "replace").count("\n") + 1
        advice = "" if encoding else "; remove it, or name another encoding with --encoding"
        raise InputError(
            f"{source}, line {line}: byte 0x{error.object[error.start]:02X} is not valid {found}"
            + advice
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            f"{source}: unknown encoding {found!r}; try utf-8, utf-16, cp1252, cp932 or euc-jp"
        ) from None


def detect_encoding(data: bytes, self_declared: bool = False) -> str | None:
    """None if no encoding is likely."""
    if _is_mostly_utf8(data):
        return "utf-8"
    import chardet

    guess = chardet.detect(
        data,
        include_encodings=None if self_declared else ENCODINGS,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )
    found = guess["encoding"]
    if found and (guess["confidence"] >= LEAST_CONFIDENCE or _is_plainly_western(data, found)):
        return found
    return None


def _is_plainly_western(data: bytes, encoding: str) -> bool:
    """A line with an accent or two gives no confidence, but Windows-1252 may bear a guess out."""
    is_mostly_ascii = 5 * len(data.translate(None, _ASCII)) < len(data)
    return is_mostly_ascii and data.decode(encoding, "replace") == data.decode("cp1252", "replace")


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether UTF-8's sequences outnumber its faults. chardet takes one fault for Windows-1252."""
    if b"\0" in data or b"\x1b" in data:  # UTF-16 and ISO-2022 can be valid UTF-8
        return False
    valid = data.decode(errors="ignore")
    n_faults = len(data) - len(valid.encode())
    return not n_faults or len(valid) - len(valid.encode("ascii", "ignore")) >= n_faults
