"""English analysis with Stanza: tokens, lemmas, tags and named entities."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sentpick.core.errors import InputError
from sentpick.core.parsed import Token, has_word
from sentpick.text.stop_words import is_english_stop

_IREX = {
    "ORG": "ORGANIZATION",
    **dict.fromkeys(["GPE", "LOC", "FAC"], "LOCATION"),
    **dict.fromkeys(["PRODUCT", "WORK_OF_ART", "LAW"], "ARTIFACT"),
    **{name: name for name in ["PERSON", "DATE", "TIME", "MONEY", "PERCENT"]},
}
_PROCESSORS = ("tokenize", "pos", "lemma", "ner")  # Stanza adds its splitter of contractions
_BATCH_SENTENCES = 2000


def fetch_models(folder: str) -> None:
    """Fetch into a folder whatever it lacks of the models, and check that they load."""
    _load(None, dir=folder, download_method="download_resources")


@cache
def _pipeline(models: str | None) -> Any:
    """A named folder is used as it is; otherwise Stanza fetches what its own folder lacks."""
    if models:
        return _load(models, dir=models, download_method=None)
    return _load(None, download_method="reuse_resources")


def _load(models: str | None, **place: str | None) -> Any:
    try:
        import stanza
        import torch
    except ImportError as error:
        raise InputError(
            "the analyser is stanza, which is not installed: in the project's folder run "
            'pip install ".[stanza]", or set "analyser: builtin"'
        ) from error
    torch.set_num_threads(1)  # work is shared out by process
    try:
        pipeline = stanza.Pipeline(
            "en",
            processors=",".join(_PROCESSORS),
            tokenize_no_ssplit=True,
            use_gpu=False,
            logging_level="ERROR",
            **place,
        )
    except Exception as error:  # downloads and damaged models fail in many libraries' ways
        raise _no_models(models, str(error).strip().partition("\n")[0] or repr(error)) from error
    if missing := [name for name in _PROCESSORS if name not in pipeline.processors]:
        raise _no_models(models, f"none for {', '.join(missing)}")
    return pipeline


def _no_models(models: str | None, cause: str) -> InputError:
    return InputError(
        f"{models or 'Stanza hub'}: cannot load Stanza's English models ({cause}); "
        "fetch them with stanza.download('en', FOLDER) and set \"stanza_models: FOLDER\""
    )


def analyse(texts: Sequence[str], language: str, models: str | None) -> list[list[Token]]:
    pipeline = _pipeline(models)
    distinct = list(dict.fromkeys(filter(str.strip, texts)))
    tokens: dict[str, list[Token]] = {}
    for start in range(0, len(distinct), _BATCH_SENTENCES):
        batch = distinct[start : start + _BATCH_SENTENCES]
        for text, result in zip(batch, pipeline.bulk_process(batch), strict=True):
            tokens[text] = [_token(word) for part in result.sentences for word in part.words]
    return [tokens.get(text, []) for text in texts]


def _token(word: Any) -> Token:
    lemma = (word.lemma or word.text).lower()
    is_stop = is_english_stop(word.text, lemma, word.upos)
    entity = _IREX.get((word.parent.ner or "").partition("-")[2], "")
    tag = word.xpos or word.upos
    return Token(word.text, lemma, tag, word.upos, has_word(word.text), is_stop, entity)
