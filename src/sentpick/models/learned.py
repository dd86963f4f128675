"""What a learner has learned, as the arrays that a model file can hold."""

import dataclasses
from typing import Any

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.core.errors import InputError


def learned_arrays(learner: Any, rows: Array) -> Table:
    """A fitted learner's attributes that end in `_`, once they are seen to predict `rows`."""
    arrays = {}
    for name, value in vars(learner).items():
        if name.endswith("_"):
            if not _is_plain(value):
                raise _cannot_save(learner, name)
            arrays[name] = np.asarray(value)
    settings = {field.name for field in dataclasses.fields(learner) if field.init}
    if left_out := [name for name in vars(learner) if name not in {*settings, *arrays}]:
        restored = dataclasses.replace(learner)
        restore(restored, arrays)
        try:
            restored.predict(rows)
        except AttributeError as error:  # as is scikit-learn's NotFittedError
            name = next((name for name in left_out if name == error.name), left_out[0])
            raise _cannot_save(learner, name) from error
    return arrays


def restore(learner: Any, arrays: Table) -> None:
    for name, array in arrays.items():
        setattr(learner, name, array if array.ndim else array.item())


def _is_plain(value: Any) -> bool:
    try:
        return not np.asarray(value).dtype.hasobject
    except ValueError:  # a ragged list
        return False


def _cannot_save(learner: Any, name: str) -> InputError:
    return InputError(
        f"{type(learner).__name__}.{name} holds a {type(vars(learner)[name]).__name__}, but a "
        "model file keeps only numbers and numeric arrays, in attributes that end in _. In fit, "
        "copy what predict needs into such attributes, as in self.coef_ = estimator.coef_; "
        "docs/settings.md shows this for a linear estimator and for a tree"
    )
