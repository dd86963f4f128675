"""Where a corpus is, and how to read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sentpick.core.errors import InputError


@dataclass(frozen=True)
class Source:
    """A corpus on disk.

    `summaries` and `labels` name a second place for references or gold extracts that are not
    under `path`. `genres` maps the source's genre or section names to the ones to use.
    `columns` maps a field, such as `text`, to the column or key of a table that holds it.
    """

    layout: str
    path: Path | None = None
    encoding: str | None = None
    summaries: Path | None = None
    labels: Path | None = None
    genres: Mapping[str, str] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)

    @property
    def root(self) -> Path:
        """`path`, for the layouts that cannot do without one."""
        if self.path is None:
            raise InputError(f"a corpus in the {self.layout} layout needs a path")
        return self.path
