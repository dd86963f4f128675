"""The words of a document's references, keyed as `units` keys the document's own."""

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.parsed import Parsed
from sentpick.features.units.words import encode_words, words_of


def extract(parsed: Parsed) -> Table:
    references = [words_of(passages, parsed.language) for passages in parsed.references]
    return {
        "codes": encode_words([words for reference in references for words in reference]),
        "lengths": np.array([sum(map(len, reference)) for reference in references], np.int32),
    }
