"""English analysis with Stanza: tokens, lemmas, tags and named entities."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sentpick.errors import InputError
from sentpick.parsed import Token, has_word
from sentpick.text.stop_words import ENGLISH

_IREX = {
    "ORG": "ORGANIZATION",
    **dict.fromkeys(["GPE", "LOC", "FAC"], "LOCATION"),
    **dict.fromkeys(["PRODUCT", "WORK_OF_ART", "LAW"], "ARTIFACT"),
    **{name: name for name in ["PERSON", "DATE", "TIME", "MONEY", "PERCENT"]},
}
_BATCH_SENTENCES = 2000


@cache
def _pipeline(models: str | None) -> Any:
    try:
        import stanza
    except ImportError as error:
        raise InputError(
            "the analyser is stanza, which is not installed: in the project's folder run "
            'pip install ".[stanza]", or set "analyser: builtin"'
        ) from error
    place = {"dir": models, "download_method": None} if models else {}
    try:
        return stanza.Pipeline(
            "en",
            processors="tokenize,pos,lemma,ner",
            tokenize_no_ssplit=True,
            use_gpu=False,
            logging_level="ERROR",
            **place,
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"{models or 'Stanza hub'}: cannot load Stanza's English models "
            f"({str(error).splitlines()[0]}); fetch them with stanza.download('en', FOLDER) "
            'and set "stanza_models: FOLDER"'
        ) from error


def analyse(texts: Sequence[str], language: str, models: str | None) -> list[list[Token]]:
    pipeline = _pipeline(models)
    return [
        [_token(word) for sentence in result.sentences for word in sentence.words]
        for start in range(0, len(texts), _BATCH_SENTENCES)
        for result in pipeline.bulk_process(list(texts[start : start + _BATCH_SENTENCES]))
    ]


def _token(word: Any) -> Token:
    lemma = (word.lemma or word.text).lower()
    is_stop = lemma in ENGLISH or word.text.lower() in ENGLISH
    entity = _IREX.get((word.parent.ner or "").partition("-")[2], "")
    tag = word.xpos or word.upos
    return Token(word.text, lemma, tag, word.upos, has_word(word.text), is_stop, entity)
