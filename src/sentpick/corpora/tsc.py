"""TSC (NTCIR-2): Mainichi articles as `tscsgml.pl` writes them, and a table of gold extracts."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora import sgml
from sentpick.corpora.disk import ARCHIVE_SUFFIXES, files_under, missing, reading, text_of
from sentpick.corpora.findings import paired_ids
from sentpick.corpora.source import Source
from sentpick.corpora.user_tables.fields import normalized
from sentpick.corpora.user_tables.records import Record
from sentpick.corpora.user_tables.rows import WORKBOOK_SUFFIXES, delimited_records, workbook_records
from sentpick.corpora.user_tables.values import as_name

ENCODING = "euc_jp"
GENRES = {"総合": "General", "社会": "National", "社説": "Editorial", "解説": "Commentary"}
RATES = ("10", "30", "50")
GOLD_COLUMNS = ("doc_id", "rate", "sentence")
GOLD_SUFFIXES = (".tsv", ".csv", ".txt")
OPENING_BYTES = 8192


def files(source: Source) -> list[Path]:
    return _article_files(source) + _gold_files(source)


def read(source: Source) -> list[Document]:
    articles = {
        article.id: article
        for path in _article_files(source)
        for article in parse_articles(text_of(path, source.encoding or ENCODING), path)
    }
    extracts: defaultdict[str, dict[str, set[int]]] = defaultdict(dict)
    for path in _gold_files(source):
        for record in _gold_records(path):
            id, rate, number = _gold_mark(record)
            if id in articles and number > (n_sentences := len(articles[id].sentences or ())):
                raise InputError(
                    f"{record.place}: marks sentence {number}, but article {id} has {n_sentences} "
                    "(the headline does not count)"
                )
            extracts[id].setdefault(rate, set()).add(number - 1)
    return [
        replace(
            articles[id],
            genre=_genre(articles[id].genre, source),
            labels={rate: sorted(indexes) for rate, indexes in sorted(extracts[id].items())},
        )
        for id in paired_ids(source.root, articles, extracts, "gold extracts")
    ]


def parse_articles(markup: str, path: Path) -> list[Document]:
    """Each article, with its section as its genre."""
    markup = markup.replace("\n", "")  # Japanese has no space where a line wraps.
    contents = [element.content for element in sgml.elements(markup, "DOC")]
    articles = []
    for number, content in enumerate(contents or re.split(r"(?i)(?=<DOCNO>)", markup)[1:], 1):
        id = unicodedata.normalize("NFKC", sgml.field(content, "DOCNO"))
        if not id:
            raise InputError(f"{path}: article number {number} has no <DOCNO>")
        bodies = [element.content for element in sgml.elements(content, "TEXT")] or [content]
        articles.append(
            Document.from_paragraphs(
                id,
                (
                    p
                    for body in bodies
                    for p in sgml.tagged_sentences(body, "SENTENCE", "PARAGRAPH")
                ),
                title=sgml.field(content, "HEADLINE"),
                genre=sgml.field(content, "SECTION"),
                language="ja",
            )
        )
    return articles


def _genre(section: str, source: Source) -> str:
    """A section that the user has mapped keeps its name, for `read_corpus` to replace."""
    if section in source.genres:
        return section
    return next((genre for name, genre in GENRES.items() if name in section), section)


def _gold_column(name: str) -> str | None:
    return normalized(name) if normalized(name) in GOLD_COLUMNS else None


def _gold_records(path: Path) -> list[Record]:
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return workbook_records(path, _gold_column)
    return delimited_records(text_of(path, None), path, _gold_column)


def _gold_mark(record: Record) -> tuple[str, str, int]:
    """A row's article, rate, and sentence number from 1."""
    cells = dict(zip(map(_gold_column, record.names), record.values, strict=True))
    for column in GOLD_COLUMNS:
        if cells.get(column) in (None, ""):
            raise InputError(
                f"{record.place}: no `{column}`; the columns are doc_id, rate, sentence"
            )
    id, rate, number = (as_name(cells[column]) for column in GOLD_COLUMNS)
    # A spreadsheet stores 30% as 0.3.
    rate = re.sub(r"^0[.,](\d)0?$", r"\g<1>0", rate.rstrip(" %"))
    if rate not in RATES:
        raise InputError(f"{record.place}: the rate is {rate!r}, but must be 10, 30 or 50")
    if not re.fullmatch(r"\d{1,9}", number) or int(number) == 0:
        raise InputError(f"{record.place}: the sentence is {number!r}, but must be a number from 1")
    return id, rate, int(number)


def _opening(path: Path) -> bytes:
    """The start of a file, in lower case, with the ASCII of UTF-16 made plain."""
    with reading(path), path.open("rb") as file:
        return file.read(OPENING_BYTES).replace(b"\0", b"").lower()


def _article_files(source: Source) -> list[Path]:
    # The conversion leaves files of the same articles without sentence tags.
    paths = [
        path
        for path in files_under(source.root)
        if path.suffix not in ARCHIVE_SUFFIXES
        and all(tag in _opening(path) for tag in (b"<docno", b"<sentence"))
    ]
    if not paths:
        raise missing(source.root, "TSC articles with <SENTENCE> tags (the output of tscsgml.pl)")
    return paths


def _gold_files(source: Source) -> list[Path]:
    place = source.labels or (source.root.parent if source.root.is_file() else source.root)
    if place.is_file():
        return [place]
    paths = [
        path
        for path in files_under(place)
        if path.suffix.lower() in GOLD_SUFFIXES and re.search(rb"doc.id", _opening(path))
    ]
    if not paths:
        raise missing(place, "table of gold extracts (a .tsv file of doc_id, rate and sentence)")
    return paths
