"""ROUGE-1 recall of many summaries of one document, from a table of its sentences' prefixes."""

import numpy as np

from sentpick.core.arrays import Array, Table, starts_of

# From this many sentences a summary, finding the equal summaries costs less than scoring them.
_MANY_SENTENCES = 12


class PrefixMatcher:
    """Holds the token counts of each prefix of each sentence; a summary adds up a few of them.

    `overlap` is a table as `MeanRecall` describes, with at least one token. The counts take about
    a byte for each pair of a matching token and a distinct one.
    """

    def __init__(self, overlap: Table) -> None:
        sentence = overlap["sentence"].astype(np.intp)
        tokens, column = np.unique(overlap["token"], return_inverse=True)
        limits = _reference_counts(overlap, tokens)
        most_in_sentence = int(np.bincount(sentence * len(tokens) + column).max())
        most_matches = int(limits.sum(axis=0).max())
        dtype = np.min_scalar_type(most_matches + most_in_sentence)

        self._n_reference_tokens = int(overlap["reference_count"].sum())
        self._counts = _running_counts(sentence, column, len(tokens), dtype)
        self._limits = np.zeros((len(limits), self._counts.shape[1]), dtype)
        self._limits[:, : len(tokens)] = limits
        self._ones = np.ones(self._counts.shape[1], np.float32)
        self._safe_additions = (np.iinfo(dtype).max - int(limits.max())) // most_in_sentence

        # The first k words of sentence s have the counts in row `_rows[_starts[s] + k]`.
        n_prefixes = overlap["words"].astype(np.intp) + 1
        self._starts = starts_of(n_prefixes)
        positions = self._starts[sentence] + overlap["word"]
        self._rows = positions.searchsorted(np.arange(n_prefixes.sum()))
        self._rows[self._rows == np.repeat(self._rows[self._starts], n_prefixes)] = 0

    def recalls(self, sentences: Array, n_words: Array) -> Array:
        """A column is a summary: its sentences, and how many of their first words it takes."""
        rows = self._rows.take(self._starts.take(sentences) + n_words)
        if len(rows) < _MANY_SENTENCES:
            return self._recalls(rows)
        summaries = np.ascontiguousarray(rows.T, dtype=np.int32)
        summaries.sort()
        whole = summaries.view(f"V{summaries[0].nbytes}").ravel()
        _, distinct, which = np.unique(whole, return_index=True, return_inverse=True)
        return self._recalls(rows[:, distinct])[which]

    def _recalls(self, rows: Array) -> Array:
        counts = self._counts.take(rows[0], axis=0)
        for n_added, row in enumerate(rows[1:], start=1):
            if n_added % self._safe_additions == 0:
                np.minimum(counts, self._limits[0], out=counts)
            counts += self._counts.take(row, axis=0)
        matches = np.minimum(counts, self._limits[0])
        for limit in self._limits[1:]:
            matches += np.minimum(counts, limit, out=counts)
        # A matrix product sums short rows faster than `sum` does, and exactly at these sizes.
        return (matches.astype(np.float32) @ self._ones).astype(float) / self._n_reference_tokens


def _reference_counts(overlap: Table, tokens: Array) -> Array:
    """A column for each of `tokens`: its counts in the references, falling, padded with 0."""
    token, count = overlap["reference_token"], overlap["reference_count"].astype(np.intp)
    order = np.lexsort((-count, token))
    token, count = token[order], count[order]
    place = np.arange(len(token)) - token.searchsorted(token)
    counts = np.zeros((place.max() + 1, token[-1] + 1), np.intp)
    counts[place, token] = count
    return counts[:, tokens]


def _running_counts(sentence: Array, column: Array, n_columns: int, dtype: np.dtype) -> Array:
    """A row of zeros, then for each token the counts in its sentence up to and including it."""
    counts = np.zeros((len(column) + 1, n_columns + -n_columns % 8), dtype)
    counts[np.arange(1, len(counts)), column] = 1
    # Summing eight bytes at a time is safe: the subtraction takes back any carry between counts.
    packed = counts.view(np.uint64)
    packed.cumsum(axis=0, out=packed)
    packed[1:] -= packed[sentence.searchsorted(sentence)]
    return counts
