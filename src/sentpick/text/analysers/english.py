"""The default English analyser: Brill's lexicon and a few rules of context."""

import re
from collections.abc import Sequence
from functools import lru_cache

from sentpick.core.parsed import Token, has_word
from sentpick.text.analysers.english_lexicon import can_be_verb, lemmatize, lexicon
from sentpick.text.analysers.entities import numeric_entities
from sentpick.text.stop_words import ENGLISH, is_english_stop

_TOKEN = re.compile(
    r"""(?:[^\W\d_]\.){2,} | \d+(?:[.,:]\d+)+ | \w+(?=n['’]t\b) | n['’]t\b
    | (?<=\w)['’](?:s|re|ve|ll|d|m)\b | \w[\w\u0300-\u036f]* | \.\.\. | -- | \S""",
    re.VERBOSE | re.IGNORECASE,
)
_PUNCTUATION = {
    **dict.fromkeys(".?!", "."), **dict.fromkeys([":", ";", "--", "–", "—", "...", "…"], ":"),
    **dict.fromkeys("([{", "-LRB-"), **dict.fromkeys(")]}", "-RRB-"), ",": ",", "%": "NN",
    **dict.fromkeys("\"'”’", "''"), **dict.fromkeys("`“‘", "``"), **dict.fromkeys("$£€¥", "$"),
    "&": "CC", "-": "HYPH",
}  # fmt: skip
_SUFFIX_TAGS = [
    (("ing",), "VBG"),
    (("ed",), "VBN"),
    (("ly",), "RB"),
    (("able", "ible", "al", "ful", "ic", "ish", "ive", "less", "ous", "ary"), "JJ"),
    (("ize", "ise", "ify"), "VB"),
    (("ss", "us", "is"), "NN"),
    (("s",), "NNS"),
]
_UNIVERSAL = {
    "NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV", "WR": "ADV", "MD": "AUX", "IN": "ADP",
    "RP": "ADP", "CC": "CCONJ", "DT": "DET", "PD": "DET", "WD": "PRON", "WP": "PRON", "PR": "PRON",
    "EX": "PRON", "TO": "PART", "PO": "PART", "CD": "NUM", "UH": "INTJ", "SY": "SYM", "$": "SYM",
}  # fmt: skip
_SUBORDINATORS = {
    "although", "because", "if", "since", "that", "though", "unless", "until", "whereas",
    "whether", "while",
}  # fmt: skip
_INTERJECTIONS = {"ah", "hello", "hey", "hi", "hmm", "mhm", "oh", "okay", "uh", "um", "wow", "yeah"}
_PARTICLES = {"down", "off", "out", "up"}
# Only these look at the next token, which keeps the cache of contexts small.
_LOOK_AHEAD = {"to", "that", "That", "her", "more", "less", "most", "there"}
_TELLING_LEMMAS = {"a", "an", "the", "be", "have", "do"}
_OPENERS = ("", "``", "''", ":")
_CACHE_SIZE = 1 << 18


def analyse(texts: Sequence[str], language: str, models: str | None) -> list[list[Token]]:
    return [_analyse_sentence(text) for text in texts]


def _analyse_sentence(text: str) -> list[Token]:
    matches = list(_TOKEN.finditer(text))
    tokens = tag([match[0] for match in matches])
    for index, entity in numeric_entities(text, [match.start() for match in matches]).items():
        tokens[index] = tokens[index]._replace(entity=entity)
    return tokens


def tag(forms: Sequence[str]) -> list[Token]:
    """Tag and lemmatize the tokens of one sentence."""
    tokens: list[Token] = []
    previous = cue = ""
    for form, following in zip(forms, [*forms[1:], ""], strict=False):
        following = _usual_tag(following, False) if form in _LOOK_AHEAD else ""
        token = _in_context(form, previous, cue, following)
        tokens.append(token)
        if token.tag != "RB" or not previous:  # rules look past adverbs
            previous, cue = token.tag, token.lemma if token.lemma in _TELLING_LEMMAS else ""
    return tokens


@lru_cache(maxsize=_CACHE_SIZE)
def _usual_tag(form: str, initial: bool) -> str:
    if not has_word(form):
        return _PUNCTUATION.get(form, "SYM")
    form = form.replace("’", "'")
    lower = form.lower()
    if lower in _INTERJECTIONS:
        return "UH"
    if form[0].isdigit():
        return "JJ" if lower.endswith(("st", "nd", "rd", "th")) else "CD"
    if form == "US" or (form == "May" and not initial):
        return "NNP"
    if lower in ENGLISH and lower in lexicon():  # the lexicon takes a title's "Towards" for a name
        form = lower
    as_written, in_lower_case = lexicon().get(form), lexicon().get(lower)
    known = (initial and form.istitle() and in_lower_case) or as_written or in_lower_case
    if known == "NNP" or (not known and form != lower):
        return "NNPS" if _is_plural_name(form) else "NNP"
    if known:
        return known.partition("|")[0]
    return next((tag for suffixes, tag in _SUFFIX_TAGS if lower.endswith(suffixes)), "NN")


def _is_plural_name(form: str) -> bool:
    """So that a title's "Floods" or "CNNs" has the lemma of the text's "flood" or "CNN"."""
    word = form.lower()
    return lexicon().get(word) == "NNS" or (
        form.endswith("s")
        and (form[:-1].isupper() or word.endswith("ings") or lexicon().get(word[:-1]) == "NN")
    )


@lru_cache(maxsize=_CACHE_SIZE)
def _in_context(form: str, previous: str, cue: str, following: str) -> Token:
    """`previous` and `following` are tags; `cue` is the previous lemma, if it is a telling one."""
    word, tag = form.lower().replace("’", "'"), _usual_tag(form, previous in _OPENERS)
    if following:
        return _token(form, _by_following(word, previous, following) or tag)
    return _token(form, _by_previous(word, tag, previous, cue) or tag)


def _by_following(word: str, previous: str, following: str) -> str | None:
    before_verb = following in ("VB", "VBP", "VBZ", "VBD", "VBN", "MD")
    if word == "to":
        return "TO" if before_verb or following in ("NN", "RB") else "IN"
    if word == "that":
        if previous.startswith("NN"):
            return "WDT" if before_verb or following == "RB" else "IN"
        is_pronoun = before_verb or following in (".", ",", "POS", "IN", "NN")
        return "DT" if is_pronoun or previous in ("", "IN") else "IN"
    if word == "her":
        return "PRP$" if following.startswith(("NN", "JJ")) else "PRP"
    if word == "there":
        return "EX" if before_verb or following in ("POS", "RB") else "RB"
    if following in ("JJ", "RB", "VBN"):
        return "RBS" if word == "most" else "RBR"
    return None


def _by_previous(word: str, tag: str, previous: str, cue: str) -> str | None:
    in_noun_phrase = cue in ("a", "an", "the") or previous in ("JJ", "PRP$", "POS")
    if word == "'s":
        return "VBZ" if previous in ("PRP", "EX", "WP", "WDT", "DT", "IN", "WRB") else "POS"
    if word in _PARTICLES and previous.startswith("VB") and cue != "be":
        return "RP"
    if tag in ("VB", "VBP", "VBZ") and in_noun_phrase and word not in ENGLISH:
        return "NNS" if tag == "VBZ" else "NN"
    if tag == "VBP" and (previous in ("MD", "TO") or cue == "do"):
        return "VB"
    if tag == "NN" and previous in ("MD", "TO", "PRP") and can_be_verb(word):
        return "VBP" if previous == "PRP" else "VB"
    if previous in ("PRP", "NNS", "WDT", "WP") and tag == "VB":
        return "VBP"
    if previous == "PRP" and word == "like":
        return "VBP"
    if previous in ("PRP", "WDT", "WP") and tag == "NNS" and can_be_verb(word[:-1]):
        return "VBZ"
    if tag == "VBD" and cue in ("be", "have"):
        return "VBN"
    if tag == "VBN" and previous in ("PRP", "NNP", "WDT", "WP") and word.endswith("ed"):
        return "VBD"
    return None


@lru_cache(maxsize=_CACHE_SIZE)
def _token(form: str, tag: str) -> Token:
    lemma = lemmatize(form.lower().replace("’", "'"), tag)
    upos = _universal(lemma, tag)
    return Token(form, lemma, tag, upos, has_word(form), is_english_stop(form, lemma, upos))


def _universal(lemma: str, tag: str) -> str:
    if tag.startswith("NNP"):
        return "PROPN"
    if tag.startswith("VB") and lemma in ("be", "have", "do"):
        return "AUX"
    if tag == "IN" and lemma in _SUBORDINATORS:
        return "SCONJ"
    if lemma == "not":
        return "PART"
    return _UNIVERSAL.get(tag[:2], "X" if has_word(lemma) else "PUNCT")
