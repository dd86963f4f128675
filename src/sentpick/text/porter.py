"""The stemmer of ROUGE-1.5.5: WordNet's irregular forms, then its variant of Porter's algorithm."""

import re
from functools import cache, lru_cache

from sentpick.core.word_tables import word_table

_DERIVATIONS = {
    "ational": "ate", "ization": "ize", "iveness": "ive", "fulness": "ful", "ousness": "ous",
    "tional": "tion", "biliti": "ble", "entli": "ent", "ousli": "ous", "ation": "ate",
    "alism": "al", "aliti": "al", "iviti": "ive", "enci": "ence", "anci": "ance", "izer": "ize",
    "alli": "al", "ator": "ate", "logi": "log", "bli": "ble", "eli": "e",
}  # fmt: skip
_ADJECTIVES = {
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ness": "", "ful": "",
}  # fmt: skip
_ENDINGS = dict.fromkeys(
    ["ement", "ance", "ence", "able", "ible", "ant", "ism", "ate", "iti", "ous", "ive", "ize",
     "al", "er", "ic", "ou"], ""
)  # fmt: skip
# A y is a vowel after a consonant. Porter's measure counts the vowel runs that a consonant follows.
_CONSONANTS, _VOWELS = "(?:[^aeiou][^aeiouy]*+)", "[aeiouy][aeiou]*+"
_has_vowel = re.compile(f"{_CONSONANTS}?+.").match
_measures_one = re.compile(f"{_CONSONANTS}?+{_VOWELS}.").match
_measures_two = re.compile(f"{_CONSONANTS}?+{_VOWELS}{_CONSONANTS}{_VOWELS}.").match
_is_short = re.compile(f"{_CONSONANTS}[aeiouy][^aeiouwxy]").fullmatch
# Each step's suffixes, longest first, and the test that the rest of the word must pass.
# Porter removes only one suffix of the last three groups; ROUGE tries each group in turn.
_STEPS = [
    (_DERIVATIONS, _measures_one),
    (_ADJECTIVES, _measures_one),
    (_ENDINGS, _measures_two),
    ({"ment": ""}, _measures_two),
]
_RULES_BY_TAIL = {
    tail: [
        (step, suffix, replacement, is_enough)
        for step, (rules, is_enough) in enumerate(_STEPS)
        for suffix, replacement in rules.items()
        if suffix.endswith(tail)
    ]
    for tail in {suffix[-2:] for rules, _ in _STEPS for suffix in rules}
}


@cache
def _irregular_forms() -> dict[str, str]:
    return (
        word_table("irregular_adj.tsv")
        | word_table("irregular_adv.tsv")
        | word_table("irregular_noun.tsv")
        | word_table("irregular_verb.tsv")
    )


@lru_cache(maxsize=1 << 18)
def stem(word: str) -> str:
    """Stem a lower-case token."""
    if len(word) <= 3:
        return word
    return _irregular_forms().get(word) or _porter(word)


def _uninflect(word: str) -> str:
    if word[-1] == "s":
        if word.endswith(("sses", "ies")):
            word = word[:-2]
        elif word[-2] != "s":
            word = word[:-1]
    if not word.endswith(("ed", "ing")):
        return word
    if word.endswith("eed"):
        return word[:-1] if _measures_one(word[:-3]) else word
    rest = word[: -2 if word[-1] == "d" else -3]
    if not _has_vowel(rest):
        return word
    if rest[-2:] == rest[-1] * 2 and rest[-1] not in "aeiouylsz":
        return rest[:-1]
    return rest + "e" if rest.endswith(("at", "bl", "iz")) or _is_short(rest) else rest


def _without_suffixes(word: str, first_step: int = 0) -> str:
    """Apply the longest matching rule of each step in turn."""
    for step, suffix, replacement, is_enough in _RULES_BY_TAIL.get(word[-2:], ()):
        if step >= first_step and word.endswith(suffix):
            first_step, rest = step + 1, word[: -len(suffix)]
            if is_enough(rest):
                return _without_suffixes(rest + replacement, first_step)
    return word


def _porter(word: str) -> str:
    if word[-1] in "sdg":
        word = _uninflect(word)
    if word[-1] == "y" and _has_vowel(word[:-1]):
        word = word[:-1] + "i"
    if word[-2:] in _RULES_BY_TAIL:
        word = _without_suffixes(word)
    if word.endswith(("ent", "sion", "tion")) and _measures_two(word[:-3]):
        word = word[:-3]
    if word[-1] == "e":
        rest = word[:-1]
        if _measures_one(rest) and not _is_short(rest):
            word = rest
    if word[-2:] == "ll" and _measures_two(word):
        word = word[:-1]
    return word
