"""The default English analyser: Brill's lexicon (from TextBlob) and a few rules of context."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.metadata import distribution

from sentpick.lexicons import word_table
from sentpick.parsed import Token, has_word
from sentpick.text.entities import numeric_entities
from sentpick.text.stop_words import ENGLISH

_TOKEN = re.compile(
    r"""(?:[^\W\d_]\.){2,} | \d+(?:[.,:]\d+)+ | \w+(?=n['’]t\b) | n['’]t\b
    | (?<=\w)['’](?:s|re|ve|ll|d|m)\b | \w[\w\u0300-\u036f]* | \.\.\. | -- | \S""",
    re.VERBOSE | re.IGNORECASE,
)
_PUNCTUATION = {
    **dict.fromkeys(".?!", "."), **dict.fromkeys([":", ";", "-", "--", "–", "—", "...", "…"], ":"),
    **dict.fromkeys("([{", "-LRB-"), **dict.fromkeys(")]}", "-RRB-"), ",": ",", "%": "NN",
    **dict.fromkeys("\"'`“”‘’", "''"), **dict.fromkeys("$£€¥", "$"), "&": "CC",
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
_CLITICS = {
    "n't": "not", "'re": "be", "'m": "be", "'ve": "have", "'ll": "will", "'d": "would",
    "ca": "can", "wo": "will",
}  # fmt: skip
_INTERJECTIONS = {"ah", "hello", "hey", "hi", "hmm", "mhm", "oh", "okay", "uh", "um", "wow", "yeah"}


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
    previous = Token("", "", "", "", False, False)
    for form in forms:
        tokens.append(_in_context(form, previous.tag, previous.upos == "AUX"))
        if tokens[-1].tag != "RB" or not previous.tag:  # rules look past adverbs
            previous = tokens[-1]
    return tokens


@cache
def _lexicon() -> dict[str, str]:
    # Read as a file: importing TextBlob would import all of NLTK.
    path = distribution("textblob").locate_file("textblob/en/en-lexicon.txt")
    lines = path.read_text(encoding="utf-8").splitlines()
    return {fields[0]: fields[1] for fields in map(str.split, lines) if len(fields) == 2}


def _usual_tag(form: str, initial: bool) -> str:
    if not has_word(form):
        return _PUNCTUATION.get(form, "SYM")
    lower = form.lower()
    if lower in _INTERJECTIONS:
        return "UH"
    if form[0].isdigit():
        return "JJ" if lower.endswith(("st", "nd", "rd", "th")) else "CD"
    lexicon = _lexicon()
    known = (initial and lexicon.get(lower)) or lexicon.get(form) or lexicon.get(lower)
    if known:
        return known.partition("|")[0]
    if form != lower:
        return "NNP"
    return next((tag for suffixes, tag in _SUFFIX_TAGS if lower.endswith(suffixes)), "NN")


def _can_be_verb(word: str) -> bool:
    stem = word.removesuffix("e")
    return any(_lexicon().get(stem + ending, "")[:2] == "VB" for ending in ("ed", "ing"))


@lru_cache(maxsize=1 << 18)
def _in_context(form: str, previous: str, after_auxiliary: bool) -> Token:
    plain = form.replace("’", "'")
    lower = plain.lower()
    tag = _usual_tag(plain, initial=previous in ("", "''", ":"))
    if lower == "'s":
        tag = "VBZ" if previous in ("PRP", "EX", "WP", "WDT", "DT", "IN", "WRB") else "POS"
    elif previous in ("MD", "TO") and (tag == "VBP" or (tag == "NN" and _can_be_verb(lower))):
        tag = "VB"
    elif previous == "PRP" and (tag == "VB" or (tag in ("NN", "IN") and _can_be_verb(lower))):
        tag = "VBP"
    elif previous in ("PRP", "WDT", "WP") and tag == "NNS" and _can_be_verb(lower[:-1]):
        tag = "VBZ"
    elif previous in ("DT", "JJ", "PRP$", "POS") and tag == "VB" and lower not in ENGLISH:
        tag = "NN"
    elif tag == "VBD" and after_auxiliary:
        tag = "VBN"
    elif tag == "VBN" and previous in ("PRP", "NNP"):
        tag = "VBD"
    lemma = _lemma(lower, tag)
    is_stop = lower in ENGLISH or lemma in ENGLISH
    return Token(form, lemma, tag, _universal(lemma, tag), has_word(form), is_stop)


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


def _lemma(word: str, tag: str) -> str:
    if word == "'s":
        return "be" if tag == "VBZ" else word
    if word in _CLITICS and not tag.startswith("NN"):
        return _CLITICS[word]
    if tag == "NNS":
        return word_table("irregular_noun.tsv").get(word) or _without_s(word)
    if tag in ("VBZ", "VBP", "VBD", "VBN", "VBG"):
        irregular = word_table("irregular_verb.tsv").get(word)
        if irregular:
            return irregular
        return _without_s(word) if tag == "VBZ" else _without_ending(word, "ed", "ing")
    if tag in ("JJR", "JJS"):
        return word_table("irregular_adj.tsv").get(word) or _without_ending(word, "er", "est")
    return word


def _without_s(word: str) -> str:
    if word.endswith("ies") and word[:-1] not in _lexicon():
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes", "oes", "uses")) and word[:-2] in _lexicon():
        return word[:-1] if word == "uses" else word[:-2]
    return word.removesuffix("s") or word


def _without_ending(word: str, *endings: str) -> str:
    ending = next(filter(word.endswith, endings), "")
    stem = word.removesuffix(ending)
    if not ending or len(stem) < 2 or word.endswith("eed") and word[:-1] not in _lexicon():
        return word
    known = [base for base in (stem + "e", stem) if base in _lexicon()]
    # A form in -s tells "hopes" from "hops" only where both stems are words.
    inflected = [base for base in known if _lexicon().get(base + "s") == "VBZ"]
    return (inflected or known or [stem])[0]
