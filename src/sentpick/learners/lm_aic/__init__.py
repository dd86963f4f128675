"""LM on the columns that backward selection by AIC keeps."""

from dataclasses import dataclass

from sentpick.core.arrays import Array
from sentpick.learners.lm import LinearModel
from sentpick.learners.lm_aic.stepwise import select_from_factor


@dataclass
class StepwiseLinearModel(LinearModel):
    """A column that the selection removes has weight 0."""

    def _choose_columns(self, factor: Array, n_rows: int) -> list[int]:
        return select_from_factor(factor, n_rows).kept


LEARNER = StepwiseLinearModel
