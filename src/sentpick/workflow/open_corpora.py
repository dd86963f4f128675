"""The corpora that can be named without a path, and what is known of each before it is fetched."""

from dataclasses import dataclass
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora import Source, read_corpus
from sentpick.workflow.downloads import corpus_root, download

ALL_SPLITS = ("train", "validation", "test")
HELD_OUT_SPLITS = ("validation", "test")
XQUAD_MEGABYTES = {"ar": 7.4, "de": 5.5, "en": 4.7, "es": 5.4, "ru": 9.3, "zh": 4.2}


@dataclass(frozen=True)
class OpenCorpus:
    """A corpus that is pinned by checksum or version.

    `download` names its list of checksums, and `file` its own file in a download that it shares.
    `n_distinct` counts texts, so a text with several queries counts once. `systems` names the
    outside summarizers whose summaries come with it. `has_genres` is false where the groups are
    only venues. `may_ship` says whether its licence lets a shipped model learn from it, and
    `may_publish` whether results may quote its text.
    """

    layout: str
    download: str | None
    language: str
    n_distinct: int
    megabytes: float
    file: str = ""
    label_sets: tuple[str, ...] = ()
    splits: tuple[str, ...] = ()
    systems: tuple[str, ...] = ()
    has_summaries: bool = True
    has_queries: bool = False
    has_parts: bool = False
    has_genres: bool = False
    may_ship: bool = True
    may_publish: bool = True

    def source(self, folder: Path) -> Source:
        """Where the corpus is once it has been downloaded into `folder`."""
        path = corpus_root(self.download, folder) / self.file if self.download else None
        return Source(self.layout, path)

    def read(self, folder: Path, mirror: str | None = None) -> list[Document]:
        """Its documents, after fetching whatever `folder` lacks."""
        if self.download:
            download(self.download, folder, mirror)
        return read_corpus(self.source(folder))


OPEN_CORPORA = {
    "aclsum": OpenCorpus("aclsum", None, "en", 250, 1.5, label_sets=("human",)),
    # Some of its genres are not for commercial use, so a shipped model must choose among them.
    "gum": OpenCorpus("gum", "gum", "en", 237, 1.2, has_genres=True, may_ship=False),
    "kyoto": OpenCorpus("kyoto", "kyoto", "ja", 539, 3.6, has_genres=True),
    "kyoto_english": OpenCorpus("kyoto_english", "kyoto", "en", 539, 4.3, has_genres=True),
    "multiling2015": OpenCorpus("multiling", "multiling2015", "en", 30, 0.8),
    "news": OpenCorpus(
        "news", "news", "en", 303, 0.9, systems=("gpt3",), may_ship=False, may_publish=False
    ),
    "norsumm": OpenCorpus("norsumm", "norsumm", "no", 63, 0.3, splits=HELD_OUT_SPLITS),
    "opinosis": OpenCorpus("opinosis", "opinosis", "en", 51, 0.7, has_parts=True),
    "plos": OpenCorpus("plos", "plos", "en", 102, 4.2),
    "qmsum": OpenCorpus("qmsum", "qmsum", "en", 135, 7.0, splits=ALL_SPLITS, has_genres=True),
    "qmsum_queries": OpenCorpus(
        "qmsum_queries",
        "qmsum",
        "en",
        135,
        55.7,
        label_sets=("human",),
        splits=ALL_SPLITS,
        has_queries=True,
        has_genres=True,
    ),
    "squality": OpenCorpus("squality", "squality", "en", 127, 5.0),
    "squality_queries": OpenCorpus(
        "squality_queries", "squality", "en", 127, 14.4, splits=ALL_SPLITS, has_queries=True
    ),
    "vcsum": OpenCorpus(
        "vcsum", "vcsum", "zh", 271, 2.1, label_sets=("human",), splits=HELD_OUT_SPLITS
    ),
    **{
        f"xquad_{language}": OpenCorpus(
            "xquad",
            "xquad",
            language,
            48,
            megabytes,
            file=f"xquad.{language}.json",
            label_sets=("answer",),
            splits=ALL_SPLITS,
            has_summaries=False,
            has_queries=True,
        )
        for language, megabytes in XQUAD_MEGABYTES.items()
    },
}


def open_corpus(name: str, language: str | None = None) -> OpenCorpus:
    """The corpus of that name. `language` chooses among its translations, as for `xquad`."""
    key = f"{name}_{language or 'en'}" if f"{name}_en" in OPEN_CORPORA else name
    if key not in OPEN_CORPORA:
        raise InputError(f"{key!r} is none of the open corpora ({', '.join(OPEN_CORPORA)})")
    return OPEN_CORPORA[key]
