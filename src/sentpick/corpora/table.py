"""A user's corpus as a table: one file, or a folder with a file for each split."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.disk import files_under
from sentpick.corpora.findings import warn_about
from sentpick.corpora.recognition import inner_name, is_table
from sentpick.corpora.source import Source
from sentpick.corpora.splits import split_of
from sentpick.corpora.user_tables.assembly import assemble
from sentpick.corpora.user_tables.fields import check_columns, field_of
from sentpick.corpora.user_tables.formats import read_records
from sentpick.corpora.user_tables.records import Record


def files(source: Source) -> list[Path]:
    """The file itself, the one table in a folder, or those in it that are named for a split."""
    if source.summaries or source.labels:
        raise InputError(f"{source.root}: a table holds its own summaries and labels, as columns")
    tables = _tables(source.root)
    if len(tables) == 1:
        return tables
    by_name: dict[tuple[str, str], Path] = {}
    for path in tables:
        if split := split_of(path, source.root):
            other = by_name.setdefault((split, inner_name(path).stem), path)
            if other != path:
                raise InputError(f"{other} and {path} could each be the {split} split; keep one")
    if len(by_name) < 2:
        raise InputError(
            f"{source.root}: holds {len(tables)} tables; name the file to read, "
            "or name each for its split (train, validation or test)"
        )
    return list(by_name.values())


def read(source: Source) -> list[Document]:
    paths = files(source)
    others = [path.name for path in _tables(source.root) if path not in paths]
    warn_about(source.root, "left out tables that are not named for a split", others)
    return assemble(_records(source, paths), check_columns(source.columns))


def _tables(root: Path) -> list[Path]:
    paths = files_under(root)
    return list(filter(is_table, paths)) if root.is_dir() else [root]


def _records(source: Source, paths: list[Path]) -> Iterator[Record]:
    recognize = partial(field_of, columns=source.columns)
    if len(paths) == 1:
        yield from read_records(paths[0], source.encoding, recognize)
        return
    splits = {path: split_of(path, source.root) for path in paths}
    is_split = len(set(splits.values())) > 1  # and not only the shards of one part
    for path in paths:
        name = "-".join(inner_name(path).relative_to(source.root).with_suffix("").parts)
        split, record = splits[path] if is_split else "", None
        for record in read_records(path, source.encoding, recognize):
            yield record._replace(fallback_id=f"{name}-{record.default_id}", fallback_split=split)
        if record is None:
            raise InputError(f"{path}: no documents")
