"""Brill's lexicon of English words and their usual Penn tags, and the lemmas found with it."""

import re
from functools import cache

from sentpick.core.word_tables import word_table

_CONTRACTIONS = {
    "n't": "not", "'re": "be", "'m": "be", "'ve": "have", "'ll": "will", "'d": "would",
    "ca": "can", "wo": "will", "sha": "shall",
}  # fmt: skip
_VERBS = {"'s": "be", "being": "be", "does": "do", "goes": "go"}
_ENDINGS = ("ed", "ing")
_SHORT_SYLLABLE = re.compile("(?:^|[^aeiou])[aeiouy][^aeiouwxy]$")
_NEEDS_E = re.compile("(?:[^aeo]at|[iy][sz]|[cuv]|[dr]g|[^aeiouylr]l|[^aeiou](?:od|ud|ur))$")


@cache
def lexicon() -> dict[str, str]:
    return word_table("lexicon_en.tsv")


def can_be_verb(word: str) -> bool:
    stem = word.removesuffix("e")
    return any(_is_verb(base + ending) for base in (stem, word + word[-1:]) for ending in _ENDINGS)


def lemmatize(word: str, tag: str) -> str:
    """The lemma of a lower-case word. Pronouns and determiners are their own lemmas."""
    if tag in ("NNS", "NNPS"):
        return word_table("irregular_noun.tsv").get(word) or _singular(word)
    if word in _CONTRACTIONS and not tag.startswith("NN"):
        return _CONTRACTIONS[word]
    if tag in ("VBZ", "VBP", "VBD", "VBN", "VBG"):
        if tag == "VBP" and word not in ("am", "are"):  # "they found" a town, or "lay" a table
            return word
        irregular = _VERBS.get(word) or word_table("irregular_verb.tsv").get(word)
        return irregular or (_without_s(word) if tag == "VBZ" else _without(word, _ENDINGS))
    if tag in ("JJR", "JJS", "RBR", "RBS"):
        return word_table("irregular_adj.tsv").get(word) or _without(word, ("er", "est"))
    return word


def _is_verb(word: str) -> bool:
    return lexicon().get(word, "").startswith("VB")


def _is_common(word: str) -> bool:
    return lexicon().get(word, "").startswith(("NN", "VB"))


def _singular(word: str) -> str:
    return word[:-3] + "man" if word.endswith("men") else _without_s(word)


def _without_s(word: str) -> str:
    if word.endswith(("sses", "xes")):
        return word[:-2]
    if word.endswith("ies") and (word[:-3] + "y" in lexicon() or word[:-1] not in lexicon()):
        return word[:-3] + "y" if len(word) > 4 else word[:-1]
    if word.endswith(("ches", "shes")) and not _is_common(word[:-1]):
        return word[:-2]
    if word.endswith(("oes", "ses")) and not _is_common(word[:-1]) and word[:-2] in lexicon():
        return word[:-2]
    return word if word.endswith("ss") else word.removesuffix("s") or word


def _without(word: str, endings: tuple[str, ...]) -> str:
    """Remove an ending, and restore the spelling that it changed."""
    stem = word.removesuffix(next(filter(word.endswith, endings), ""))
    if stem == word or len(stem) < 2 or (word.endswith("eed") and word[:-1] not in lexicon()):
        return word
    if stem.endswith("i") and not word.endswith("ing") and len(stem) > 2:
        return stem[:-1] + "y"
    if stem.endswith(("ls", "ns", "ps", "rs")):
        return stem + "e"
    # "Hop" would have doubled its consonant, so "hoped" is from "hope".
    needs_e = _NEEDS_E.search(stem)
    bases = [stem + "e", stem] if needs_e or _SHORT_SYLLABLE.search(stem) else [stem, stem + "e"]
    if stem[-1] == stem[-2] and stem[-1] in "bdgmnprt":
        bases = [stem, stem[:-1]]
    known = [base for base in bases if base in lexicon()]
    if not known:
        return stem + "e" if needs_e else min(bases, key=len)
    if endings != _ENDINGS:
        return max(known, key=lambda base: lexicon()[base] == "JJ")
    # The lexicon has misspellings such as "ordere"; a real verb has a form in -s too.
    return max(
        known,
        key=lambda base: (base + "s" in lexicon() or base + "es" in lexicon(), _is_verb(base)),
    )
