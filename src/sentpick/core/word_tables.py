"""The word lists that ship with the package."""

from functools import cache
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"


@cache
def word_table(name: str) -> dict[str, str]:
    """A table with a value and then its words on each line, as a map from word to value."""
    table: dict[str, str] = {}
    for line in (DATA / name).read_text(encoding="utf-8").splitlines():
        value, *words = line.split("\t")
        table.update(dict.fromkeys(words, value))
    return table
