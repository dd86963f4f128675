"""Warnings about a corpus that can still be used."""

import logging
from collections.abc import Collection
from itertools import islice


def warn_about(place: object, problem: str, names: Collection[str]) -> None:
    """Log one line for all the `names` that have a problem, if there are any."""
    if names:
        examples = ", ".join(islice(names, 5)) + (", ..." if len(names) > 5 else "")
        logging.getLogger("sentpick").warning(
            "%s: %s (%d): %s", place, problem, len(names), examples
        )
