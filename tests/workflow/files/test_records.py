from dataclasses import replace

from sentpick.core.document import Document
from sentpick.text.parsing import Analysis, parse
from sentpick.workflow.files.records import read_parsed, write_parsed


def test_a_text_with_many_queries_is_stored_once_and_read_for_each(tmp_path):
    ferry, tide = Document("", "The ferry sank. Nobody was aboard."), Document("", "The tide rose.")
    asked = [(ferry, "Who?"), (ferry, "What sank?"), (tide, "When?"), (tide, "Why?")]
    documents = [
        parse(replace(text, id=query, query=query, summaries=[f"{query} Gulls."]), Analysis())
        for text, query in asked
    ]
    write_parsed(tmp_path / "parsed", documents)
    assert (tmp_path / "parsed").read_text().count(ferry.text) == 1
    assert list(read_parsed(tmp_path / "parsed")) == documents
    assert list(read_parsed(tmp_path / "parsed", only={1, 3})) == documents[1::2]
