"""Penalized Precision under each reading of what Dlikman and Last leave open."""

from itertools import chain, compress, product
from statistics import median

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.examples import LENGTH_PENALTIES, STOP_WORD_RULES
from sentpick.core.parsed import Parsed
from sentpick.features.targets.gold import penalized_precision, sentence_tokens
from sentpick.text.rouge_tokens import stop_tokens


def extract(parsed: Parsed) -> Table:
    """A capped penalty spares every sentence that is as long as the document's median one."""
    texts = [sentence_tokens(parsed, text) for text in (parsed.passages, *parsed.references)]
    stop = stop_tokens(chain(parsed.passages, *parsed.references), parsed.language)
    content = [[[t for t in tokens if t not in stop] for tokens in text] for text in texts]
    table = {}
    for stop_words, length_penalty in product(STOP_WORD_RULES, LENGTH_PENALTIES):
        sentences, *references = texts if stop_words == "counted" else content
        typical = median(map(len, compress(sentences, parsed.candidates)))
        cap = {"printed": np.inf, "capped": typical, "absent": 0}[length_penalty]
        precisions = [penalized_precision(sentences, other, cap) for other in references]
        table[f"{stop_words}.{length_penalty}"] = np.mean(precisions, axis=0)
    return table
