"""Invented documents for the coverage method to learn from."""

import numpy as np

from sentpick.core.document import Document
from sentpick.core.examples import Task
from sentpick.features import extract_tables
from sentpick.learners.coverage import Coverage
from sentpick.text.parsing import Analysis, parse
from tests.invented import records

TABLES = ["outline", "gold", *Coverage.tables, *Coverage.training_tables]


def examples_of(documents, task=None):
    tables = (extract_tables(parse(d, Analysis(), False), TABLES) for d in documents)
    return list(map((task or Task()).example, tables))


def articles(count):
    return [
        Document.from_paragraphs(r["id"], [r["sentences"]], summaries=r["summaries"], language="en")
        for r in records(count)
    ]


def random_lines(generator, count=10):
    return [" ".join(f"{word}w" for word in generator.integers(5000, size=8)) for _ in range(count)]


def planted(number, *gold):
    """Only the word "verdict", at a place that varies, tells which sentence matters."""
    generator = np.random.default_rng(number)
    lines, place = random_lines(generator), int(generator.integers(10))
    sentences = [f"{'Verdict' if n == place else 'Aside'} {x}." for n, x in enumerate(lines)]
    fields = {"summaries": [sentences[place]], "labels": {"key": [place]}}
    kept = {name: fields[name] for name in gold}
    return Document.from_paragraphs(str(number), [sentences], language="en", **kept), place


def fitted(examples, **settings):
    ranker = Coverage(**settings)
    ranker.fit(examples)
    return ranker
