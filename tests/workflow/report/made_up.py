"""Runs whose true effects are known."""

import zlib
from pathlib import Path

import numpy as np

from sentpick.workflow.report.papers import Papers
from sentpick.workflow.report.results import Corpus, Results, Scored

CLAIMS_FILE = Path(__file__).parents[3] / "config/claims.yaml"
PAPERS = Papers.load(CLAIMS_FILE)
NEWS = Corpus("news", rates={"30": "derived"})


def cell(method, mean, features="", *, corpus="news", noise=0.01, n=40, genres=("",), **fields):
    """A cell with exactly this mean: accuracy if it has a rate, and otherwise ROUGE."""
    seed = zlib.crc32(f"{corpus} {method} {features} {fields}".encode())
    errors = np.random.default_rng(seed).normal(0, noise, n)
    values = {f"d{i}": float(mean + error) for i, error in enumerate(errors - errors.mean())}
    study = "hirao" if "rate" in fields else "dlikman"
    metrics = ["accuracy"] if study == "hirao" else ["rouge1_f", "rouge2_f"]
    scores = dict.fromkeys(metrics, values) | {"tied_cutoff": dict.fromkeys(values, 0.0)}
    genre_of = {key: genres[at % len(genres)] for at, key in enumerate(values)}
    return Scored(corpus, study, method, features, scores=scores, genres=genre_of, **fields)


def run(*cells, corpora=(NEWS,)):
    return Results(corpora, cells, resamples=200)


def extractors(rate="30", *, noise=2, corpus="news", genres=("",), **means):
    return [
        cell(method, mean, rate=rate, noise=noise, corpus=corpus, genres=genres)
        for method, mean in means.items()
    ]


def draws(accuracy, genres=("a", "b", "c")):
    """The genre experiment's records; `accuracy` gives the mean for a pair of genres."""
    noise = np.random.default_rng(0)
    return [
        {
            "train_genre": train,
            "test_genre": test,
            "repeat": str(repeat),
            "document": f"{test}{(3 * repeat + at) % 17}",
            "accuracy": str(accuracy(train, test) + noise.normal(0, 3)),
        }
        for repeat in range(10)
        for train in genres
        for test in genres
        for at in range(4)
    ]
