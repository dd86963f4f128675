"""The words of scripts that put no spaces between them."""

from functools import lru_cache


@lru_cache(maxsize=1 << 12)  # a sentence is cut once for its tokens and again for its length
def dictionary_words(text: str) -> tuple[str, ...]:
    """The words that ICU finds, with its dictionaries of Chinese, Thai, Lao, Khmer and Burmese."""
    from icu4py.breakers import WordBreaker

    pieces = WordBreaker(text.encode(errors="replace").decode(), "und")
    return tuple([piece for piece in pieces if piece[0].isalnum()])
