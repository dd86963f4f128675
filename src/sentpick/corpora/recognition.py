"""Telling a corpus's layout from the names of its files."""

import re
from pathlib import Path

from sentpick.core.errors import InputError
from sentpick.corpora.disk import ARCHIVE_SUFFIXES, files_under
from sentpick.corpora.splits import split_of

TABLE_SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".parquet")
TELLTALE_NAMES = {
    "gum": r"GUM_\w+\.conllu",
    "kyoto": r"[A-Z]{3}\d{5}\.xml",
    "multiling": r"[0-9a-f]{32}_body\.txt|multiling(pilot|Mss)20\d\d.*",
    "tsc": r".+\.tsc",
    "duc2002": r"perdocs|(?i:duc2002.*\.(tgz|tar|gz))",
    "duc2007": r"duc2007_topics\.sgml|D07\d\d\.M\..+|(?i:duc2007.*\.(tgz|tar|gz))",
}


def inner_name(path: Path) -> Path:
    """A file's path without the suffix that only says that it is compressed."""
    return path.with_suffix("") if path.suffix.lower() in (".gz", ".gzip") else path


def is_table(path: Path) -> bool:
    return inner_name(path).suffix.lower() in TABLE_SUFFIXES


def guess_layout(path: Path) -> str:
    """The layout of a published corpus if `path` plainly holds one, else `table` or `folders`."""
    files = files_under(path)
    if path.is_file():
        if inner_name(path).suffix in ARCHIVE_SUFFIXES:
            raise InputError(f"{path}: a packed archive; unpack it and name what it holds")
        return "tsc" if path.suffix == ".tsc" else "table"
    layouts = [
        layout
        for layout, pattern in TELLTALE_NAMES.items()
        if any(re.fullmatch(pattern, file.name) for file in files)
    ]
    if len(layouts) > 1:
        raise InputError(f"{path}: holds several corpora ({', '.join(layouts)}); name one's folder")
    if layouts:
        return layouts[0]
    if any(file.match("v1*/txt/*.jsonl") for file in files):
        return "squality"
    others = [file for file in files if not is_table(file)]
    splits = {split_of(file, path) for file in files if is_table(file)} - {""}
    # A data set with a file for each split often has a README or a licence beside them.
    is_data_set = len(splits) > 1 and all(file.parent == path for file in others)
    return "table" if files and (is_data_set or not others) else "folders"
