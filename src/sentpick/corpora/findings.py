"""Warnings about a corpus that can still be used."""

import logging
from collections.abc import Mapping, Sequence

from sentpick.core.errors import InputError


def examples(names: Sequence[str], limit: int = 5) -> str:
    return ", ".join(names[:limit]) + (", ..." if len(names) > limit else "")


def warn(message: str) -> None:
    logging.getLogger("sentpick").warning(message)


def warn_about(place: object, problem: str, names: Sequence[str]) -> None:
    """Log one line for all the `names` that have a problem, if there are any."""
    if names:
        warn(f"{place}: {problem} ({len(names)}): {examples(names)}")


def paired_ids(
    place: object, texts: Mapping[str, object], gold: Mapping[str, object], kind: str = "summaries"
) -> list[str]:
    """The ids that have both a text and gold data, with a warning about the others."""
    paired = sorted(texts.keys() & gold.keys())
    if not paired:
        raise InputError(
            f"{place}: no text ({examples(sorted(texts), 3)}) "
            f"has the same name as any of the {kind} ({examples(sorted(gold), 3)})"
        )
    warn_about(place, f"left out texts without {kind}", sorted(texts.keys() - gold.keys()))
    warn_about(place, f"left out {kind} without a text", sorted(gold.keys() - texts.keys()))
    return paired
