"""NICT's corpus of Wikipedia's Kyoto articles: the Japanese side, with each lead as reference."""

from pathlib import Path
from xml.etree import ElementTree

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.disk import files_under, missing, text_of
from sentpick.corpora.source import Source

CATEGORIES = {"BDS": "Buddhism", "CLT": "culture", "HST": "history", "PNM": "people"}


def files(source: Source) -> list[Path]:
    paths = [path for path in files_under(source.root) if path.suffix == ".xml"]
    if not paths:
        raise missing(source.root, "Kyoto articles (*.xml)")
    return paths


def read(source: Source) -> list[Document]:
    return [article(path, "ja") for path in files(source)]


def article(path: Path, language: str) -> Document:
    """The Japanese article or, for `en`, the last revision of its translation."""
    try:
        root = ElementTree.fromstring(text_of(path, "utf-8"))
    except ElementTree.ParseError as error:
        raise InputError(f"{path}: broken XML: {error}") from error
    version, gap = ("j", "") if language == "ja" else ("e[last()]", " ")

    def sentences(paragraph: ElementTree.Element) -> list[str]:
        found = paragraph.findall(f"sen/{version}")
        return [text for element in found if (text := "".join(element.itertext()).strip())]

    lead = gap.join(sentence for par in root.findall("par") for sentence in sentences(par))
    body = (sentences(par) for section in root.findall("sec") for par in section.iter("par"))
    return Document.from_paragraphs(
        path.stem,
        filter(None, body),
        title=root.findtext(f"tit/{version}", "").strip(),
        genre=CATEGORIES.get(path.parent.name, path.parent.name),
        language=language,
        summaries=[lead] if lead else [],
    )
