from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentpick
from sentpick.api.summarizer import shipped_model
from sentpick.core.document import Document
from sentpick.core.examples import Task
from sentpick.features import extract_tables
from sentpick.learners.coverage import Coverage
from sentpick.learners.coverage.inputs import Slots, stand_alone
from sentpick.learners.coverage.network import Design, fit_network, logits, sigmoid
from sentpick.learners.coverage.search import Cells, Search
from sentpick.learners.coverage.text import Units
from sentpick.text.parsing import Analysis, parse
from tests.invented import records

TEXTS = st.lists(st.lists(st.integers(0, 7), min_size=1, max_size=6), min_size=1, max_size=7)


def units_of(sentences):
    keys = np.array([word for sentence in sentences for word in sentence])
    return Units(keys, np.repeat(np.arange(len(sentences)), list(map(len, sentences))))


class Problem:
    """A search over random values, beside its objective written out plainly."""

    def __init__(self, sentences, seed):
        generator, n = np.random.default_rng(seed), len(sentences)
        self.sentences, self.units = sentences, units_of(sentences)
        self.slots = Slots(self.units.count, 0.1)
        self.values = generator.random(len(self.slots.k))
        self.costs = np.array(list(map(len, sentences)))
        self.penalty = generator.random(n) / 2
        self.loose = generator.random(n) * (generator.random(n) < 0.4) * (np.arange(n) > 0)
        unit = self.units.unit
        places = self.slots.starts[unit], self.slots.sizes[unit], np.zeros(len(unit), bool)
        cells = Cells(self.units.sentence, unit, self.units.repeat, *places, self.values)
        leans_on = np.where(self.loose > 0, np.arange(n) - 1, -1)
        self.search = Search(cells, self.costs, self.penalty, leans_on, self.loose)

    def overlap(self, chosen):
        counts = Counter(word for index in chosen for word in self.sentences[index])
        slots = zip(self.units.keys[self.slots.unit], self.slots.k, self.values, strict=True)
        return sum(value for word, k, value in slots if counts[word] >= k)

    def worth(self, chosen):
        losses = (self.penalty[i] + self.loose[i] * (i - 1 not in chosen) for i in chosen)
        return self.overlap(chosen) - sum(losses)


@given(TEXTS)
def test_units_count_and_locate_as_plain_loops_do(sentences):
    units, words = units_of(sentences), [word for sentence in sentences for word in sentence]
    assert dict(zip(units.keys, units.count, strict=True)) == Counter(words)
    assert units.first.tolist() == [words.index(key) for key in units.keys]
    assert units.repeat.tolist() == [s[:at].count(w) for s in sentences for at, w in enumerate(s)]


@given(TEXTS, st.integers(0, 99))
def test_a_sentence_alone_matches_each_word_up_to_its_count(sentences, seed):
    problem = Problem(sentences, seed)
    alone = stand_alone(problem.units, problem.slots, problem.values, len(sentences))
    assert alone == pytest.approx([problem.overlap([index]) for index in range(len(sentences))])


@given(TEXTS, st.integers(0, 99), st.integers(1, 15))
def test_gains_are_the_change_in_the_plain_objective(sentences, seed, limit):
    problem, chosen = Problem(sentences, seed), []
    problem.search.improve(chosen, limit, exact=False, swaps=True)
    assert problem.costs[chosen].sum() <= limit
    assert len(set(chosen)) == len(chosen)
    gains = problem.search.gains()
    for index in set(range(len(sentences))) - set(chosen):
        assert gains[index] == pytest.approx(
            problem.worth([*chosen, index]) - problem.worth(chosen)
        )
    for index in chosen:
        lost = problem.overlap(chosen) - problem.overlap(set(chosen) - {index})
        assert problem.search.added_by(index)[1].sum() == pytest.approx(lost)


def test_swaps_never_lose_and_come_near_to_exhaustive_search():
    shares = []
    for seed in range(40):
        generator = np.random.default_rng(seed)
        sentences = [
            generator.integers(20, size=generator.integers(3, 9)).tolist() for _ in range(8)
        ]
        worths = []
        for swaps in (False, True):
            problem, chosen = Problem(sentences, seed), []
            problem.search.improve(chosen, 16, exact=False, swaps=swaps)
            worths.append(problem.worth(chosen))
        subsets = (list(s) for size in range(1, 6) for s in combinations(range(8), size))
        best = max(problem.worth(s) for s in subsets if problem.costs[s].sum() <= 16)
        assert worths[0] <= worths[1] + 1e-9 <= best + 2e-9
        shares.append(np.array(worths) / best)
    greedy, swapped = np.mean(shares, axis=0)
    assert greedy < swapped
    assert swapped > 0.95


def test_the_network_recovers_probabilities_that_no_line_can():
    generator = np.random.default_rng(0)
    X = generator.normal(size=(20_000, 3)).astype(np.float32)
    chance = sigmoid(2 * X[:, 0] * X[:, 1])
    y = (generator.random(len(X)) < chance).astype(np.float32)
    network = fit_network(X, y, np.ones(len(X)), Design(8, 600, 0.01), generator)
    assert np.abs(sigmoid(logits(network, X)) - chance).mean() < 0.04
    assert logits(network, X[:1] * 0 + 1e9) == pytest.approx(logits(network, X.max(axis=0)[None]))


def examples_of(documents, task):
    names = ["outline", "gold", "units", "reference_units"]
    return [task.example(extract_tables(parse(d, Analysis(), False), names)) for d in documents]


def planted(number, **gold):
    """Only the word "verdict", at a place that varies, tells which sentence matters."""
    generator = np.random.default_rng(number)
    lines = [" ".join(f"w{word}" for word in generator.integers(5000, size=8)) for _ in range(10)]
    place = int(generator.integers(10))
    sentences = [f"{'Verdict' if n == place else 'Aside'} {x}." for n, x in enumerate(lines)]
    fields = {"summaries": [sentences[place]], "labels": {"key": [place]}}
    kept = {name: fields[name] for name in gold}
    return Document.from_paragraphs(str(number), [sentences], **kept), place


@pytest.mark.parametrize(
    ("gold", "task"),
    [
        ({"summaries": 1}, Task()),
        ({"labels": 1}, Task("key")),
        ({"summaries": 1, "labels": 1}, Task()),
        ({"summaries": 1}, Task("10", derived=True)),
    ],
)
def test_learns_a_cue_from_summaries_labels_or_both(gold, task):
    documents, places = zip(*(planted(number, **gold) for number in range(50)), strict=True)
    examples, ranker = examples_of(documents, task), Coverage()
    ranker.fit(examples[:40])
    rankings = [ranker.rank(example) for example in examples[40:]]
    assert [ranking.chosen for ranking in rankings] == [[place] for place in places[40:]]
    assert "Verdict" in " ".join(rankings[0].reasons(places[40]))


def test_the_sentence_to_cut_is_the_one_whose_start_adds_most():
    documents = [planted(number, summaries=1)[0] for number in range(40)]
    ranker = Coverage()
    ranker.fit(examples_of(documents, Task()))
    lines = [f"{word} {word}a {word}b {word}c {word}d" for word in ("x", "y")]
    sentences = [f"So {lines[0]} verdict.", f"Verdict {lines[1]} so."]
    for order in (sentences, sentences[::-1]):
        document = Document.from_paragraphs("a", [order], summaries=["Verdict."])
        (example,) = examples_of([document], Task(words=1))
        ranking = ranker.rank(example)
        assert (ranking.chosen, order[ranking.order[0]]) == ([], sentences[1])


def test_only_a_general_model_prefers_the_opening_and_says_so():
    documents = [
        Document.from_paragraphs(r["id"], [r["sentences"][::-1]], summaries=r["summaries"])
        for r in records(20)
    ]
    examples, plain, general = examples_of(documents, Task()), Coverage(), Coverage(general=True)
    plain.state = general.state = shipped_model("en").ranker.state
    places, told = [], []
    for ranker in (plain, general):
        rankings = [ranker.rank(example) for example in examples]
        places.append(np.mean([min(ranking.chosen) for ranking in rankings]))
        told.append(any("comes early" in " ".join(r.reasons(min(r.chosen))) for r in rankings))
    assert places[1] < places[0]
    assert told == [False, True]


def test_training_is_repeatable_and_leaves_its_starting_point_alone():
    documents = [
        Document.from_paragraphs(r["id"], [r["sentences"]], summaries=r["summaries"])
        for r in records(24)
    ]
    examples, first, second, later = examples_of(documents, Task()), *(Coverage() for _ in "abc")
    first.fit(examples)
    second.fit(examples)
    later.state = first.state
    later.fit(examples[:5])
    assert all(np.array_equal(first.state[name], second.state[name]) for name in first.state)
    assert not np.array_equal(later.state["words/inner"], first.state["words/inner"])


@pytest.mark.parametrize("sentences", [["Rain."], ["…", "!"], ["It is.", "So it is."]])
def test_trains_on_one_degenerate_document(sentences):
    (example,) = examples_of(
        [Document.from_paragraphs("a", [sentences], summaries=["Rain."])], Task()
    )
    ranker = Coverage()
    ranker.fit([example])
    assert np.isfinite(ranker.rank(example).scores).all()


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
    text = (Path(__file__).parents[2] / "docs/examples/harbour.txt").read_text(encoding="utf-8")
    for count in (2, 3, 4):
        summary = str(sentpick.summarize(text, sentences=count))
        assert "In answer" not in summary or "one skipper" in summary
