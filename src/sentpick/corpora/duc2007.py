"""DUC-2007's main task: each topic's articles joined into one document."""

import re
from collections import defaultdict
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora import sgml
from sentpick.corpora.disk import files_under, missing, text_of
from sentpick.corpora.findings import paired_ids, warn_about
from sentpick.corpora.source import Source

ENCODING = "latin-1"
TOPIC_FOLDER = re.compile(r"D\d{4}[A-Z]?", re.IGNORECASE)
ARTICLE_NAME = re.compile(r"[A-Z]{3}\d{8}.*", re.IGNORECASE)
# People have a letter and systems a number.
REFERENCE_NAME = re.compile(r"D\d{4}\.(.+\.)?[A-Z]", re.IGNORECASE)


def files(source: Source) -> list[Path]:
    return _articles(source) + _references(source) + _topic_lists(source)


def read(source: Source) -> list[Document]:
    encoding = source.encoding or ENCODING
    articles: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for path in _articles(source):
        articles[_topic(path.parent.name)][path.name] = parse_article(text_of(path, encoding), path)
    references: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for path in _references(source):
        if reference := " ".join(text_of(path, encoding).split()):
            references[_topic(path.name)][path.suffix] = reference
    titles = {
        _topic(sgml.field(topic.content, "NUM")): sgml.field(topic.content, "TITLE")
        for path in _topic_lists(source)
        for topic in sgml.elements(text_of(path, encoding), "TOPIC")
    }
    topics = paired_ids(source.root, articles, references)
    untitled = [topic for topic in topics if not titles.get(topic)]
    warn_about(source.root, "topics without a title from duc2007_topics.sgml", untitled)
    return [
        Document(
            topic,
            "\n\n".join(articles[topic][name] for name in sorted(articles[topic], key=_by_date)),
            title=titles.get(topic, ""),
            language="en",
            summaries=list(references[topic].values()),
        )
        for topic in topics
    ]


def parse_article(markup: str, path: Path) -> str:
    bodies = sgml.elements(markup, "TEXT")
    text = "\n\n".join(paragraph for body in bodies for paragraph in sgml.paragraphs(body.content))
    if not text:
        raise InputError(f"{path}: no <TEXT> element with text in it")
    return text


def _topic(name: str) -> str:
    """A topic's name without its selector's letter."""
    return name[:5].upper()


def _by_date(article: str) -> tuple[str, str]:
    return article[3:11], article


def _main_task_files(place: Path) -> list[Path]:
    return [
        path for path in files_under(place) if "update" not in str(path.relative_to(place)).lower()
    ]


def _articles(source: Source) -> list[Path]:
    paths = [
        path
        for path in _main_task_files(source.root)
        if TOPIC_FOLDER.fullmatch(path.parent.name) and ARTICLE_NAME.fullmatch(path.name)
    ]
    if not paths:
        raise missing(source.root, "DUC-2007 articles (main/<topic>/<article>)")
    return paths


def _references(source: Source) -> list[Path]:
    place = source.summaries or source.root
    paths = [path for path in _main_task_files(place) if REFERENCE_NAME.fullmatch(path.name)]
    if not paths:
        raise missing(place, "DUC-2007 references (mainEval/ROUGE/models/)")
    # Other evaluations may keep files of the same names in their own formats.
    return [path for path in paths if path.parent.match("ROUGE/models")] or paths


def _topic_lists(source: Source) -> list[Path]:
    return [path for path in _main_task_files(source.root) if path.match("*topics*.sgml")]
