"""QMSum's specific queries, each with its answer and the turns that people marked as relevant."""

from dataclasses import replace
from typing import Any

from sentpick.core.document import Document
from sentpick.corpora.qmsum import files, meetings
from sentpick.corpora.source import Source

__all__ = ["files", "read"]


def read(source: Source) -> list[Document]:
    return [
        replace(
            meeting,
            id=f"{meeting.id}-q{number}",
            query=query["query"].strip(),
            summaries=[query["answer"].strip()],
            labels={"human": marked} if (marked := _marked(meeting, query)) else {},
        )
        for meeting, record in meetings(source)
        for number, query in enumerate(record["specific_query_list"], 1)
    ]


def _marked(meeting: Document, query: dict[str, Any]) -> list[int]:
    spans = query["relevant_text_span"]
    turns = {turn for first, last in spans for turn in range(int(first), int(last) + 1)}
    return [index for index, s in enumerate(meeting.sentences or ()) if s.paragraph in turns]
