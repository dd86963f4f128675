import pytest
from hypothesis import given
from hypothesis import strategies as st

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


RUSSIAN = "Старый деревянный мост закрыли в марте, и теперь дети ходят в школу в обход."
LEGACY = {
    "gbk": "旧木桥三月份已经关闭，孩子们现在只好绕路去学校。",
    "big5": "舊木橋三月份已經關閉，孩子們現在只好繞路去學校。",
    "euc_kr": "낡은 나무 다리는 삼월에 폐쇄되었고 아이들은 이제 돌아서 학교에 간다.",
    "iso2022_jp": JAPANESE[1],
    "koi8-r": RUSSIAN,
    "cp1251": RUSSIAN,
    "cp866": RUSSIAN,
    "cp874": "สะพานไม้เก่าถูกปิดในเดือนมีนาคม เด็กจึงต้องเดินอ้อมไปโรงเรียน",
    "cp1250": "Starý dřevěný most byl v březnu uzavřen, a děti teď chodí do školy oklikou.",
    "iso8859-2": "Stary most został zamknięty w marcu, więc dzieci idą do szkoły okrężną drogą.",
    "cp1253": "Η παλιά ξύλινη γέφυρα έκλεισε τον Μάρτιο και τα παιδιά πηγαίνουν από αλλού.",
    "cp1254": "Eski ahşap köprü mart ayında kapatıldı, çocuklar artık okula dolaşarak gidiyor.",
    "cp1255": "גשר העץ הישן נסגר בחודש מרץ, והילדים הולכים עכשיו לבית הספר בדרך אחרת.",
    "cp1256": "أغلق الجسر الخشبي القديم في شهر مارس، ويذهب الأطفال الآن إلى المدرسة من طريق آخر.",
    "cp1257": "Senasis medinis tiltas kovo mėnesį buvo uždarytas, todėl į mokyklą einame aplink.",
}


@pytest.mark.parametrize("encoding", LEGACY)
def test_detects_a_national_encoding(encoding):
    text = f"{LEGACY[encoding]}\n" * 3
    assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("text", [WESTERN[1], "The café is shut.", RUSSIAN, JAPANESE[1]])
@pytest.mark.parametrize("byte", [0x92, 0xA0, 0xE9, 0xFF])
def test_a_stray_byte_in_utf8_is_named_and_garbles_nothing(text, byte):
    lines = text.count("\n") + 2
    data = f"{text}\n".encode() + bytes([byte]) + b" The end."
    with pytest.raises(InputError, match=f"line {lines}: byte 0x{byte:02X} .*utf-8.*--encoding"):
        decode(data, "a.txt")


def test_a_guess_without_confidence_is_refused():
    with pytest.raises(InputError, match=r"unknown encoding.*--encoding"):
        decode((RUSSIAN * 3).encode("iso8859-5"), "a.txt")


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\x1b\ufeff")))
def test_any_utf8_is_read_as_it_is(text):
    assert decode(text.encode(), "a.txt") == text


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
