"""How long a summary may be, in the user's own unit."""

import math
from collections.abc import Iterable
from numbers import Integral, Real
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sentpick.api.content import SEPARATOR
from sentpick.core.arrays import Array
from sentpick.core.errors import InputError
from sentpick.core.limits import MAX_CHARACTERS

if TYPE_CHECKING:
    from sentpick.api.token_counts import TokenCounter, TokenizerLike

DEFAULT_SHARE = 1 / 5
DEFAULT_MOST_SENTENCES = 10
_UNITS = {"words": "words", "chars": "characters", "tokens": "tokens"}


class Length(NamedTuple):
    """A budget as it was asked for. `kind` is words, sentences, chars, tokens, ratio or none."""

    kind: str = ""
    amount: float = 0
    count_tokens: "TokenCounter | None" = None

    @classmethod
    def of(cls, tokenizer: "TokenizerLike | None" = None, **options: float | None) -> "Length":
        given = {kind: amount for kind, amount in options.items() if amount is not None}
        if len(given) > 1:
            raise InputError(f"give one budget, not {' and '.join(given)}")
        if ("tokens" in given) != (tokenizer is not None):
            raise InputError("give tokens and a tokenizer together, since each model has its own")
        for kind, amount in given.items():
            is_number = isinstance(amount, Real) and not isinstance(amount, bool)
            if kind == "ratio" and not (is_number and 0 < amount <= 1):
                raise InputError(f"ratio should be above 0 and at most 1, like 0.2, not {amount!r}")
            if kind != "ratio" and not (is_number and isinstance(amount, Integral) and amount > 0):
                raise InputError(f"{kind} should be a whole number from 1 up, not {amount!r}")
            if tokenizer is None:
                return cls(kind, amount)
            from sentpick.api.token_counts import TokenCounter

            return cls(kind, amount, TokenCounter(tokenizer))
        return cls()

    @property
    def unit(self) -> str:
        return _UNITS.get(self.kind, "sentences")

    def costs(self, lines: Iterable[str], words: Array) -> Array:
        """What each sentence spends of the limit, given its line and its number of words."""
        if self.kind in ("chars", "tokens"):
            count = self.count_tokens or len
            return np.maximum(np.fromiter(map(count, lines), int) + self._adjustment, 1)
        return words if self.kind == "words" else np.ones_like(words)

    def limit(self, n_sentences: int, n_candidates: int) -> int:
        if self.kind == "ratio":
            return max(1, math.floor(round(self.amount * n_sentences, 6)))
        if not self.kind:
            return min(math.ceil(round(n_candidates * DEFAULT_SHARE, 6)), DEFAULT_MOST_SENTENCES)
        return int(min(self.amount, 100 * MAX_CHARACTERS)) + self._adjustment

    def excess(self, summary: str) -> int:
        """How far a summary is over. Only tokens can be, since joined text may need more."""
        if not (self.count_tokens and summary):
            return 0
        return max(0, self.count_tokens(summary) - int(self.amount))

    def nothing_fits(self, least_cost: int) -> str:
        unit = self.unit.removesuffix("s") if self.amount == 1 else self.unit
        return (
            f"no sentence fits in {self.amount} {unit}; "
            f"the shortest has {least_cost - self._adjustment}"
        )

    @property
    def _adjustment(self) -> int:
        """Each sentence pays for a separator, and not for what a tokenizer adds to any text.

        The limit moves by as much, since one separator is not printed and the rest is added once.
        """
        if self.count_tokens:
            return self.count_tokens.separator - self.count_tokens.overhead
        return len(SEPARATOR) if self.kind == "chars" else 0
