"""Data that the tests of the regression learners share."""

import json
from pathlib import Path

import numpy as np

DATA = Path(__file__).parent / "data"


def r_case():
    """X, y and what R made of them; data/regression.R writes the files."""
    path = DATA / "regression.csv"
    names = path.read_text().splitlines()[0].split(",")
    table = np.loadtxt(path, delimiter=",", skiprows=1)
    outputs = json.loads((DATA / "regression.json").read_text())
    outputs.update(zip(names, table.T, strict=True))
    return table[:, : names.index("y")], outputs["y"], outputs


def piecewise(seed, n_rows=600, n_columns=6, noise=0.05):
    """X, a target in [0, 1] that takes a few rules to describe, and documents of 20 rows."""
    rng = np.random.default_rng(seed)
    X = rng.random((n_rows, n_columns))
    X[:, 3] = X[:, 3].round(1)
    y = np.where(X[:, 0] > 0.5, X[:, 1], 0.6 * X[:, 2] * X[:, 3]) + rng.normal(0, noise, n_rows)
    return X, y.clip(0, 1), np.arange(n_rows) // 20


def random_document(rng, n_sentences, budget, n_references=2, n_tokens=12):
    """Sentences as lists of words, a word being a list of token ids, and references of ids."""

    def word():
        return rng.integers(2 * n_tokens, size=rng.choice([0, 1, 1, 1, 2])).tolist()

    sentences = [[word() for _ in range(rng.integers(9))] for _ in range(n_sentences)]
    references = [
        rng.integers(n_tokens, size=rng.integers(1, 20)).tolist() for _ in range(n_references)
    ]
    return sentences, references, budget


def overlap_table(sentences, references, budget):
    ids = {token: id for id, token in enumerate(dict.fromkeys(np.concatenate(references)))}
    matched = [
        (row, place, ids[token])
        for row, sentence in enumerate(sentences)
        for place, word in enumerate(sentence)
        for token in word
        if token in ids
    ]
    entries = [(ids[token], text.count(token)) for text in references for token in set(text)]
    sentence, word, token = np.array(matched, dtype=np.int32).reshape(-1, 3).T
    reference_token, reference_count = np.array(entries, dtype=np.int32).T
    return {
        "words": np.array([len(sentence) for sentence in sentences], dtype=np.int32),
        "budget": np.array([budget], dtype=np.int32),
        "sentence": sentence,
        "word": word,
        "token": token,
        "reference_token": reference_token,
        "reference_count": reference_count,
    }
