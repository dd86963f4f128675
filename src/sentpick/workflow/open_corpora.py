"""The corpora that can be named without a path, and what is known of each before it is fetched."""

from dataclasses import dataclass
from pathlib import Path

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora import Source, read_corpus
from sentpick.workflow.downloads import corpus_root, download

ALL_SPLITS = ("train", "validation", "test")
HELD_OUT_SPLITS = ("validation", "test")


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
        "news", "news", "en", 304, 1.2, systems=("gpt3",), may_ship=False, may_publish=False
    ),
    "squality": OpenCorpus("squality", "squality", "en", 127, 5.0),
}


def open_corpus(name: str, language: str | None = None) -> OpenCorpus:
    """The corpus of that name. `language` chooses among its translations, as for `xquad`."""
    for key in (f"{name}_{language or 'en'}", name):
        if key in OPEN_CORPORA:
            return OPEN_CORPORA[key]
    raise InputError(f"{name!r} is none of the open corpora ({', '.join(OPEN_CORPORA)})")
