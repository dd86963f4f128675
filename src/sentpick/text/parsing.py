"""From documents to analysed passages."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.parsed import Parsed, Passage
from sentpick.text.splitting import split, split_document
from sentpick.typography.language import detect

_WRAP_IN_JAPANESE = re.compile(r"(?<=[^\x00-\x7f\s])[ \t]*\r?\n\s*|(?<=\S)\r?\n(?=[^\x00-\x7f])")


@dataclass(frozen=True)
class Analysis:
    """How English is analysed: by `builtin` or `stanza`, whose models may be in a folder."""

    analyser: str = "builtin"
    stanza_models: str | None = None

    def module(self, language: str) -> str:
        english = "stanza" if self.analyser == "stanza" else "english"
        return "sentpick.text.analysers." + {"en": english, "ja": "japanese"}.get(
            language, "snowball"
        )


def language_of(document: Document) -> str:
    return document.language or detect(document.text)


def corpus_language(documents: Sequence[Document], corpus: str) -> str:
    """The language that all the documents are in; a model serves one."""
    languages = [language_of(document) for document in documents]
    main = Counter(languages).most_common(1)[0][0]
    for document, language in zip(documents, languages, strict=True):
        if language != main:
            raise InputError(
                f"{corpus}: document {document.id!r} is in the language {language!r} but most are "
                f"in {main!r}; split the corpus by language, or name one language for all of it"
            )
    return main


def parse(document: Document, analysis: Analysis, tagged: bool = True) -> Parsed:
    """Split and analyse a document. Without `tagged`, English passages get no tokens.

    A document that has labels but no summary takes its smallest extract as its reference.
    """
    language = language_of(document)
    sentences = (
        split_document(document, language) if document.sentences is None else document.sentences
    )
    references = [[part.text for part in split(text, language)] for text in document.summaries]
    if not references and any(document.labels.values()):
        extract = min(filter(None, document.labels.values()), key=len)
        references = [[sentences[index].text for index in sorted(extract)]]

    groups: list[Sequence[str]] = [
        [document.title, document.query],
        [s.text for s in sentences],
        *references,
    ]
    texts = [_one_line(text, language) for group in groups for text in group]
    if tagged or language != "en":
        analyse = import_module(analysis.module(language)).analyse
        passages = map(Passage, texts, analyse(texts, language, analysis.stanza_models))
    else:
        passages = map(Passage, texts)
    (title, query), body, *summaries = [[next(passages) for _ in group] for group in groups]
    document = replace(document, sentences=sentences, language=language)
    return Parsed(document, language, title, body, summaries, query)


def _one_line(text: str, language: str) -> str:
    if language == "ja" and "\n" in text:  # a wrapped line may break inside a word
        text = _WRAP_IN_JAPANESE.sub("", text)
    return " ".join(text.split())
