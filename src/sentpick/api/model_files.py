"""The shipped models, and the rules for reading and writing a user's."""

import os
import zipfile
import zlib
from functools import cache
from pathlib import Path

from sentpick.core.errors import InputError
from sentpick.core.languages import Language
from sentpick.core.storage import read_header
from sentpick.models.model import FORMAT, Model

_DATA = Path(__file__).parents[1] / "data"


def shipped_model(language: str) -> Model:
    """The model for a language, which may be one that was trained on another."""
    return _load_shipped(Language.of(language).shipped_model)


def check_destination(path: Path) -> None:
    """Refuse a place where a model cannot be written, or where it would destroy something else."""
    from tempfile import TemporaryFile

    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: is a folder or a device; name a file for the model")
        if path.exists() and path.stat().st_size and not _is_model(path):
            raise InputError(f"{path}: exists and is not a sentpick model; name another file")
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError(f"{path}: is write-protected; name another file")
        TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
    except OSError as error:
        raise InputError(f"{path}: cannot write the model: {error.strerror}") from error


def save_model(model: Model, path: Path) -> None:
    check_destination(path)
    try:
        model.save(path)
    except OSError as error:
        raise InputError(f"{path}: cannot write the model: {error.strerror}") from error


def _is_model(path: Path) -> bool:
    try:
        return bool(read_header(path)["format"] == FORMAT)
    except (zipfile.BadZipFile, zlib.error, LookupError, ValueError, TypeError, RuntimeError):
        return False


@cache
def _load_shipped(name: str) -> Model:
    return Model.load(_DATA / f"{name}.model")
