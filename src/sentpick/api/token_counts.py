"""Counts text in a language model's own tokens."""

import math
import os
from collections.abc import Callable, Mapping, Sized
from functools import lru_cache
from numbers import Real
from pathlib import Path
from typing import Any, TypeAlias

from sentpick.api.content import SEPARATOR
from sentpick.core.errors import InputError

#: A tokenizer.json, a name on the Hugging Face hub, or a function that gives tokens or their count.
TokenizerLike: TypeAlias = str | os.PathLike[str] | Callable[[str], Any]


class TokenCounter:
    """A tokenizer as a count, with the tokens that it spends on any text and on a line break."""

    def __init__(self, tokenizer: TokenizerLike) -> None:
        if isinstance(tokenizer, str | os.PathLike):
            tokenizer = _load(os.fspath(tokenizer)).encode
        if not callable(tokenizer):
            raise InputError(
                "tokenizer should be a tokenizer.json, a hub name, or a function such as "
                f"a tokenizer's encode method, not {type(tokenizer).__name__}"
            )
        self._tokenize = tokenizer
        self.overhead = self("")
        apart = self("Yes.") + self("No.") - self.overhead
        self.separator = max(0, self(f"Yes.{SEPARATOR}No.") - apart)

    def __call__(self, text: str) -> int:
        try:
            tokens = self._tokenize(text.encode(errors="replace").decode())  # no lone surrogates
        except ValueError as error:  # as for a special token in the text
            raise InputError(f"the tokenizer refused the text ({_first_line(error)})") from error
        if isinstance(tokens, Mapping):  # as a tokenizer of the transformers library gives
            tokens = tokens.get("input_ids")
        if isinstance(tokens, Real):
            return math.ceil(float(tokens))
        if not isinstance(tokens, Sized) or isinstance(tokens, str):
            raise InputError(
                f"tokenizer should return a count or a list of tokens, not {type(tokens).__name__}"
            )
        # An array of tokens may be a batch of one.
        return math.prod(getattr(tokens, "shape", [len(tokens)]))


def _load(name: str) -> Any:
    path = Path(name, "tokenizer.json") if Path(name).is_dir() else Path(name)
    if not path.exists() and path.suffix != ".json":
        return _read(name, None)
    try:
        return _read(str(path.resolve()), path.stat().st_mtime_ns)
    except OSError as error:
        raise InputError(f"{path}: cannot read the tokenizer: {error.strerror}") from error


@lru_cache(maxsize=4)
def _read(name: str, file_version: int | None) -> Any:
    try:
        from tokenizers import Tokenizer
    except ImportError as error:
        raise InputError('a named tokenizer needs: pip install "sentpick[tokens]"') from error
    is_file = file_version is not None
    try:
        read = Tokenizer.from_file if is_file else Tokenizer.from_pretrained
        return _at_own_length(read(name))
    except Exception as error:  # the library raises no narrower kind
        problem = "not a tokenizer.json" if is_file else "not a file, and not found on the hub"
        raise InputError(f"{name}: {problem} ({_first_line(error)})") from error


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _at_own_length(tokenizer: Any) -> Any:
    """Many files pad or cut every text to one length, which would hide its own."""
    if hasattr(tokenizer, "compile"):  # tokenizers 1.0 and later
        tokenizer.padding = tokenizer.truncation = None
        return tokenizer.compile()
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer
