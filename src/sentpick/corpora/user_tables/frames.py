"""The rows of a pandas DataFrame as records."""

import sys
from collections.abc import Iterator
from typing import Any

from sentpick.corpora.user_tables.records import Record
from sentpick.corpora.user_tables.values import plain


def is_frame(given: object) -> bool:
    """Whoever has a DataFrame has imported pandas, so this never does."""
    return isinstance(given, getattr(sys.modules.get("pandas"), "DataFrame", ()))


def frame_records(frame: Any, origin: str = "DataFrame") -> Iterator[Record]:
    """An index with a name counts as a column, and any index without repeats stands in for ids."""
    index = frame.index
    levels = [name for name in index.names if name is not None and name not in frame.columns]
    names = tuple(map(str, [*levels, *frame.columns]))
    cells = [*map(index.get_level_values, levels), *(column for _, column in frame.items())]
    labels = index if index.is_unique else range(len(frame))
    for label, *row in zip(labels, *cells, strict=True):
        id = "-".join(map(str, label)) if isinstance(label, tuple) else str(label)
        yield Record(origin, f"row {id}", names, list(map(plain, row)), fallback_id=id)
