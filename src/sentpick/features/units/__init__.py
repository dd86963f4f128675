"""A document as the coverage method reads it: a code for each word, and flags for each sentence."""

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.parsed import Parsed
from sentpick.features.units.structure import structure_of
from sentpick.features.units.wording import wording_of
from sentpick.features.units.words import encode_words, spellings, words_of


def extract(parsed: Parsed) -> Table:
    title, *sentences = words_of([parsed.title, *parsed.passages], parsed.language)
    if not title and parsed.sentences[0].heading:
        title = sentences[0]
    return {
        "codes": encode_words(sentences),
        "forms": spellings(sentences, parsed.language),
        "title": encode_words([title]),
        "title_forms": spellings([title], parsed.language),
        "lengths": np.array(list(map(len, sentences)), np.int32),
        "paragraphs": np.array([sentence.paragraph for sentence in parsed.sentences], np.int32),
        "wording": np.array([wording_of(passage.text) for passage in parsed.passages], np.uint8),
        "structure": structure_of(parsed.sentences),
    }
