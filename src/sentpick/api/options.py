"""What a user can ask of a summary, checked."""

from typing import TYPE_CHECKING, NamedTuple, TypedDict

from sentpick.api.length import Length
from sentpick.core.errors import InputError
from sentpick.core.languages import language_code

if TYPE_CHECKING:
    from sentpick.api.token_counts import TokenizerLike


class Keywords(TypedDict, total=False):
    """The options of `sentpick.summarize`, which describes them."""

    words: int | None
    sentences: int | None
    chars: int | None
    ratio: float | None
    tokens: int | None
    tokenizer: "TokenizerLike | None"
    query: str | None
    by_section: bool
    language: str | None
    explain: bool


class Options(NamedTuple):
    """How to summarize. `language` and `query` override those of a document."""

    length: Length = Length()
    query: str = ""
    by_section: bool = False
    language: str | None = None
    explain: bool = False

    @classmethod
    def of(cls, given: Keywords) -> "Options":
        if unknown := given.keys() - Keywords.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        query, language = given.get("query"), given.get("language")
        if query is not None and not (isinstance(query, str) and query.strip()):
            raise InputError(f"query should be a question or some words, not {query!r}")
        length = Length.of(
            given.get("tokenizer"),
            words=given.get("words"),
            sentences=given.get("sentences"),
            chars=given.get("chars"),
            ratio=given.get("ratio"),
            tokens=given.get("tokens"),
        )
        return cls(
            length,
            query or "",
            given.get("by_section", False),
            language_code(language) if language else None,
            given.get("explain", False),
        )
