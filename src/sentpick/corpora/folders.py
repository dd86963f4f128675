"""A user's folder of texts beside a folder of summaries, paired by name."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.checks import check_documents
from sentpick.corpora.disk import missing, visible_folders
from sentpick.corpora.findings import paired_ids, warn
from sentpick.corpora.source import Source
from sentpick.inputs import read_text
from sentpick.inputs.folders import list_folder

SUMMARY_WORDS = r"summary|summaries|sum|abstracts?|references?|refs?|highlights?|gold|要約"
TEXT_WORDS = r"texts?|documents?|docs?|articles?|sources?|body|story|stories|originals?|本文"
SUMMARY_FOLDER, TEXT_FOLDER, ROLE_WORD = (
    re.compile(rf"(?<![^\W\d_])({words})(?![^\W\d_])", re.IGNORECASE)
    for words in (SUMMARY_WORDS, TEXT_WORDS, f"{SUMMARY_WORDS}|{TEXT_WORDS}")
)
SEPARATOR = re.compile(r"[ ._(-]+")

# A file's path below its folder of texts or summaries, without the suffix, by the file's own path.
Names = dict[Path, PurePosixPath]


def files(source: Source) -> list[Path]:
    texts, summaries = _find(source)
    return [*texts, *summaries]


def read(source: Source) -> list[Document]:
    texts, summaries = _find(source)
    for _, *folders in _folder_pairs(source):
        for note in filter(None, (list_folder(folder).note() for folder in folders)):
            warn(note)
    text_files: dict[str, Path] = {}
    for path, name in texts.items():
        if (other := text_files.setdefault(str(name), path)) != path:
            raise InputError(f"{path}: has the same name as {other}; keep one, or rename it")
    summary_files = _pair(texts, summaries)
    return check_documents(
        (str(text_files[id]), _document(id, text_files[id], summary_files[id], source.encoding))
        for id in paired_ids(source.root, text_files, summary_files)
    )


def _document(id: str, path: Path, summary_paths: list[Path], encoding: str | None) -> Document:
    summaries = [read_text(summary, encoding).text.strip() for summary in summary_paths]
    if not all(summaries):
        raise InputError(f"{summary_paths[summaries.index('')]}: the summary is empty")
    genre = id.partition("/")[0] if "/" in id else ""
    return replace(read_text(path, encoding), id=id, genre=genre, summaries=summaries)


def _find(source: Source) -> tuple[Names, Names]:
    if source.labels:
        raise InputError(f"{source.labels}: labels need split sentences, which only a table holds")
    texts: Names = {}
    summaries: Names = {}
    for genre, text_folder, summary_folder in _folder_pairs(source):
        own_summaries = _names(summary_folder, genre)
        summaries |= own_summaries
        texts |= {
            path: name
            for path, name in _names(text_folder, genre).items()
            if not path.resolve().is_relative_to(summary_folder.resolve())
        }
        if not own_summaries:
            raise missing(summary_folder, "summaries")
    if not texts:
        raise missing(source.root, "texts")
    return texts, summaries


def _names(folder: Path, genre: str) -> Names:
    return {
        path: PurePosixPath(genre, *path.relative_to(folder).with_suffix("").parts)
        for path in list_folder(folder).documents
    }


def _folder_pairs(source: Source) -> list[tuple[str, Path, Path]]:
    """A genre, its folder of texts and its folder of summaries. Usually there is just one pair."""
    root = source.root
    if summaries := source.summaries or _summary_folder(root):
        return [("", _text_folder(root, summaries), summaries)]
    by_genre = {folder: _summary_folder(folder) for folder in visible_folders(root)}
    if by_genre and all(by_genre.values()):
        return [(f.name, _text_folder(f, found), found) for f, found in by_genre.items() if found]
    beside = _summary_folder(root.resolve().parent)
    if beside and beside != root.resolve():
        return [("", root, beside)]
    raise missing(root, "folder named `summaries` in it or beside it")


def _summary_folder(parent: Path) -> Path | None:
    found = [folder for folder in visible_folders(parent) if SUMMARY_FOLDER.search(folder.name)]
    found = [folder for folder in found if folder.name.lower() == "summaries"] or found
    if len(found) > 1:
        raise InputError(
            f"{parent}: {found[0].name} and {found[1].name} could each hold the summaries; "
            "put every summary under one folder named `summaries`"
        )
    return found[0] if found else None


def _text_folder(parent: Path, summaries: Path) -> Path:
    """The folder beside the summaries, unless the texts or their genres are in `parent` itself."""
    folders = visible_folders(parent)
    others = [folder for folder in folders if folder.resolve() != summaries.resolve()]
    if others == folders:
        return parent
    named = [folder for folder in others if TEXT_FOLDER.fullmatch(folder.name)]
    return next((found[0] for found in (named, others) if len(found) == 1), parent)


def _pair(texts: Names, summaries: Names) -> dict[str, list[Path]]:
    """The summaries' files by their text's name. One without a text goes under its own name."""
    by_key: defaultdict[str, list[PurePosixPath]] = defaultdict(list)
    for name in texts.values():
        for key in {name.name, _bare(name.name)}:
            by_key[key].append(name)
    genres = {part for name in texts.values() for part in name.parent.parts}
    paired: defaultdict[str, list[Path]] = defaultdict(list)
    for path, name in summaries.items():
        own_genres = genres.intersection(name.parent.parts)
        candidates = (
            [text for text in by_key.get(key, ()) if own_genres <= set(text.parent.parts)]
            for key in _keys(name, genres)
        )
        owners = next(filter(None, candidates), [name])
        owners = [owner for owner in owners if owner == name] or owners
        if len(owners) > 1:
            raise InputError(f"{path}: could be the summary of {owners[0]} or of {owners[1]}")
        paired[str(owners[0])].append(path)
    return paired


def _keys(summary: PurePosixPath, genres: set[str]) -> Iterator[str]:
    """What a summary's text may be called, the likeliest first: a1/2, a1 and a1_2 all give a1."""
    if summary.parent.name and summary.parent.name not in genres:
        yield summary.parent.name
    yield summary.name
    bare = _bare(summary.name)
    yield bare
    yield from reversed([bare[: gap.start()] for gap in SEPARATOR.finditer(bare)])


def _bare(name: str) -> str:
    """A name without words that only give its role, so that a1_text pairs with a1_summary."""
    name = normalize("NFKC", name).casefold()
    return ROLE_WORD.sub("", name).strip(" ._-") or name
