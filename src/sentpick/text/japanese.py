"""Japanese analysis with Sudachi, in split mode C."""

import threading
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from sentpick.parsed import Token, has_word

# Sudachi refuses more than 49,149 bytes, and more than 65,535 after its own normalisation,
# which can turn one character into 33 bytes.
_PIECE_LENGTH = 1900
_CACHE_SIZE = 1 << 18
_UNIVERSAL = {
    "名詞": "NOUN", "代名詞": "PRON", "動詞": "VERB", "形容詞": "ADJ", "形状詞": "ADJ",
    "副詞": "ADV", "連体詞": "DET", "接続詞": "CCONJ", "感動詞": "INTJ", "助詞": "ADP",
    "助動詞": "AUX", "補助記号": "PUNCT", "記号": "SYM", "固有名詞": "PROPN", "数詞": "NUM",
}  # fmt: skip
_STOP_CLASSES = {"ADP", "AUX", "PRON", "DET", "CCONJ", "INTJ"}
_STOP_LEMMAS = {
    "する", "ある", "いる", "おる", "なる", "いう", "よる", "できる", "ない", "よう", "こと",
    "もの", "ため", "とき", "ところ", "おく", "つく", "そう", "こう", "また", "お", "ご",
}  # fmt: skip
_per_thread = threading.local()  # a Sudachi tokenizer cannot be shared
_known: dict[tuple[int, str], Token] = {}


@cache
def _dictionary() -> Any:
    import sudachidict_core
    import sudachipy

    return sudachipy.Dictionary(dict=sudachidict_core.__name__.removeprefix("sudachidict_"))


def analyse(texts: Sequence[str], language: str, models: str | None) -> list[list[Token]]:
    if not hasattr(_per_thread, "tokenizer"):
        _per_thread.tokenizer = _dictionary().tokenizer(mode="C")
    if len(_known) > _CACHE_SIZE:
        _known.clear()
    tokenize, known = _per_thread.tokenizer.tokenize, _known.get
    return [
        [
            known((morpheme.word_id(), morpheme.raw_surface())) or _token(morpheme)
            for piece in _pieces(text)
            for morpheme in tokenize(piece)
        ]
        for text in texts
    ]


def _pieces(text: str) -> Iterator[str]:
    text = text.encode(errors="replace").decode()  # Sudachi cannot take a lone surrogate
    start = 0
    while len(text) - start > _PIECE_LENGTH:
        end = text.rfind("、", start, start + _PIECE_LENGTH) + 1 or start + _PIECE_LENGTH
        yield text[start:end]
        start = end
    yield text[start:]


def _token(morpheme: Any) -> Token:
    form, fields = morpheme.raw_surface(), morpheme.part_of_speech()[:4]
    lemma = morpheme.dictionary_form().lower()
    upos = _UNIVERSAL.get(fields[1]) or _UNIVERSAL.get(fields[0], "X")
    entity = ""
    if upos == "PROPN":
        entity = {"人名": "PERSON", "地名": "LOCATION"}.get(fields[2], "ORGANIZATION")
    tag = "-".join(field for field in fields if field != "*")
    is_stop = upos in _STOP_CLASSES or lemma in _STOP_LEMMAS
    token = Token(form, lemma, tag, upos, has_word(form), is_stop, entity)
    _known[morpheme.word_id(), form] = token
    return token
