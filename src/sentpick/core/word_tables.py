"""The word lists that ship with the package."""

from functools import cache
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"


@cache
def word_table(name: str) -> dict[str, str]:
    """A table with a value and then its words on each line, as a map from word to value."""
    rows = [line.split("\t") for line in (DATA / name).read_text(encoding="utf-8").splitlines()]
    return {word: row[0] for row in rows for word in row[1:]}
