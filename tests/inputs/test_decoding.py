import pytest

from sentpick.core.errors import InputError
from sentpick.inputs.decoding import decode

WESTERN = ["It costs £5.", "The café’s “best” soup – crème brûlée too.\r\nIt sold out.\rTrue.\n"]
JAPANESE = ["雨が降る。", "町の図書館は来月から開館時間を延ばす。\r\n利用者の要望が多かった。\n"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16"]


@pytest.mark.parametrize("repeats", [1, 200])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, name) for text in WESTERN for name in [*UNICODE, "cp1252"]),
        *((text, name) for text in JAPANESE for name in [*UNICODE, "cp932", "euc_jp"]),
        ("①髙橋さんは㈱青葉でｺﾋﾟｰを取る。", "cp932"),
        ("Springs are ♨, fords ȸ, cooks 👩🏽‍🍳, and Ã© is \ufffd\u200b.", "utf-8"),
        ("a", "ascii"),
        ("The ferry leaves at six.", "utf-16-le"),
    ],
)
def test_detects_the_encoding(text, encoding, repeats):
    assert decode((text * repeats).encode(encoding), "a.txt") == text * repeats


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_looks_past_a_long_ascii_opening(encoding):
    text = "Plain words here. " * 20_000 + "The café’s shut."
    assert decode(text.encode(encoding), "a.txt") == text


def test_a_named_encoding_is_obeyed():
    assert decode("Привет".encode("koi8-r"), "a.txt", "KOI8-R") == "Привет"
    assert decode("Hi".encode("utf-8-sig"), "a.txt", "utf-8") == "Hi"


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        (b"one\ntwo\ncaf\xe9 x", "utf-8", "a.txt, line 3: byte 0xE9 is not valid utf-8"),
        ("a\nb".encode("utf-16") + b"\x00\xdc", "utf-16", "a.txt, line 2: "),
        (b"one", "utf-9", "a.txt: unknown encoding 'utf-9'"),
        (b"one", "base64", "a.txt: unknown encoding 'base64'"),
        (bytes(range(256)) * 4, None, "a.txt: binary data"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", None, "a.txt: binary data"),
    ],
    ids=["bad byte", "bad unit", "unknown name", "not for text", "binary", "image"],
)
def test_refusals(data, encoding, message):
    with pytest.raises(InputError, match=message):
        decode(data, "a.txt", encoding)
