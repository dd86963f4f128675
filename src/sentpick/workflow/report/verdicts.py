"""Turns the tests behind a claim into a verdict."""

from collections.abc import Mapping
from typing import NamedTuple

from sentpick.evaluation.intervals import LEVEL
from sentpick.evaluation.significance import Effect, holm

HOLDS, NOT_SIGNIFICANT, REVERSED = "holds", "not significant", "reversed"
ALPHA = round(1 - LEVEL, 9)


class Finding(NamedTuple):
    verdict: str
    effect: Effect
    detail: str


def all_positive(
    effects: Mapping[str, Effect], alpha: float = ALPHA, simultaneous: bool = False
) -> Finding:
    """Judge a claim that each of these effects is positive, and report the least favourable.

    To hold it must pass every test, which needs no correction. One failure reverses it, which
    does, unless the p-values are `simultaneous` already.
    """
    p = {name: 1.0 if effect.p is None else effect.p for name, effect in effects.items()}

    def support(name: str) -> tuple[bool, float, float]:
        value = effects[name].value
        return value > 0, -p[name] if value > 0 else p[name], value

    name = min(effects, key=support)
    effect = effects[name]
    if effect.value < 0 and not simultaneous:
        p = dict(zip(p, holm(list(p.values())), strict=True))
    verdict = NOT_SIGNIFICANT if p[name] >= alpha else HOLDS if effect.value > 0 else REVERSED
    detail = name
    if len(effects) > 1:
        ahead = sum(other.value > 0 for other in effects.values())
        detail = f"ahead in {ahead} of {len(effects)} comparisons; weakest: {name}"
    return Finding(verdict, effect._replace(p=p[name]), detail)


def above_zero(effect: Effect) -> str:
    """Judge by the interval alone."""
    if effect.low is None or effect.high is None or effect.low <= 0 <= effect.high:
        return NOT_SIGNIFICANT
    return HOLDS if effect.low > 0 else REVERSED


def within(effect: Effect, margin: float) -> str:
    """A tie needs an interval inside the margin: a wide one shows only that the data are few."""
    if effect.low is not None and effect.high is not None:
        if -margin < effect.low and effect.high < margin:
            return HOLDS
        if effect.p is not None and effect.p < ALPHA:
            return REVERSED
    return NOT_SIGNIFICANT
