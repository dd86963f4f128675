import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentpick.core.document import Document
from sentpick.core.examples import Task
from sentpick.core.folds import Entry
from sentpick.core.selection import Ranking
from sentpick.evaluation.rouge import Rouge
from sentpick.evaluation.scoring import Scorer, score_extract, unseen
from sentpick.features import extract_tables
from sentpick.text.parsing import Analysis, parse
from sentpick.workflow.experiments.oracle import oracle_order
from tests.analysed import documents

SENTENCES = ["The tide rose.", "Gulls left the quay.", "The ferry sailed at dawn.", "Rain fell."]


def prepared(task, sentences=SENTENCES, **fields):
    parsed = parse(Document.from_paragraphs("a", [sentences], **fields), Analysis())
    return parsed, task.example(extract_tables(parsed, ["outline", "gold"]))


@pytest.mark.parametrize(
    ("scores", "tied"), [([1, 0, 3, 2], 0), ([1, 0, 3, 3], 0), ([2, 0, 3, 2], 1)]
)
def test_accuracy_and_ties_at_the_cutoff(scores, tied):
    _, example = prepared(Task("human"), labels={"human": [0, 2]})
    found = score_extract(example, scores, np.array([2, 3, 0, 1]))
    assert found == {"accuracy": 50, "tied_cutoff": tied}


def test_taking_everything_leaves_no_cutoff():
    _, example = prepared(Task("human"), labels={"human": [0, 1, 2, 3]})
    assert score_extract(example, [0] * 4, np.arange(4)) == {"accuracy": 100, "tied_cutoff": 0}


def test_a_summary_is_cut_at_its_last_choice_and_read_in_document_order():
    parsed, example = prepared(
        Task(words=7), summaries=["The tide took the ferry."], labels={"human": [2]}
    )
    # "The tide | The ferry sailed at dawn.", and whole: "The ferry sailed at dawn. Rain fell."
    ranking = Ranking.by_order(np.array([2, 0, 1, 3]), example.budget)
    assert Scorer(Task(), "en").score_ranking(example, ranking, parsed) == pytest.approx(
        {
            "rouge1_f": 2 * 4 / (7 + 5),
            "rouge1_recall": 4 / 5,
            "rouge2_f": 2 * 2 / (6 + 4),
            "rouge1_content_f": 2 * 2 / (4 + 3),
            "tied_cutoff": 0,
            "marked_share": 1 / 2,
            "budget": 7,
            "whole_words": 7,
            "whole_rouge1_f": 2 * 2 / (7 + 5),
            "whole_rouge2_f": 2 * 1 / (6 + 4),
            "whole_marked_share": 1 / 2,
            "whole_marked_kept": 1,
        }
    )


def test_where_no_whole_sentence_fits_the_whole_scores_are_zero():
    parsed, example = prepared(Task(words=1), summaries=["The tide."], labels={"human": [0]})
    ranking = Ranking.by_order(np.arange(4), example.budget)
    found = Scorer(Task(words=1), "en").score_ranking(example, ranking, parsed)
    assert found["rouge1_f"] == 1
    assert {value for name, value in found.items() if name.startswith("whole_")} == {0}


@pytest.mark.parametrize(
    ("language", "text"), [("en", "The tide rose. Gulls left."), ("ja", "船が着く。鳥が飛ぶ。")]
)
def test_a_given_summary_is_tokenized_as_its_reference_is(language, text):
    parsed, _ = prepared(Task(), [text], summaries=[text], language=language)
    scorer = Scorer(Task(), language)
    assert scorer.score_text(parsed, text)["rouge2_f"] == 1
    assert scorer.score_text(parsed, "")["rouge1_f"] == 0


def test_a_copy_of_a_training_document_is_not_unseen():
    entries = [Entry("a", "", "1"), Entry("b", "", "2"), Entry("c", "", "1")]
    assert unseen(entries, {"1"}) == [1]


@pytest.mark.parametrize(
    ("language", "sentence", "reference", "all_words"),
    [("ja", "船が着く。", "鳥が飛ぶ。", 1 / 3), ("de", "Der Hafen.", "Der Vogel.", 1 / 2)],
)
def test_stop_words_do_not_count_as_content(language, sentence, reference, all_words):
    parsed, example = prepared(Task(), [sentence], summaries=[reference], language=language)
    ranking = Ranking.by_order(np.arange(1), example.budget)
    found = Scorer(Task(), language).score_ranking(example, ranking, parsed)
    assert (found["rouge1_f"], found["rouge1_content_f"]) == pytest.approx((all_words, 0))


@given(documents, st.integers(1, 40))
def test_the_oracle_takes_the_best_gain_for_its_length_at_each_step(parsed, limit):
    tables = extract_tables(parsed, ["outline", "gold", "overlap"])
    budget = Task(words=limit).example(tables).budget
    references = [[w for part in text for w in parsed.words(part)] for text in parsed.references]
    n_tokens = sum(len(Rouge().tokens(words)) for words in references)

    def hits(indexes):
        words = [word for index in indexes for word in parsed.words(parsed.passages[index])]
        return round(Rouge().score(words, references)[0].recall * n_tokens)

    taken, left = [], budget.candidates.tolist()
    while left and budget.costs[taken].sum() < limit:
        gains = [(hits([*taken, i]) - hits(taken)) / max(budget.costs[i], 1) for i in left]
        taken.append(left.pop(np.argmax(gains)))
    order = oracle_order(tables["overlap"], budget).tolist()
    assert order[: len(taken)] == taken
    assert sorted(order) == budget.candidates.tolist()
