"""Japanese analysis with Sudachi, in split mode C."""

import threading
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import sudachidict_core
from sudachipy import Dictionary, Morpheme

from sentpick.core.parsed import Token, has_word

# Sudachi refuses more than 49,149 bytes, and more than 65,535 after its own normalisation,
# which can turn one character into 33 bytes.
_PIECE_LENGTH = 1900
_CACHE_SIZE = 1 << 18
# Sudachi joins numerals by their normalized form, so it needs that too.
_FIELDS = {"pos", "dictionary_form", "normalized_form"}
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
_by_spelling: dict[tuple[int, str], Token] = {}
_by_entry: dict[int, Token] = {}
_entry_of = Morpheme.word_id


@cache
def _dictionary() -> Dictionary:
    return Dictionary(dict=sudachidict_core.__name__.removeprefix("sudachidict_"))


def analyse(texts: Sequence[str], language: str, models: str | None) -> list[list[Token]]:
    if not hasattr(_per_thread, "tokenizer"):
        _per_thread.tokenizer = _dictionary().tokenizer("C", _FIELDS)
    if len(_by_spelling) > _CACHE_SIZE:
        _by_spelling.clear()
        _by_entry.clear()
    tokenize = _per_thread.tokenizer.tokenize
    morphemes = tokenize("")  # filled again for each text, which spares its allocation
    return [
        _tokens(text, tokenize(text, out=morphemes))
        if len(text) <= _PIECE_LENGTH and text.isprintable()
        else [token for piece in _pieces(text) for token in _tokens(piece, tokenize(piece))]
        for text in texts
    ]


def _tokens(text: str, morphemes: Any) -> list[Token]:
    """Reading a morpheme's spelling costs more than its id, and the id nearly always tells it."""
    known = _by_entry.get
    tokens = [known(_entry_of(morpheme)) or _token(morpheme) for morpheme in morphemes]
    if "".join([token[0] for token in tokens]) == text:
        return tokens
    return [
        token if token.form == morpheme.raw_surface() else _token(morpheme)
        for token, morpheme in zip(tokens, morphemes, strict=True)
    ]


def _pieces(text: str) -> Iterator[str]:
    text = text.encode(errors="replace").decode()  # Sudachi cannot take a lone surrogate
    start = 0
    while len(text) - start > _PIECE_LENGTH:
        end = text.rfind("、", start, start + _PIECE_LENGTH) + 1 or start + _PIECE_LENGTH
        yield text[start:end]
        start = end
    yield text[start:]


def _token(morpheme: Morpheme) -> Token:
    entry, form = key = morpheme.word_id(), morpheme.raw_surface()
    token = _by_spelling.get(key)
    if token is None:
        lemma = morpheme.dictionary_form().lower()
        tag, upos, entity = _classes(morpheme.part_of_speech_id())
        is_stop = upos in _STOP_CLASSES or lemma in _STOP_LEMMAS
        is_word = form.isalnum() or has_word(form)
        token = _by_spelling[key] = Token(form, lemma, tag, upos, is_word, is_stop, entity)
    if morpheme.dictionary_id() == 0:  # unknown words share their ids
        _by_entry[entry] = token
    return token


@cache
def _classes(part_of_speech: int) -> tuple[str, str, str]:
    """The tag, the universal tag and the entity class of one of Sudachi's parts of speech."""
    fields = _dictionary().pos_of(part_of_speech)
    assert fields
    upos = _UNIVERSAL.get(fields[1]) or _UNIVERSAL.get(fields[0], "X")
    entity = {"人名": "PERSON", "地名": "LOCATION"}.get(fields[2], "ORGANIZATION")
    return "-".join(f for f in fields[:4] if f != "*"), upos, entity if upos == "PROPN" else ""
