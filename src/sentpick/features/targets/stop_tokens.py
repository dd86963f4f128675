"""Which of the tokens that ROUGE compares are stop words."""

from functools import cache
from itertools import chain

from sentpick.core.parsed import Parsed
from sentpick.text.rouge_tokens import rouge_tokens
from sentpick.text.stop_words import ENGLISH


def stop_tokens(parsed: Parsed) -> frozenset[str]:
    """The stop words among the tokens of a document and its references."""
    if parsed.language == "en":
        return _english()
    passages = chain(parsed.passages, *parsed.references)
    tokens = (token for passage in passages for token in passage.tokens if token.is_stop)
    return frozenset(t.lemma if parsed.language == "ja" else t.form.lower() for t in tokens)


@cache
def _english() -> frozenset[str]:
    return frozenset(rouge_tokens(ENGLISH, "en"))
