"""Small files with the faults of real ones. They are model-written and model-labelled."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "fixtures" / "documents"
CASES = list(map(json.loads, (FOLDER / "cases.jsonl").read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_hard_document(case, cli):
    done = cli("summarize", FOLDER / case["file"], "--format", "json", *case["args"])
    if case.get("or_refused") and done[0] == 2:
        assert "--encoding" in done[2]
        return
    [result] = done.records
    sentences = [" ".join(sentence["text"].split()) for sentence in result["sentences"]]
    text, summary = " ".join(sentences), " ".join(result["summary"].split())
    assert [s for s in case.get("sentences_include", []) if s not in sentences] == []
    assert [part for part in case.get("text_includes", []) if part not in text] == []
    assert [part for part in case.get("text_excludes", []) if part in text] == []
    assert [part for part in case.get("summary_excludes", []) if part in summary] == []
    assert any(part in summary for part in case.get("summary_includes_any", [""]))
    for one, other in case.get("sentences_exclude_both", []):
        assert not any(one in sentence and other in sentence for sentence in sentences)
    assert result["language"] == case.get("language", result["language"])
    assert len(result["summary"]) <= case.get("max_summary_chars", len(text) + len(sentences))
