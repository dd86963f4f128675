"""The chances of words in one summary of several sources, from those in each source's own."""

import numpy as np

from sentpick.learners.coverage.chances import Chances
from sentpick.learners.coverage.groups import Groups, run_openings

#: The mean is raised to less than 1, since a reference keeps some of what only one source says.
_POWER, _BOOST = 0.7, 1.5


def merge_chances(chances: Chances, n_sources: int) -> Chances:
    """A unit gains from each source that stresses it: its chance rises with the mean of theirs."""
    opens = run_openings(chances.keys)
    merged, starts = np.cumsum(opens) - 1, np.flatnonzero(opens)
    slots = Groups(np.maximum.reduceat(chances.slots.sizes, starts))
    places = slots.starts[merged[chances.slots.of]] + chances.slots.ranks
    mean = np.bincount(places, chances.values, len(slots.of)) / n_sources
    return chances._replace(
        slots=slots,
        values=1 - (1 - mean**_POWER) ** _BOOST,
        keys=chances.keys[starts],
        is_content=chances.is_content[starts],
        unit=merged[chances.unit],
    )
