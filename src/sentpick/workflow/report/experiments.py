"""What the stepwise selection and the genre experiment wrote, by corpus and rate."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from sentpick.core.storage import read_json
from sentpick.workflow.files.tsv import read_tsv

Records = list[dict[str, str]]


@dataclass(frozen=True)
class Experiments:
    selections: Mapping[str, Any] = field(default_factory=dict)
    positions: Mapping[str, Records] = field(default_factory=dict)
    accuracies: Mapping[tuple[str, str], Records] = field(default_factory=dict)
    weights: Mapping[tuple[str, str], Records] = field(default_factory=dict)

    @classmethod
    def read(cls, files: Mapping[str, Any], keys: Mapping[str, Any]) -> Self:
        """`keys` says whose each file is. A job gets only the kinds of file that it needs."""
        found: dict[str, Any] = {}
        for kind, owners in keys.items():
            read = read_json if kind == "selections" else read_tsv
            hashable = (owner if isinstance(owner, str) else tuple(owner) for owner in owners)
            found[kind] = dict(zip(hashable, map(read, files.get(kind, ())), strict=True))
        return cls(**found)
