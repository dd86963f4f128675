from pathlib import Path

import pytest

import sentpick
from sentpick import InputError
from sentpick.api.model_files import shipped_model
from tests.api.cases import HARBOUR, JAPANESE, LEAD, check_invariants, write_jsonl
from tests.api.test_sections import markdown
from tests.invented import records, write

TEXT = HARBOUR.read_text(encoding="utf-8")
COST, LIBRARY = "What will the project cost?", "Where are the drawings on show?"
GENERAL = "What is this about?"


def test_each_line_has_its_own_query_unless_one_is_given(cli):
    path = write_jsonl("a.jsonl", [{"text": TEXT, "query": COST}, {"text": TEXT, "query": LIBRARY}])
    command = ["summarize", path, "--words", 30, "--format", "json"]
    cost, library = cli(*command).records
    assert "£38 million" in cost["summary"] and "library" in library["summary"]
    assert [r["summary"] for r in cli(*command, "--query", COST).records] == [cost["summary"]] * 2
    assert sentpick.summarize(TEXT, query=COST, words=30).summary == cost["summary"]


@pytest.mark.parametrize("options", [[], ["--merge"], ["--by-section"], ["--words", 30]])
def test_a_query_that_nothing_bears_on_gets_a_note_and_no_stand_ins(cli, options):
    result = cli("summarize", HARBOUR, "--query", "zebra violins", "--format", "json", *options)
    (record,) = result.records
    assert check_invariants(TEXT, record) == [] and "query" in record["note"]
    assert result.status == 0 and record["note"] in result.err


def test_a_query_works_across_sources():
    paragraphs = TEXT.split("\n\n")[1:]
    assert "£38 million" in str(sentpick.merge(paragraphs, query=COST, words=30))


def test_only_the_sections_that_bear_on_a_query_are_printed(cli):
    path = write(Path("a.md"), markdown("## Fees", "## Berths", "## Fuel"))
    out = cli("summarize", path, "--by-section", "--query", "berths").out
    assert [line for line in out.splitlines() if line.startswith("#")] == ["# Berths"]


def test_a_corpus_with_queries_is_trained_and_scored_on_them(tmp_path):
    asked = [
        {"id": f"{r['id']}-{n}", "sentences": r["sentences"], "query": s, "summary": s}
        for r in records(4)
        for n, s in enumerate(r["sentences"][-2:])
    ]
    plain = [{key: row[key] for key in ("id", "sentences", "summary")} for row in asked]
    with_query, without = (
        sentpick.evaluate(rows, sentences=1).scores["model"]["rouge2_f"] for rows in (asked, plain)
    )
    assert with_query.ci_low > without.ci_high
    sentpick.train(asked, from_scratch=True).save(tmp_path / "a.model")
    trained = sentpick.load(tmp_path / "a.model")
    assert trained.summarize(TEXT, query=COST).summary
    assert trained.summarize(TEXT).summary == trained.summarize(TEXT, query=GENERAL).summary != ""
    with pytest.raises(InputError, match=r"this lm model cannot answer.*--column query="):
        sentpick.train(asked, method="lm")
    with pytest.raises(InputError, match=r"cannot answer.*--column query="):
        sentpick.evaluate(asked, model=LEAD)
    assert sentpick.evaluate(asked, model=LEAD, columns={"query": ""}).n_documents == len(asked)


@pytest.mark.parametrize("query", [None, GENERAL])
def test_a_model_that_knows_only_queries_needs_one_with_a_subject(query):
    model = sentpick.train(records(2), from_scratch=True).model
    model.ranker.modes = {"query": shipped_model("en").ranker.modes["query"]}
    only_answers = sentpick.Summarizer(model)
    assert "£38 million" in only_answers.summarize(TEXT, query=COST).summary
    with pytest.raises(InputError, match="only to answer queries"):
        only_answers.summarize(TEXT, query=query)
    with pytest.raises(InputError, match="only to answer queries"):
        sentpick.evaluate([{"text": TEXT, "summary": COST, "query": query}], model=only_answers)


@pytest.mark.parametrize("query", [GENERAL, "要約"])
def test_a_general_query_in_one_sources_language_is_so_for_all(query):
    sources = [HARBOUR, JAPANESE]
    assert sentpick.merge(sources, query=query).summary == sentpick.merge(sources).summary
