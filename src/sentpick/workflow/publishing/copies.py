"""Where a run's tables and figures go when they are published."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from sentpick.core.storage import replacing

_AT_THE_TOP = ("scores.tsv", "claims.tsv", "sensitivity.tsv", "genre.tsv", "aic.tsv")
_FOLDERS = ("tables", "figures")


def published_places(files: Iterable[str], folder: Path) -> dict[Path, Path]:
    """Each of a run's files, by the place that it takes in `folder`."""
    return {
        folder / ("" if file.name in _AT_THE_TOP else file.parent.name) / file.name: file
        for file in map(Path, files)
    }


def published_files(folder: Path) -> list[Path]:
    """The tables and figures that `folder` holds now."""
    inner = (path for name in _FOLDERS for path in (folder / name).glob("*"))
    return sorted(filter(Path.is_file, [*(folder / name for name in _AT_THE_TOP), *inner]))


def publish(files: Iterable[str], folder: Path) -> None:
    """Copy the files, and only then remove what an earlier run left."""
    places = published_places(files, folder)
    for place, file in places.items():
        place.parent.mkdir(parents=True, exist_ok=True)
        with replacing(place) as scratch:
            shutil.copyfile(file, scratch)
    for stale in set(published_files(folder)) - places.keys():
        stale.unlink()
