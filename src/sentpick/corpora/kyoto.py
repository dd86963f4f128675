"""NICT's corpus of Wikipedia's Kyoto articles: the Japanese side, with each lead as reference."""

from pathlib import Path
from xml.etree import ElementTree

from sentpick.corpora.disk import files_under, missing, text_of
from sentpick.corpora.source import Source
from sentpick.document import Document
from sentpick.errors import InputError

CATEGORIES = {"BDS": "Buddhism", "CLT": "culture", "HST": "history", "PNM": "people"}


def files(source: Source) -> list[Path]:
    paths = [path for path in files_under(source.root) if path.suffix == ".xml"]
    if not paths:
        raise missing(source.root, "Kyoto articles (*.xml)")
    return paths


def read(source: Source) -> list[Document]:
    return [_article(path) for path in files(source)]


def _article(path: Path) -> Document:
    try:
        article = ElementTree.fromstring(text_of(path, "utf-8"))
    except ElementTree.ParseError as error:
        raise InputError(f"{path}: broken XML: {error}") from error
    lead = "".join(sentence for par in article.findall("par") for sentence in _sentences(par))
    body = (_sentences(par) for section in article.findall("sec") for par in section.iter("par"))
    return Document.from_paragraphs(
        path.stem,
        filter(None, body),
        title=article.findtext("tit/j", "").strip(),
        genre=CATEGORIES.get(path.parent.name, path.parent.name),
        language="ja",
        summaries=[lead] if lead else [],
    )


def _sentences(paragraph: ElementTree.Element) -> list[str]:
    return [text for j in paragraph.findall("sen/j") if (text := "".join(j.itertext()).strip())]
