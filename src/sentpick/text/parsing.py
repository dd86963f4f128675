"""From documents to analysed passages."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.languages import Language
from sentpick.core.parsed import Parsed, Passage
from sentpick.text.splitting import split, split_document
from sentpick.typography.language import Detection, detect, identify
from sentpick.typography.ruby import without_ruby
from sentpick.typography.sound_marks import without_sound_marks

_WRAP_IN_A_WORD = r"(?<=[^\x00-\x7f\s])[ \t]*\r?\n\s*|(?<=\S)\r?\n(?=[^\x00-\x7f])"
#: The share of a corpus that may seem to be in other languages.
MOST_OUTLIERS = 0.1


@dataclass(frozen=True)
class Analysis:
    """How text is analysed: English by `builtin` or `stanza`, whose models may be in a folder.

    `version` is 1 for a model file of that version, which knows only the words that were found
    then in languages other than English and Japanese.
    """

    analyser: str = "builtin"
    stanza_models: str | None = None
    version: int = 2

    def module(self, language: str) -> str:
        name: str = Language.of(language).analyser
        if name == "english" and self.analyser == "stanza":
            name = "stanza"
        elif name == "snowball" and self.version == 1:
            name = "snowball_v1"
        return f"sentpick.text.analysers.{name}"


def language_of(document: Document) -> str:
    return document.language or detect(document.text)


def corpus_language(documents: Sequence[Document], corpus: str) -> str:
    """The one language in which to read all the documents, since a model serves one.

    A few may be detected as another, unless that language has another kind of word.
    """
    found = [Detection(d.language, True) if d.language else identify(d.text) for d in documents]
    sure = Counter(language for language, is_sure in found if is_sure)
    unsure = Counter(language for language, _ in found)
    main = Language.of((sure if 2 * sure.total() > len(found) else unsure).most_common(1)[0][0])
    outliers = [
        (document, language)
        for document, (language, is_sure) in zip(documents, found, strict=True)
        if is_sure and not main.is_like(language)
    ]
    are_many = len(outliers) > max(1, MOST_OUTLIERS * len(documents))
    for document, language in outliers:
        if are_many or document.language or Language.of(language).words != main.words:
            raise InputError(
                f"{corpus}: document {document.id!r} is in the language {language!r} but most are "
                f"in {main.code!r}; split the corpus by language, or name one language for it all"
            )
    if outliers:
        import logging

        logging.getLogger("sentpick").warning(
            "%s: read as %r, though %d of its documents may not be, such as %r (%r)",
            *(corpus, main.code, len(outliers), outliers[0][0].id, outliers[0][1]),
        )
    return main.code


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
    record = Language.of(language)
    texts = [one_line(text, language) for group in groups for text in group]
    if document.blocks and record.analyser == "japanese":
        texts = list(map(without_ruby, texts))
    if document.blocks and document.blocks[len(document.blocks) // 2].speaker:
        texts = list(map(without_sound_marks, texts))
    if tagged or not record.is_english:
        analyse = import_module(analysis.module(language)).analyse
        passages = map(Passage, texts, analyse(texts, language, analysis.stanza_models))
    else:
        passages = map(Passage, texts)
    (title, query), body, *summaries = [[next(passages) for _ in group] for group in groups]
    document = replace(document, sentences=sentences, language=language)
    return Parsed(document, language, title, body, summaries, query)


def one_line(text: str, language: str) -> str:
    """A sentence with each run of whitespace made one space, or none where a word was wrapped."""
    if text.isprintable() and "  " not in text:  # a space is the only printable whitespace
        return text.strip()
    if "\n" in text and not Language.of(language).is_spaced:
        text = re.sub(_WRAP_IN_A_WORD, "", text)
    return " ".join(text.split())
