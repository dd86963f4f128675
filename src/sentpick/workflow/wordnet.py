"""Derives the shipped word tables from WordNet 3.0 and Japanese WordNet."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from sentpick.core.errors import InputError

MAX_DEPTH = 11
_PARTS = ("adj", "adv", "noun", "verb")
_JAPANESE = "omw-1.4/jpn/wn-data-jpn.tab"
# ROUGE-1.5.5 carries WordNet 2.0, whose lists of irregular forms lack these.
ADDED_IN_VERSION_3 = {"ashes", "cognosenti", "gps", "halfpence", "lisente", "morses", "staretsy"}


def find_corpora(nltk_data: str) -> Path:
    """The `corpora` folder with both wordnets, given the folders that NLTK_DATA lists."""
    for folder in filter(None, nltk_data.split(os.pathsep)):
        corpora = Path(folder, "corpora")
        if (corpora / "wordnet/data.noun").is_file() and (corpora / _JAPANESE).is_file():
            return corpora
    raise InputError(
        f"NLTK_DATA ({nltk_data or 'not set'}) must name a folder with corpora/wordnet and "
        "corpora/omw-1.4, unzipped; conda-forge's nltk_data package has both"
    )


def derive_tables(corpora: Path) -> dict[str, str]:
    """The text of each table by file name, from NLTK's `corpora` folder."""
    wordnet = corpora / "wordnet"
    depths = synset_depths(wordnet / "data.noun")
    english = {
        fields[0]: depths[fields[-int(fields[2])]]
        for fields in _records(wordnet / "index.noun")
        if "_" not in fields[0]
    }
    japanese: dict[str, int] = {}
    for line in (corpora / _JAPANESE).read_text("utf-8").splitlines():
        synset, kind, word, *_ = line.split("\t")
        if kind == "jpn:lemma" and synset.endswith("-n") and synset[:-2] in depths:
            lemma = word.lower()
            japanese[lemma] = min(japanese.get(lemma, MAX_DEPTH), depths[synset[:-2]])
    irregular = {
        part: {
            fields[0]: fields[1]
            for fields in _records(wordnet / f"{part}.exc")
            if fields[0].isalnum() and fields[0] not in ADDED_IN_VERSION_3
        }
        for part in _PARTS
    }
    tables = {"noun_depth_en.tsv": _table(english), "noun_depth_ja.tsv": _table(japanese)}
    return tables | {f"irregular_{part}.tsv": _table(forms) for part, forms in irregular.items()}


def synset_depths(data: Path) -> dict[str, int]:
    """The number of synsets on each noun synset's shortest path to the root, capped."""
    parents = {
        fields[0]: [fields[at + 1] for at, field in enumerate(fields) if field in ("@", "@i")]
        for fields in _records(data)
    }

    @cache
    def depth(synset: str) -> int:
        return 1 + min(map(depth, parents[synset]), default=0)

    return {synset: min(depth(synset), MAX_DEPTH) for synset in parents}


def _records(path: Path) -> Iterator[list[str]]:
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith(" "):  # the licence header is indented
            yield line.partition("|")[0].split()


def _table(values: Mapping[str, int] | Mapping[str, str]) -> str:
    words = defaultdict(list)
    for word, value in sorted(values.items()):
        words[str(value)].append(word)
    return "".join("\t".join([value, *words[value]]) + "\n" for value in sorted(words))
