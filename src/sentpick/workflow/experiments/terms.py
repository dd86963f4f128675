"""The content words that the simple rivals compare."""

from collections.abc import Iterable

from sentpick.core.languages import Language
from sentpick.core.parsed import Parsed, Passage
from sentpick.text.rouge_tokens import rouge_tokens, stop_tokens


def content_terms(parsed: Parsed, passages: Iterable[Passage]) -> list[list[str]]:
    """Each passage's stems or lemmas, without stop words. English needs no tagging for this."""
    if not Language.of(parsed.language).is_english:
        return [passage.terms() for passage in passages]
    stop = stop_tokens((), parsed.language)
    return [[t for t in rouge_tokens([p.text], parsed.language) if t not in stop] for p in passages]
