"""The Boolean vector of Hirao et al. 2002: 409 columns in a corpus of four genres."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.core.languages import Language
from sentpick.core.parsed import Parsed
from sentpick.core.word_tables import word_table
from sentpick.features.bins import bin_bits, bin_columns
from sentpick.features.hirao import english, japanese, numeric

_ENTITIES = ["ORGANIZATION", "PERSON", "LOCATION", "ARTIFACT", "DATE", "TIME", "MONEY", "PERCENT"]
_INVENTORY_SIZES = {"Conj": 53, "Func": 173, "POS": 66}
_N_DEPTHS = 11
_FLAGS = {
    "Symbol": "a marker symbol",
    "Conversation": "conversational wording",
    "Assertive": "an assertive expression",
}
_DESCRIPTIONS = {
    "NE": "a named entity of the class {}",
    "Conj": "the conjunction “{}”",
    "Func": "the function word “{}”",
    "POS": "a word tagged {}",
    "Semdep": "a noun at depth {} of WordNet",
    "Genre": "the genre “{}”",
}
_LONGEST_NAME = 60  # names are stored at a fixed width


def extract(parsed: Parsed) -> Table:
    """Each sentence's bins, and the names of the other bits that it sets."""
    language = {"english": english, "japanese": japanese}[Language.of(parsed.language).cues]
    depths = word_table(language.DEPTH_TABLE)
    numbers: dict[str, int] = {}
    cells = []
    for row, (passage, cues) in enumerate(zip(parsed.passages, language.cues(parsed), strict=True)):
        nouns = filter(numeric.is_noun, passage.tokens)
        blocks = {
            "NE": cues.entities,
            "Conj": cues.conjunctions,
            "Func": cues.function_words,
            "POS": {token.tag for token in passage.tokens},
            "Semdep": {depths[noun.lemma] for noun in nouns if noun.lemma in depths},
            "Genre": {parsed.document.genre} - {""},
        }
        names = {f"{block}={item}"[:_LONGEST_NAME] for block in blocks for item in blocks[block]}
        flags = cues.has_symbol, cues.is_conversational, cues.is_assertive
        names.update(name for name, is_set in zip(_FLAGS, flags, strict=True) if is_set)
        cells += [(row, numbers.setdefault(name, len(numbers))) for name in sorted(names)]
    return {
        "bins": numeric.bins(parsed),
        "names": np.array(list(numbers), str),
        "cells": np.array(cells, np.int32).reshape(-1, 2),
    }


def fit(tables: Sequence[Table]) -> Table:
    """Name the columns before Lead, filling the inventories with what most sentences have."""
    sentences: Counter[str] = Counter()
    for table in tables:
        counts = np.bincount(table["cells"][:, 1]).tolist()
        sentences.update(dict(zip(table["names"].tolist(), counts, strict=True)))
    commonest = sorted(sentences, key=lambda name: (-sentences[name], name))
    names = [f"NE={entity}" for entity in _ENTITIES]
    for block, size in _INVENTORY_SIZES.items():
        found = [name for name in commonest if name.startswith(f"{block}=")][:size]
        names += found + [f"{block}=(unused {slot + 1})" for slot in range(len(found), size)]
    names += [f"Semdep={depth + 1}" for depth in range(_N_DEPTHS)]
    names += sorted(name for name in sentences if name.startswith("Genre="))
    return {"names": np.array([*names, *_FLAGS])}


def encode(table: Table, state: Table, lead: Array) -> Array:
    width = len(state["names"])
    column_of = dict(zip(state["names"].tolist(), range(width), strict=True))
    # Whatever has no column lands in Lead's, which is then overwritten.
    columns = np.array([column_of.get(name, width) for name in table["names"].tolist()], int)
    named = np.zeros((len(lead), width + 1), bool)
    named[table["cells"][:, 0], columns[table["cells"][:, 1]]] = True
    named[:, width] = lead
    return np.hstack([named, bin_bits(table["bins"])])


def columns(state: Table) -> dict[str, str]:
    described = {}
    for name in state["names"].tolist():
        block, _, item = name.partition("=")
        described[name] = _FLAGS.get(name) or _DESCRIPTIONS[block].format(item)
    described["Lead"] = "a place among the opening sentences"
    for name, description in numeric.DESCRIPTIONS.items():
        described |= bin_columns(name, description)
    return described
