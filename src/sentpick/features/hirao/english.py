"""The English counterparts of Hirao's lexical cues."""

import re
from collections.abc import Iterator, Sequence

from sentpick.core.parsed import Parsed, Token, has_word
from sentpick.features.hirao.cues import MARKER_SYMBOL, Cues

DEPTH_TABLE = "noun_depth_en.tsv"
_CONNECTIVES = {
    "accordingly", "also", "besides", "consequently", "finally", "furthermore", "hence", "however",
    "indeed", "instead", "likewise", "meanwhile", "moreover", "nevertheless", "nonetheless",
    "otherwise", "similarly", "then", "therefore", "thus", "as a result", "for example",
    "for instance", "in addition", "in contrast", "in fact", "in short", "on the other hand",
}  # fmt: skip
_PHRASE_OPENERS = {phrase.split()[0] for phrase in _CONNECTIVES if " " in phrase}
_FUNCTION_CLASSES = {"ADP", "AUX", "DET", "PART", "PRON"}
_ASSERTION = re.compile(
    r" (must|should|ought|need to|have to|certainly|clearly|definitely|obviously|surely"
    r"|undoubtedly|no doubt|of course) "
)
_LIST_MARKER = re.compile(r"([-–—*]|\d+[.)\]]) ")
_DOUBLE_QUOTE = re.compile('(["“”])')
_CLOSERS = "\"'”’)] "


def cues(parsed: Parsed) -> Iterator[Cues]:
    paragraph, is_open = None, False
    for sentence, (text, tokens) in zip(parsed.sentences, parsed.passages, strict=True):
        quoted, is_open = _quoted_words(text, is_open and sentence.paragraph == paragraph)
        paragraph = sentence.paragraph
        lemmas = " ".join(token.lemma for token in tokens)
        ending = text.rstrip(_CLOSERS)[-1:]
        yield Cues(
            entities={token.entity for token in tokens if token.entity},
            conjunctions=set(_conjunctions(tokens)),
            function_words={
                token.form.lower().replace("’", "'")
                for token in tokens
                if token.upos in _FUNCTION_CLASSES
            },
            has_symbol=bool(MARKER_SYMBOL.search(text) or _LIST_MARKER.match(text)),
            is_conversational=(
                quoted >= 3 or ending in ("?", "!") or any(t.upos == "INTJ" for t in tokens)
            ),
            is_assertive=ending != "?" and bool(_ASSERTION.search(f" {lemmas} ")),
        )


def _conjunctions(tokens: Sequence[Token]) -> Iterator[str]:
    end = 0
    for start, token in enumerate(tokens):
        if start < end:
            continue
        for length in (4, 3, 2, 1) if token.lemma in _PHRASE_OPENERS else (1,):
            phrase = " ".join([part.lemma for part in tokens[start : start + length]])
            if phrase in _CONNECTIVES or (length == 1 and token.upos in ("CCONJ", "SCONJ")):
                end = start + length
                yield phrase
                break


def _quoted_words(text: str, is_open: bool) -> tuple[int, bool]:
    """The words inside double quotation marks, and whether a quotation is open at the end."""
    count = 0
    for piece in _DOUBLE_QUOTE.split(text):
        if _DOUBLE_QUOTE.fullmatch(piece):
            is_open = not is_open if piece == '"' else piece == "“"
        elif is_open:
            count += sum(map(has_word, piece.split()))
    return count, is_open
