"""Where a document's candidates share tokens with its references, for ROUGE in bulk."""

from collections import Counter
from itertools import compress

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.parsed import Parsed
from sentpick.text.rouge_tokens import rouge_tokens, tokens_by_word


def extract(parsed: Parsed) -> Table:
    numbers: dict[str, int] = {}
    entries = []
    for reference in parsed.references:
        words = [word for passage in reference for word in parsed.words(passage)]
        counts = Counter(rouge_tokens(words, parsed.language))
        entries += [(numbers.setdefault(t, len(numbers)), count) for t, count in counts.items()]
    matches = [
        (row, position, numbers[token])
        for row, passage in enumerate(compress(parsed.passages, parsed.candidates))
        for position, tokens in enumerate(tokens_by_word(parsed.words(passage), parsed.language))
        for token in tokens
        if token in numbers
    ]
    columns = [
        *np.array(matches, np.int32).reshape(-1, 3).T,
        *np.array(entries, np.int32).reshape(-1, 2).T,
    ]
    names = ["sentence", "word", "token", "reference_token", "reference_count"]
    return dict(zip(names, columns, strict=True))
