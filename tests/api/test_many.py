"""The summarizer as a step of a pipeline."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pandas as pd
import pytest

import sentpick
from sentpick import InputError
from sentpick.api import pipeline
from tests.api.cases import HARBOUR, JAPANESE, model_file
from tests.invented import records


@pytest.mark.parametrize("batch_size", [None, 1, 3])
def test_a_batch_gives_what_single_calls_give(batch_size):
    merged = {"id": "m", "texts": [" ".join(r["sentences"]) for r in records(2)]}
    texts = [*records(4), *records(2, "ja"), HARBOUR, merged, *records(2, seed=1)]
    found = sentpick.summarize_many(texts, words=40, explain=True, batch_size=batch_size)
    assert list(found) == [sentpick.summarize(text, words=40, explain=True) for text in texts]


def test_an_endless_stream_is_read_a_batch_ahead():
    numbers = count()
    results = sentpick.summarize_many((f"Boat {n} is in." for n in numbers), batch_size=4)
    assert [str(result) for result in islice(results, 5)][-1] == "Boat 4 is in."
    assert next(numbers) == 8


def test_a_bad_row_gives_an_error_in_its_place():
    frame = pd.DataFrame({"prose": ["It rains.", None, "It pours."]}, index=list("abc"))
    rows = list(sentpick.summarize_many(frame, columns={"text": "prose"}))
    assert [row.id for row in rows[::2]] == ["a", "c"]
    for first, bad, last in (rows, sentpick.summarize_many(frame["prose"])):
        assert (str(first), type(bad), str(last)) == ("It rains.", InputError, "It pours.")


def test_a_row_of_a_dataframe_is_a_document():
    frame = pd.DataFrame({"id": ["a"], "text": ["It rains."]})
    rows = [frame.iloc[0], next(frame.itertuples())]
    for summary in [*map(sentpick.summarize, rows), *sentpick.summarize_many(rows)]:
        assert (summary.id, summary.summary) == ("a", "It rains.")


def test_bad_options_are_refused_before_any_text_is_read():
    with pytest.raises(InputError, match="whole number"):
        sentpick.summarize_many(["It rains."], words=0)
    with pytest.raises(InputError, match="a list"):
        sentpick.summarize_many("It rains.")
    with pytest.raises(TypeError, match="'word'"):
        sentpick.summarize_many(["It rains."], word=9)


def test_what_was_read_before_a_stream_failed_is_not_lost():
    def texts():
        yield "It rains."
        raise ConnectionError

    results = sentpick.summarize_many(texts())
    assert str(next(results)) == "It rains."
    with pytest.raises(ConnectionError):
        next(results)


def test_a_text_too_long_for_the_memory_spares_its_batch(monkeypatch):
    split = pipeline.with_sentences

    def greedy(document):
        if "huge" in document.text:
            raise MemoryError
        return split(document)

    monkeypatch.setattr(pipeline, "with_sentences", greedy)
    found = list(map(str, sentpick.summarize_many(["It rains.", "It is huge."])))
    assert found == ["It rains.", "text-2: too long for the memory that is free"]


def test_threads_get_what_one_thread_gets():
    page = f"<html><body><p>{HARBOUR.read_text(encoding='utf-8')}</p></body></html>".encode()
    jobs = [(text, {}) for text in (*records(3), *records(2, "ja"), JAPANESE, page)]
    jobs += [(record, {"language": "de"}) for record in records(2)]
    jobs += [(record, {"model": model_file("svm")}) for record in records(2)]

    def run(job):
        return sentpick.summarize(job[0], explain=True, **job[1])

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            found = list(pool.map(run, jobs * 3))
    finally:
        sys.setswitchinterval(interval)
    assert found == list(map(run, jobs)) * 3
