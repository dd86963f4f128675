"""The names that people give to the parts of a fixed split."""

import re
from pathlib import Path
from unicodedata import normalize

SPLITS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("validation", "valid", "val", "dev", "devel", "development"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}


def split_in(name: str) -> str:
    """The one split that a name such as `cnn_dev.jsonl` or `trainSet` speaks of, or else ""."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", normalize("NFKC", name))
    splits = {SPLITS.get(word.lower().removesuffix("set"), "") for word in words} - {""}
    return splits.pop() if len(splits) == 1 else ""


def split_of(path: Path, root: Path) -> str:
    """The split that a file's name gives, or else the nearest folder's below `root`."""
    return next(filter(None, map(split_in, reversed(path.relative_to(root).parts))), "")
