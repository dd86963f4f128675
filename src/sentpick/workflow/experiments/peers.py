"""sumy's methods as outside baselines, on the same sentences. sumy is a development dependency."""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.languages import Language
from sentpick.core.parsed import Parsed

SUMY_METHODS = {
    "sumy_lexrank": ("lex_rank", "LexRankSummarizer"),
    "sumy_lsa": ("lsa", "LsaSummarizer"),
    "sumy_luhn": ("luhn", "LuhnSummarizer"),
    "sumy_sumbasic": ("sum_basic", "SumBasicSummarizer"),
    "sumy_textrank": ("text_rank", "TextRankSummarizer"),
}


class _Words:
    """Stands in for sumy's tokenizer, whose data would have to be downloaded."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = tuple(words)

    def to_words(self, text: str) -> tuple[str, ...]:
        return self.words


@cache
def _summarizer(method: str, language: str) -> Any:
    from stopwordsiso import stopwords
    from sumy.nlp.stemmers import Stemmer
    from sumy.utils import get_stop_words

    module, name = SUMY_METHODS[method]
    kind = getattr(import_module(f"sumy.summarizers.{module}"), name)
    record, summarizer = Language.of(language), kind()
    with suppress(LookupError):
        summarizer = kind(cache(Stemmer(record.name))) if record.is_spaced else summarizer
    try:
        summarizer.stop_words = get_stop_words(record.name)
    except LookupError:
        summarizer.stop_words = stopwords(record.word_lists)
    return summarizer


def sumy_order(method: str, parsed: Parsed, candidates: Array) -> Array:
    """The candidates as sumy ranks them, with its own stemmer and stop words."""
    summarizer = _summarizer(method, parsed.language)
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence

    sentences = [
        Sentence(text, _Words([t.form for t in tokens if t.is_word and not t.form[0].isdigit()]))
        for text, tokens in (parsed.passages[index] for index in candidates)
    ]
    ranked: list[int] = []

    def keep_ranking(best_first: Sequence[Any]) -> Sequence[Any]:
        ranked.extend(info.order for info in best_first)
        return best_first

    # LSA warns of each document that has fewer distinct words than sentences.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        summarizer(ObjectDocumentModel([Paragraph(sentences)]), keep_ranking)
    return candidates[ranked] if ranked else np.array(candidates)
