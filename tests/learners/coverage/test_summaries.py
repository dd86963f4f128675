from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import sentpick
from sentpick.api.model_files import shipped_model
from sentpick.core.document import Document
from sentpick.core.examples import Task
from sentpick.core.selection import Budget
from tests.learners.coverage.cases import articles, examples_of, fitted, planted


def test_a_batch_ranks_each_document_as_it_would_alone():
    budgets = [(40, "words"), (3, "sentences"), (1, "words"), (900, "words"), (300, "sentences")]
    requests = [
        replace(example, budget=Budget.of(example.tables["outline"], *budgets[number % 5]))
        for number, example in enumerate(examples_of(articles(15)))
    ]
    ranker = shipped_model("en").ranker
    for together, alone in zip(ranker.rank_all(requests), map(ranker.rank, requests), strict=True):
        assert (together.chosen, together.order.tolist()) == (alone.chosen, alone.order.tolist())
        assert together.scores.tolist() == alone.scores.tolist()
        assert list(map(together.reasons, alone.chosen)) == list(map(alone.reasons, alone.chosen))


def test_the_sentence_to_cut_is_the_one_whose_start_adds_most():
    ranker = fitted(examples_of([planted(number, "summaries")[0] for number in range(40)]))
    lines = [f"{word} {word}a {word}b {word}c {word}d" for word in ("x", "y")]
    sentences = [f"So {lines[0]} verdict.", f"Verdict {lines[1]} so."]
    for order in (sentences, sentences[::-1]):
        document = Document.from_paragraphs("a", [order], summaries=["Verdict."], language="en")
        ranking = ranker.rank(*examples_of([document], Task(words=1)))
        assert (ranking.chosen, order[ranking.order[0]]) == ([], sentences[1])


def test_a_weight_that_is_given_replaces_the_learned_one_and_shows_in_the_reasons():
    examples, places, told = examples_of(articles(20)), [], []
    for lead in (0, 2):
        rankings = fitted(examples, weights={"lead": lead}).rank_all(examples)
        places.append(np.mean([min(ranking.chosen) for ranking in rankings]))
        told.append(any("comes early" in " ".join(r.reasons(min(r.chosen))) for r in rankings))
    assert places[1] < places[0]
    assert told == [False, True]
    with pytest.raises(sentpick.InputError, match="unknown weight 'led'"):
        fitted(examples, weights={"led": 1})


def test_a_reason_is_true_of_the_word_that_it_shows():
    sentences = ["Turbines generate."] + [f"The General met troop {n}." for n in range(25)]
    summary = sentpick.summarize(
        {"title": "The General", "sentences": sentences}, sentences=26, explain=True
    )
    reasons = [reason for sentence in summary.selected for reason in sentence.reasons]
    own = [reason for reason in reasons if "“generate”" in reason]
    assert own
    assert not any("title" in reason or "times" in reason for reason in own)
    assert any("“General”" in r and "in the title, used 25 times" in r for r in reasons)


STORY = [
    "The harbour board approved a steel flood barrier for the old town on Monday.",
    "On Monday the harbour board approved a steel flood barrier for the old town.",
    "Figure 2: The steel flood barrier for the old town harbour.",
    "The steel flood barrier and the old town harbour",
    "Fishing crews fear that work on the barrier will block the inner channel of the harbour.",
    "A regional grant covers most of the cost of the barrier.",
    "The weather was mild for the time of year.",
]


@pytest.mark.parametrize(
    "budget", [{"sentences": 3}, {"sentences": 4}, {"words": 30}, {"words": 60}]
)
def test_the_shipped_model_avoids_repeats_captions_and_headings(budget):
    chosen = str(sentpick.summarize(STORY, **budget)).splitlines()
    assert len(set(chosen) & set(STORY[:2])) == 1
    assert not set(chosen) & set(STORY[2:4])


def test_a_summary_does_not_open_with_a_pronoun():
    story = [
        STORY[6],
        "They approved a steel flood barrier for the harbour on Monday.",
        *STORY[4:6],
    ]
    assert not str(sentpick.summarize(story, sentences=1)).startswith("They")


def test_a_count_of_sentences_holds_no_reply_without_what_it_answers():
    text = (Path(__file__).parents[3] / "docs/examples/harbour.txt").read_text(encoding="utf-8")
    for count in (2, 3, 4):
        summary = str(sentpick.summarize(text, sentences=count))
        assert "In answer" not in summary or "one skipper" in summary
