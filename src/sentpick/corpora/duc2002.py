"""DUC-2002's single-document task: news articles and their `perdocs` abstracts."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora import sgml
from sentpick.corpora.disk import files_under, missing, text_of
from sentpick.corpora.findings import paired_ids
from sentpick.corpora.source import Source

ENCODING = "latin-1"
ARTICLE_NAME = re.compile(r"(AP|WSJ|SJMN|FT|LA|FBIS)\d[\d-]*(\.\w+)?", re.IGNORECASE)
# SJMN ends each paragraph with a semicolon; one inside a sentence has a single space after it.
SJMN_PARAGRAPH_END = re.compile(r"(?P<entity>&#?\w{1,10};)|;(?=\s\s|\s*+(?:<|\Z))")


def files(source: Source) -> list[Path]:
    articles, abstracts = _find(source)
    return articles + abstracts


def read(source: Source) -> list[Document]:
    article_files, abstract_files = _find(source)
    encoding = source.encoding or ENCODING
    # An article can be in several sets, raw and split. One copy keeps it out of two folds.
    articles: dict[str, Document] = {}
    for path in article_files:
        id = path.stem.upper()
        if id not in articles or articles[id].sentences is None:
            articles[id] = parse_article(id, text_of(path, encoding), path)
    abstracts: defaultdict[str, list[str]] = defaultdict(list)
    for path in abstract_files:
        for id, abstract in parse_abstracts(text_of(path, encoding), path):
            if abstract not in abstracts[id]:
                abstracts[id].append(abstract)
    return [
        replace(articles[id], summaries=abstracts[id])
        for id in paired_ids(source.root, articles, abstracts)
    ]


def parse_article(id: str, markup: str, path: Path) -> Document:
    bodies = [element.content for element in sgml.elements(markup, "LP", "LEADPARA", "TEXT")]
    if id.startswith("SJMN"):
        bodies = [
            SJMN_PARAGRAPH_END.sub(lambda end: end["entity"] or "<P>", body) for body in bodies
        ]
    title = sgml.field(markup, "HEAD", "HL", "HEADLINE", "H3")
    split = [
        sentences
        for body in bodies
        for paragraph in sgml.tagged_sentences(body, "S", "P")
        if (sentences := list(filter(None, paragraph)))
    ]
    if split:
        return Document.from_paragraphs(id, split, title=title, language="en")
    text = "\n\n".join(paragraph for body in bodies for paragraph in sgml.paragraphs(body))
    if not text:
        raise InputError(f"{path}: no <TEXT> element with text in it")
    return Document(id, text, title=title, language="en")


def parse_abstracts(markup: str, path: Path) -> list[tuple[str, str]]:
    """Each abstract in a `perdocs` file, after the id of its article."""
    abstracts = []
    for number, element in enumerate(sgml.elements(markup, "SUM"), 1):
        if not element.attributes.get("DOCREF"):
            raise InputError(f"{path}: <SUM> number {number} has no DOCREF to name its article")
        if abstract := sgml.plain_text(element.content):
            abstracts.append((element.attributes["DOCREF"].upper(), abstract))
    return abstracts


def _find(source: Source) -> tuple[list[Path], list[Path]]:
    articles = [path for path in files_under(source.root) if ARTICLE_NAME.fullmatch(path.name)]
    if not articles:
        raise missing(source.root, "DUC-2002 articles (files named like AP880101-0001)")
    place = source.summaries or source.root
    abstracts = [path for path in files_under(place) if path.stem.lower() == "perdocs"]
    if not abstracts:
        raise missing(place, "DUC-2002 abstracts (files named perdocs, a separate download)")
    return articles, abstracts
