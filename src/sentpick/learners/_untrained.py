"""What Lead and the controls share."""

from collections.abc import Sequence
from dataclasses import dataclass

from sentpick.core.arrays import Table
from sentpick.core.examples import Example
from sentpick.learners.ranker import Ranker


@dataclass
class UntrainedRanker(Ranker):
    """A ranker that reads only the outline."""

    tables = training_tables = ()
    tagged = False

    def __post_init__(self) -> None:
        self.state: Table = {}

    def fit(self, examples: Sequence[Example]) -> None:
        """There is nothing to learn."""
