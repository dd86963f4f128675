"""Hirao's lexical cues, from Sudachi's analysis."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sentpick.core.parsed import Parsed, Token
from sentpick.features.hirao.cues import MARKER_SYMBOL, Cues

DEPTH_TABLE = "noun_depth_ja.tsv"
_UNITS = {
    **dict.fromkeys(["年", "月", "日"], "DATE"),
    **dict.fromkeys(["時", "分", "秒"], "TIME"),
    **dict.fromkeys(["円", "銭", "ドル", "米ドル", "ユーロ", "ポンド", "元", "ウォン"], "MONEY"),
    **dict.fromkeys(["%", "パーセント", "割"], "PERCENT"),
}
_PREDICATES = ("動詞", "形容詞", "助動詞", "助詞")
_ASSERTIVE_ENDINGS = ("である", "です", "に違いない", "にちがいない")


def cues(parsed: Parsed) -> Iterator[Cues]:
    for text, tokens in parsed.passages:
        units = (unit.form for number, unit in pairwise(tokens) if number.upos == "NUM")
        numeric = {_UNITS.get(unicodedata.normalize("NFKC", unit), "") for unit in units}
        yield Cues(
            entities=({token.entity for token in tokens} | numeric) - {""},
            conjunctions={token.lemma for token in tokens if token.upos == "CCONJ"},
            function_words={token.lemma for token in tokens if token.upos in ("ADP", "AUX")},
            has_symbol=bool(MARKER_SYMBOL.search(text)),
            is_conversational=_is_conversational(tokens),
            is_assertive=_is_assertive([token for token in tokens if token.is_word]),
        )


def _is_conversational(tokens: Sequence[Token]) -> bool:
    last_word = ""
    for token in tokens:
        if "終助詞" in token.tag or (
            token.form in ("」", "｣") and last_word.startswith(_PREDICATES)
        ):
            return True
        if token.is_word:
            last_word = token.tag
    return False


def _is_assertive(words: Sequence[Token]) -> bool:
    # The だ of 読んだ is the past tense, whose lemma Sudachi also gives as だ.
    if words and words[-1].form == "だ":
        return len(words) == 1 or words[-2].upos != "VERB"
    return "".join(word.form for word in words[-4:]).endswith(_ASSERTIVE_ENDINGS)
