"""What every method needs to know: the candidates, and what each costs."""

import numpy as np

from sentpick.core.arrays import Table
from sentpick.core.parsed import Parsed


def extract(parsed: Parsed) -> Table:
    return {
        "candidate": np.array(parsed.candidates, bool),
        "words": np.array(parsed.lengths, int),
    }
