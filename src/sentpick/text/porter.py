"""The stemmer of ROUGE-1.5.5: WordNet's irregular forms, then its variant of Porter's algorithm."""

from functools import cache, lru_cache

from sentpick.lexicons import word_table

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
# Suffixes (longest first), their replacements, and the measure that the rest of the word needs.
# Porter removes one of the last group, -ment and -ent; ROUGE tries each in turn.
_STEPS = [
    (tuple(rules), rules, measure)
    for rules, measure in [(_DERIVATIONS, 1), (_ADJECTIVES, 1), (_ENDINGS, 2), ({"ment": ""}, 2)]
]
_SHAPES = str.maketrans({chr(code): "c" for code in range(128)} | dict.fromkeys("aeiou", "v"))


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


def _shape(word: str) -> str:
    """The word as consonants and vowels, where y is a vowel after a consonant."""
    shape = word.translate(_SHAPES)
    if "y" not in word:
        return shape
    marks = list(shape)
    for at in range(1, len(word)):
        if word[at] == "y" and marks[at - 1] == "c":
            marks[at] = "v"
    return "".join(marks)


def _measure(word: str) -> int:
    return _shape(word).count("vc")


def _is_short(word: str) -> bool:
    shape = _shape(word)
    return shape[:1] == "c" and shape.lstrip("c") == "vc" and word[-1] not in "wxy"


def _uninflect(word: str) -> str:
    if word[-1] == "s":
        if word.endswith(("sses", "ies")):
            word = word[:-2]
        elif word[-2] != "s":
            word = word[:-1]
    if word.endswith("eed"):
        return word[:-1] if _measure(word[:-3]) else word
    if word.endswith(("ed", "ing")):
        rest = word[: -2 if word[-1] == "d" else -3]
        if "v" in _shape(rest):
            if rest[-2:] == rest[-1] * 2 and rest[-1] not in "aeiouylsz":
                return rest[:-1]
            return rest + "e" if rest.endswith(("at", "bl", "iz")) or _is_short(rest) else rest
    return word


def _porter(word: str) -> str:
    word = _uninflect(word)
    if word[-1] == "y" and "v" in _shape(word[:-1]):
        word = word[:-1] + "i"
    for suffixes, replacements, measure in _STEPS:
        if word.endswith(suffixes):
            suffix = next(filter(word.endswith, suffixes))
            if _measure(word[: -len(suffix)]) >= measure:
                word = word[: -len(suffix)] + replacements[suffix]
    if word.endswith(("ent", "sion", "tion")) and _measure(word[:-3]) > 1:
        word = word[:-3]
    if word[-1] == "e":
        measure = _measure(word[:-1])
        if measure > 1 or (measure == 1 and not _is_short(word[:-1])):
            word = word[:-1]
    if word.endswith("ll") and _measure(word) > 1:
        word = word[:-1]
    return word
