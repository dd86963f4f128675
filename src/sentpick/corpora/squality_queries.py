"""SQuALITY's questions about each story, other than the first, which asks for the plot."""

from dataclasses import replace

from sentpick.core.document import Document
from sentpick.corpora.disk import json_lines
from sentpick.corpora.source import Source
from sentpick.corpora.splits import split_in
from sentpick.corpora.squality import answers, files, story

__all__ = ["files", "read"]


def read(source: Source) -> list[Document]:
    return [
        replace(
            document,
            id=f"{document.id}-q{number}",
            query=question["question_text"].strip(),
            summaries=answers(question),
            split=split_in(path.name),
        )
        for path in files(source)
        for record in json_lines(path)
        for document in [story(record)]
        for number, question in enumerate(record["questions"][1:], 2)
    ]
