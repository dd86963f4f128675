"""A document's query as the coverage method reads it. The table is empty if there is none."""

import re

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.core.parsed import Parsed
from sentpick.features.units.words import KEY_BITS, KEY_MASK, WordKind, encode_words, words_of

#: Words that ask for a summary, and do not say of what.
_REQUEST = """summarize summarise summary overview gist tldr please tell explain describe main key
    point points document text article whole plot story meeting 要約 概要"""
_ASKS_NUMBER = re.compile(
    r"\b(?:when|how (?:many|much|long|old|far)|(?:what|which) (?:year|date|percent\w*|century)"
    r"|wann|wie ?viele?|welchem jahr|cuándo|cuánt[oa]s?|qué año|quand|combien|когда|сколько|году"
    r"|متى|كم)\b|多少|哪一?年|何时|什么时候|いつ|何[年人個回]|いく[らつ]",
    re.IGNORECASE,
)


def extract(parsed: Parsed) -> Table:
    """A query that only asks for a summary, such as "What is this about?", counts as none."""
    text = parsed.query.text.casefold()
    if not text:
        return {}
    codes = encode_words(words_of([parsed.query], parsed.language))
    requests = encode_words([_REQUEST.split()]) & KEY_MASK
    is_content = codes >> KEY_BITS & WordKind.STOP.value == 0
    is_term = is_content & ~np.isin(codes & KEY_MASK, requests)
    if not is_term.any():
        # Stop lists have words that people do ask about, such as "WHO" or "second".
        if is_content.any() or not 0 < len(codes) <= 2:
            return {}
        is_term[:] = True
    speakers = {sentence.speaker for sentence in parsed.sentences} - {""}
    named = {
        s for s in speakers if re.search(rf"(?<![a-z]){re.escape(s.casefold())}(?![a-z])", text)
    }
    names_speaker = np.array([sentence.speaker in named for sentence in parsed.sentences])
    asks = text.endswith(("?", "？", "؟"))
    return query_table(codes, is_term, names_speaker, asks, bool(_ASKS_NUMBER.search(text)))


def blank_query(n_sentences: int) -> Table:
    """A query of one word that is no term."""
    return query_table(np.zeros(1, int), np.zeros(1, bool), np.zeros(n_sentences, bool))


def query_table(
    codes: Array,
    is_term: Array,
    names_speaker: Array,
    asks: bool = False,
    asks_number: bool = False,
) -> Table:
    """`names_speaker` marks the sentences whose speaker the query names."""
    return {
        "codes": codes,
        "is_term": is_term,
        "names_speaker": names_speaker,
        "asks": np.array([asks]),
        "asks_number": np.array([asks_number]),
    }
