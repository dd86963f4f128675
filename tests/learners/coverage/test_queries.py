from dataclasses import replace

import numpy as np
import pytest

import sentpick
from sentpick.core.document import Block, Document
from sentpick.core.examples import Task
from sentpick.learners.coverage.prediction import BatchPrediction
from sentpick.learners.coverage.texts import TextBatch
from tests.api.cases import HARBOUR
from tests.learners.coverage.cases import articles, examples_of, fitted, random_lines


def asked(number):
    """The answer is the sentence after the one that has the query's word."""
    generator = np.random.default_rng(number)
    sentences = [f"Now {line}." for line in random_lines(generator)]
    place = int(generator.integers(1, 10))
    fields = {"query": sentences[place - 1].split()[3], "labels": {"answer": [place]}}
    return Document.from_paragraphs(str(number), [sentences], language="en", **fields), place


def test_learns_where_answers_stand_and_keeps_its_plain_summaries():
    documents, places = zip(*map(asked, range(70)), strict=True)
    examples, plain = examples_of(documents, Task()), examples_of(articles(8))
    ranker = fitted(plain)
    before = ranker.rank(plain[0]).scores
    assert not ranker.answers_queries
    ranker.fit(examples[:60])
    assert [r.chosen for r in ranker.rank_all(examples[60:])] == [[p] for p in places[60:]]
    assert ranker.rank(plain[0]).scores.tolist() == before.tolist()


def test_a_sentences_match_is_bm25():
    sentences = ["Ferry ferry gull.", "Gull mast rope quay sail.", "Tide.", "Ferry tide mast."]
    document = Document.from_paragraphs("a", [sentences], summaries=["Tide."], query="ferry tide")
    (example,) = examples_of([replace(document, language="en")])
    parts = fitted([example], without=["lexicon"]).modes["query"]
    relevance = BatchPrediction([example], TextBatch([example.tables["units"]]), parts).relevance
    words = [sentence.lower().strip(".").split() for sentence in sentences]
    # Both terms are in two sentences, so they weigh the same.
    expected = [
        sum(n / (n + 1.2 * (0.5 + 0.5 * len(own) / 3)) for n in map(own.count, ["ferry", "tide"]))
        / 2
        for own in words
    ]
    assert relevance.scores["sentence"] == pytest.approx(expected)


def test_a_query_that_only_asks_for_a_summary_gets_the_plain_one():
    document = articles(1)[0]
    for query in ("What is this about?", "Summarize the document"):
        assert str(sentpick.summarize(document, query=query)) == str(sentpick.summarize(document))


def test_a_merged_summary_prefers_what_several_sources_say():
    shared = [
        "The battery lasts all week.",
        "Its battery lasts a week.",
        "The battery lasts for a week.",
    ]
    others = ["The strap feels cheap in the hand.", "The screen cracks in cold weather."]
    assert str(sentpick.merge([*others, *shared], sentences=1)) in shared


def test_a_paper_is_summarized_from_its_abstract():
    body = [sentence.text for document in articles(8) for sentence in document.sentences]
    abstract = [
        "We show that tidal gates cut flood damage in small harbours.",
        "Across twelve towns, the gates reduced losses by 60 percent.",
    ]
    text = " ".join(abstract) + "\n\n" + " ".join(body)
    end = text.index("\n")
    blocks = [Block(0, end, "abstract"), Block(end + 2, len(text))]
    summary = sentpick.summarize(Document("a", text, blocks=blocks), sentences=2)
    assert str(summary).splitlines() == abstract


def test_a_model_of_queries_alone_still_ranks_a_document_that_has_none():
    ranker = fitted(examples_of([asked(number)[0] for number in range(4)]))
    assert ranker.rank(*examples_of(articles(1))).chosen


@pytest.mark.parametrize(
    ("passage", "query"),
    [
        ("The council looked at the old lens. It weighs four tonnes.", "How heavy is the lens?"),
        ("When does the pool reopen? On the first of June.", "When does the pool reopen?"),
    ],
)
@pytest.mark.parametrize("budget", [{"sentences": 2}, {"words": 30}])
def test_an_answer_that_follows_the_match_is_kept(passage, query, budget):
    paragraphs = HARBOUR.read_text(encoding="utf-8").split("\n\n")
    text = "\n\n".join([*paragraphs[:4], passage, *paragraphs[4:]])
    assert passage in str(sentpick.summarize(text, query=query, **budget)).replace("\n", " ")
