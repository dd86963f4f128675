"""The documents in a folder, and what else it holds."""

import os
from collections import deque
from pathlib import Path
from typing import NamedTuple

from sentpick.core.errors import InputError
from sentpick.inputs.formats import CODE_OR_TITLE, NOT_DOCUMENTS, OPENING_BYTES, is_prose

NAMED_IN_A_NOTE = 5
_LEFTOVERS = (".tmp", ".bak", ".swp")


class FolderListing(NamedTuple):
    """A folder's documents, sorted, and why each other visible file was skipped."""

    folder: Path
    documents: list[Path]
    skipped: dict[Path, str]

    def note(self) -> str:
        """One line that says what was skipped, or "" if nothing was."""
        if not self.skipped:
            return ""
        # What may be a lost document comes before the pictures.
        paths = sorted(self.skipped, key=lambda path: (self.skipped[path] == "not text", path))
        named = ", ".join(
            f"{' '.join(str(path.relative_to(self.folder)).split())} ({self.skipped[path]})"
            for path in paths[:NAMED_IN_A_NOTE]
        )
        more = len(paths) - NAMED_IN_A_NOTE
        return f"{self.folder}: skipped {named}" + (f" and {more:,} more" if more > 0 else "")


def list_folder(folder: Path) -> FolderListing:
    """Look through a folder and those below it. Links are followed, but no folder is read twice."""
    folder = Path(folder)
    listing = FolderListing(folder, [], {})
    seen = set()
    waiting = deque([folder])
    while waiting:
        parent = waiting.popleft()
        real = os.path.realpath(parent)
        if real in seen or Path(real) in folder.resolve().parents:
            listing.skipped[parent] = "leads back to a folder that is read"
            continue
        seen.add(real)
        try:
            with os.scandir(parent) as scan:
                entries = sorted((e for e in scan if _is_visible(e.name)), key=lambda e: e.name)
        except OSError as error:
            raise InputError(f"{error.filename}: {error.strerror}") from None
        for entry in entries:
            path = parent / entry.name
            if entry.is_symlink() and not path.exists():
                listing.skipped[path] = "broken link"
            elif entry.is_dir():
                # Links wait, so that a folder is read under its own name if it has one here.
                (waiting.append if entry.is_symlink() else waiting.appendleft)(path)
            elif entry.name.lower().endswith(_LEFTOVERS):
                listing.skipped[path] = "a backup or temporary file"
            elif entry.is_file() and _may_be_document(path):
                listing.documents.append(path)
            else:
                listing.skipped[path] = "not text"
    listing.documents.sort()
    return listing


def _is_visible(name: str) -> bool:
    """Office's lock files, editors' backups and macOS's archive folder count as hidden."""
    return not (name.startswith((".", "~$", "__MACOSX")) or name.endswith("~"))


def _may_be_document(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in CODE_OR_TITLE:
        return suffix not in NOT_DOCUMENTS
    try:
        with path.open("rb") as file:
            return is_prose(file.read(OPENING_BYTES), path.name)
    except OSError:
        return True  # Reading it will name the cause.
