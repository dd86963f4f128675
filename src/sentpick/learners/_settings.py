"""Checking a learner's settings before they reach a library that would not explain itself."""

import math

from sentpick.core.errors import InputError


def require_range(learner: object, setting: str, low: float, high: float = math.inf) -> None:
    value = getattr(learner, setting)
    if not low <= value <= high:
        allowed = f"at least {low}" if high == math.inf else f"from {low} to {high}"
        raise InputError(f"{type(learner).__name__}: {setting} must be {allowed}, not {value}")
