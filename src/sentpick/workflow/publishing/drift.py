"""How a fresh run's tables differ from the published ones."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from sentpick.core.errors import InputError
from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.publishing.copies import published_files, published_places

#: How far a number may move, as a share of its scale: 1 for ROUGE, and 100 for accuracy. This is
#: half of the last digit that a table shows. It need cover no more than rounding, since models and
#: rankings were measured to be bit-identical under OpenBLAS's Haswell and Nehalem kernels.
TOLERANCE = 0.0005
_MOST_SHOWN = 40
_MEASUREMENT = re.compile(r"-?\d+(\.\d+|(\.\d+)?e[-+]\d+)")
_IN_POINTS = re.compile(r"=accuracy\b|^corpus=.* rate=")  # rows whose figures are accuracies
_SHARES = re.compile(r"p$|tied_cutoff|weight")
_VERSION = re.compile(r"\|?sentpick:\S+$")

Measurements = dict[str, float]


def check_published(files: Iterable[str], folder: Path) -> None:
    found = list(drift(files, folder))
    if found:
        count = f"differences from {folder}, beyond {TOLERANCE} of their scale: {len(found)}"
        raise InputError("\n".join(["the run has drifted", *found[:_MOST_SHOWN], count]))


def drift(files: Iterable[str], folder: Path) -> Iterator[str]:
    """Every file must be on both sides, and the TSV files must agree."""
    fresh, published = published_places(files, folder), set(published_files(folder))
    for place in sorted(published | fresh.keys()):
        name = place.relative_to(folder).as_posix()
        if place not in published or place not in fresh:
            yield f"{name}: only in {'this run' if place in fresh else 'the published results'}"
        elif place.suffix == ".tsv":
            yield from (f"{name}: {line}" for line in _compare(_rows(place), _rows(fresh[place])))


def _rows(path: Path) -> dict[tuple[str, ...], list[Measurements]]:
    """Text and counts identify a row, and must be equal. A new version alone is no drift."""
    rows = defaultdict(list)
    for row in read_tsv(path):
        measured = {key: float(cell) for key, cell in row.items() if _MEASUREMENT.fullmatch(cell)}
        cells = ((key, _VERSION.sub("", cell)) for key, cell in row.items() if key not in measured)
        rows[tuple(f"{key}={cell}" for key, cell in cells if cell)].append(measured)
    return rows


def _compare(
    published: dict[tuple[str, ...], list[Measurements]],
    fresh: dict[tuple[str, ...], list[Measurements]],
) -> Iterator[str]:
    for key in {**published, **fresh}:
        before, after, row = published.get(key, []), fresh.get(key, []), " ".join(key)
        if len(before) != len(after):
            yield f"{'extra' if len(after) > len(before) else 'missing'} row: {row}"
            continue
        for old, new in zip(before, after, strict=True):
            for column in {**old, **new}:
                was, now = old.get(column, math.nan), new.get(column, math.nan)
                scale = 100 if _IN_POINTS.search(row) and not _SHARES.match(column) else 1
                if not math.isclose(was, now, rel_tol=TOLERANCE, abs_tol=TOLERANCE * scale):
                    yield f"{column} was {was:g} and is {now:g}: {row}"
