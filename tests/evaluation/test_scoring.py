import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentpick.core.document import Document
from sentpick.core.examples import Task
from sentpick.evaluation.rouge import Rouge
from sentpick.evaluation.scoring import score_extract, score_summary
from sentpick.features import extract_tables
from sentpick.text.parsing import Analysis, parse
from sentpick.workflow.experiments.oracle import oracle_order
from tests.analysed import documents

SENTENCES = ["The tide rose.", "Gulls left the quay.", "The ferry sailed at dawn.", "Rain fell."]


def prepared(task, sentences=SENTENCES, **fields):
    parsed = parse(Document.from_paragraphs("a", [sentences], **fields), Analysis())
    return parsed, task.example(extract_tables(parsed, ["outline", "gold"]))


@pytest.mark.parametrize(
    ("scores", "tied"), [([1, 0, 3, 2], 0), ([1, 0, 3, 3], 0), ([2, 0, 3, 2], 1), (None, 0)]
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
    # "The tide | The ferry sailed at dawn."
    assert score_summary(parsed, example, None, np.array([2, 0, 1, 3]), Rouge()) == pytest.approx(
        {
            "rouge1_f": 2 * 4 / (7 + 5),
            "rouge1_recall": 4 / 5,
            "rouge2_f": 2 * 2 / (6 + 4),
            "rouge1_content_f": 2 * 2 / (4 + 3),
            "tied_cutoff": 0,
            "marked_share": 1 / 2,
        }
    )


@pytest.mark.parametrize(
    ("language", "sentence", "reference", "all_words"),
    [("ja", "船が着く。", "鳥が飛ぶ。", 1 / 3), ("de", "Der Hafen.", "Der Vogel.", 1 / 2)],
)
def test_stop_words_do_not_count_as_content(language, sentence, reference, all_words):
    parsed, example = prepared(Task(), [sentence], summaries=[reference], language=language)
    found = score_summary(parsed, example, None, np.arange(1), Rouge(language))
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
