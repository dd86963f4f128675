"""Only prose competes, and the rest is still listed."""

import io

import pytest

import sentpick
from sentpick.core.document import Block, Document
from tests.api.cases import HARBOUR, LEAD, check_invariants, model_file

PROSE = [
    "The weir failed in March and flooded the mill.",
    "Repairs to the weir will take a year.",
    "Anglers have moved upstream for the season.",
]
CITATION = "Anglers and anglers: what anglers say to anglers upstream."


def document_of(*blocks):
    """Each block is its text, then its fields."""
    text, built = "", []
    for own, *fields in blocks:
        built.append(Block(len(text), len(text) + len(own), *fields))
        text += f"{own}\n\n"
    return Document("a", text, blocks=built)


BARE = [("Weirs", "title"), *((text, "body", "", 0, 1) for text in PROSE)]
CITED = document_of(*BARE, *((f"{CITATION[:-1]} {n}.", "reference", "", 0, 2) for n in range(9)))


@pytest.mark.parametrize("model", [None, model_file("lm")])
def test_references_neither_compete_nor_count(model):
    bare, cited = (
        sentpick.summarize(d, words=20, model=model) for d in (document_of(*BARE), CITED)
    )
    assert cited.sentences[:4] == bare.sentences
    assert max(s.score for s in cited.sentences[4:]) <= min(s.score for s in bare.sentences)
    check_invariants(CITED.text, cited.to_dict())


@pytest.mark.parametrize("budget", [{"sentences": 9}, {"ratio": 1}, {"words": 999}])
def test_references_never_make_up_a_budget(budget):
    assert {s.role for s in sentpick.summarize(CITED, **budget).selected} <= {"title", "body"}


def test_a_field_is_absent_where_it_does_not_apply():
    turn = document_of(
        ("Plans", "heading", "Plans", 2),
        ("We sail.", "body", "Plans", 0, None, "Mate", 0.0),
        ("Tides", "heading", "Tides", 2),
        ("It ebbs at noon.",),
    )
    _, sentence, *_ = sentpick.summarize(turn).to_dict()["sentences"]
    assert [sentence[key] for key in ("section", "speaker", "time")] == ["Plans", "Mate", 0.0]
    assert "page" not in sentence
    plain = sentpick.summarize("It rains.").to_dict()
    assert list(plain) == ["id", "language", "summary", "sentences"]
    assert list(plain["sentences"][0]) == ["text", "start", "end", "score", "selected", "role"]
    assert sentpick.summarize(HARBOUR).to_dict()["title"] == "Harbour board backs a flood barrier"


def test_given_sentences_get_no_structure():
    given = ["References", "[1] Smith, J. 2001. On weirs. Water 3: 1-9."]
    summary = sentpick.summarize(given, sentences=2)
    assert [(s.role, s.selected) for s in summary.sentences] == [("body", True)] * 2


def test_bytes_and_file_objects_are_read_as_files_are(tmp_path):
    page = f"<html><title>Weirs</title><body><p>{' '.join(PROSE)} Café.</p></body></html>"
    path = tmp_path / "a.html"
    path.write_bytes(page.encode())
    expected = sentpick.summarize(path, ratio=1)
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        forms = [page.encode(), io.BytesIO(page.encode()), io.StringIO(page), binary, text]
        found = [sentpick.summarize(form, ratio=1) for form in forms]
    assert {(one.title, one.summary) for one in found} == {("Weirs", expected.summary)}
    assert "<" not in expected.summary and found[-1].id == str(path)
    with pytest.raises(sentpick.InputError, match="cannot be read"):
        sentpick.summarize(binary)


GERMAN = (
    "Die Fähre fällt heute wegen des starken Sturms aus. Die Reederei bittet alle Fahrgäste, "
    "sich vor der Abfahrt über den aktuellen Fahrplan zu informieren."
)


def test_a_model_says_when_it_is_given_another_language():
    english = sentpick.train([{"text": " ".join(PROSE), "summary": PROSE[0]}], method="lead")
    with pytest.raises(sentpick.InputError, match="'de' but the model is for 'en'"):
        english.summarize(GERMAN)
    assert english.summarize(GERMAN, language="de").language == "de"
    assert english.summarize("Danke sehr.").language == "en"


def test_a_version_1_model_warns_since_it_may_know_the_language(cli):
    with pytest.warns(UserWarning, match="'de' but the model is for 'en'"):
        summary = sentpick.summarize(GERMAN, model=LEAD)
    assert summary.sentences == sentpick.summarize(GERMAN, model=LEAD, language="en").sentences
    status, _, err = cli("summarize", "--model", LEAD, stdin=GERMAN.encode())
    assert (status, err) == (0, f"sentpick: {summary.warning}\n")
