"""How long a summary may be, in the user's own unit."""

import math
from collections.abc import Sequence
from numbers import Integral, Real
from typing import NamedTuple

import numpy as np

from sentpick.api.summary import SEPARATOR
from sentpick.core.arrays import Array
from sentpick.core.document import Sentence
from sentpick.core.errors import InputError
from sentpick.core.limits import MAX_CHARACTERS

DEFAULT_SHARE = 1 / 5
DEFAULT_MOST_SENTENCES = 10
_UNITS = {"words": "words", "chars": "characters"}


class Length(NamedTuple):
    """`kind` is the option that was given: words, sentences, chars, ratio or none of them."""

    kind: str = ""
    amount: float = 0

    @classmethod
    def of(cls, **options: float | None) -> "Length":
        given = {kind: amount for kind, amount in options.items() if amount is not None}
        if len(given) > 1:
            raise InputError(f"give one budget, not {' and '.join(given)}")
        for kind, amount in given.items():
            is_number = isinstance(amount, Real) and not isinstance(amount, bool)
            if kind == "ratio" and not (is_number and 0 < amount <= 1):
                raise InputError(f"ratio should be above 0 and at most 1, like 0.2, not {amount!r}")
            if kind != "ratio" and not (is_number and isinstance(amount, Integral) and amount > 0):
                raise InputError(f"{kind} should be a whole number from 1 up, not {amount!r}")
            return cls(kind, amount)
        return cls()

    @property
    def unit(self) -> str:
        return _UNITS.get(self.kind, "sentences")

    @property
    def separator_cost(self) -> int:
        """Every sentence pays for a separator, so the limit is raised by the one not printed."""
        return len(SEPARATOR) if self.kind == "chars" else 0

    def costs(self, sentences: Sequence[Sentence], words: Array) -> Array:
        if self.kind == "chars":
            return np.array([len(sentence.text) for sentence in sentences]) + self.separator_cost
        return words if self.kind == "words" else np.ones_like(words)

    def limit(self, n_sentences: int, n_candidates: int) -> int:
        if self.kind == "ratio":
            return max(1, math.floor(round(self.amount * n_sentences, 6)))
        if not self.kind:
            return min(math.ceil(round(n_candidates * DEFAULT_SHARE, 6)), DEFAULT_MOST_SENTENCES)
        return int(min(self.amount, 100 * MAX_CHARACTERS)) + self.separator_cost

    def nothing_fits(self, least_cost: int) -> str:
        unit = self.unit.removesuffix("s") if self.amount == 1 else self.unit
        return (
            f"no sentence fits in {self.amount} {unit}; "
            f"the shortest has {least_cost - self.separator_cost}"
        )
