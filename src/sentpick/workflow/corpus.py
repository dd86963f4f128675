"""What must be known of a corpus before its jobs can be planned."""

import hashlib
import json
import logging
import re
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from sentpick import inputs
from sentpick.core.errors import InputError
from sentpick.core.folds import Entry
from sentpick.core.storage import read_json, write_json
from sentpick.corpora import Source, files_of, guess_layout, read_corpus
from sentpick.workflow.config import CorpusConfig
from sentpick.workflow.downloads import DOWNLOADS, corpus_root
from sentpick.workflow.fingerprint import fingerprint

DOWNLOAD_FOLDER = Path("resources")
_SURVEYS = Path(".snakemake/sentpick")


@dataclass(frozen=True)
class Survey:
    language: str
    n_distinct: int
    megabytes: float
    label_sets: tuple[str, ...] = ()
    has_summaries: bool = True


# These are pinned by checksum or version, and most are not on disk when the plan is made.
OPEN_CORPORA = {
    "aclsum": ("aclsum", Survey("en", 250, 1.5, ("human",))),
    "gum": ("gum", Survey("en", 237, 1.2)),
    "kyoto": ("kyoto", Survey("ja", 539, 3.6)),
    "kyoto_english": ("kyoto_english", Survey("en", 539, 4.3)),
    "multiling2015": ("multiling", Survey("en", 30, 0.8)),
    "squality": ("squality", Survey("en", 127, 5.0)),
}


class PlannedCorpus:
    """An entry of the setting `corpora`: an open corpus by name, or any other by path."""

    def __init__(self, config: CorpusConfig, data: Path | None) -> None:
        self.config = config
        self.is_open = config.path is None
        if config.path is None:
            if config.name not in OPEN_CORPORA:
                raise InputError(
                    f"config.corpora: {config.name or 'an entry'} needs a path, since it is none "
                    f"of the open corpora ({', '.join(OPEN_CORPORA)})"
                )
            self.name, layout = config.name, OPEN_CORPORA[config.name][0]
            path = corpus_root(self.download, DOWNLOAD_FOLDER) if self.download else None
        else:
            path = _locate(config.path, data)
            self.name = config.name or re.sub(r"[^\w\-]+", "_", path.resolve().stem)
            layout = config.layout or guess_layout(path)
        summaries, labels = (p and _locate(p, data) for p in (config.summaries, config.labels))
        self.source = Source(layout, path, config.encoding, summaries, labels, config.genres)

    @property
    def download(self) -> str | None:
        """The download that holds the corpus, if it needs one. Kyoto's holds both languages."""
        name = self.name.removesuffix("_english")
        return name if self.is_open and name in DOWNLOADS else None

    @property
    def modules(self) -> list[str]:
        """The modules that reading the corpus loads by name."""
        modules = [f"sentpick.corpora.{self.source.layout}"]
        if self.source.layout == "folders":
            modules += [f"sentpick.inputs.{m.name}" for m in iter_modules(inputs.__path__)]
        return modules

    @cached_property
    def files(self) -> list[Path]:
        return files_of(self.source)

    @cached_property
    def source_settings(self) -> dict[str, Any]:
        return json.loads(json.dumps(asdict(self.source), default=str))

    @cached_property
    def survey(self) -> Survey:
        """Reading a user's corpus here finds its faults before any job starts."""
        if self.is_open:
            return OPEN_CORPORA[self.name][1]
        stamps = [(str(f), (stat := f.stat()).st_size, stat.st_mtime_ns) for f in self.files]
        code = fingerprint(Path(__file__), self.modules)
        key = json.dumps([self.source_settings, self.config.language, stamps, code])
        saved = _SURVEYS / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"
        if not saved.exists():
            saved.parent.mkdir(parents=True, exist_ok=True)
            write_json(saved, asdict(self._read_survey()))
        return Survey(**read_json(saved))

    def _read_survey(self) -> Survey:
        from sentpick.text.parsing import corpus_language

        logging.disable(logging.WARNING)  # the job that reads the corpus gives its warnings
        try:
            documents = read_corpus(self.source)
        finally:
            logging.disable(logging.NOTSET)
        if self.config.language:
            documents = [replace(d, language=self.config.language) for d in documents]
        return Survey(
            language=corpus_language(documents, str(self.source.path)),
            n_distinct=len({Entry.of(document).digest for document in documents}),
            megabytes=sum(len(d.text.encode(errors="replace")) for d in documents) / 1e6,
            label_sets=tuple(sorted({n for d in documents for n in d.labels if d.labels[n]})),
            has_summaries=any(document.summaries for document in documents),
        )


def _locate(path: Path, data: Path | None) -> Path:
    """A path may begin with `$data`, the setting that the papers' configs leave to the user."""
    if path.parts[:1] == ("$data",):
        if data is None:
            raise InputError(
                "config.data: name the folder of the corpus, as in --config data=FOLDER"
            )
        path = data.joinpath(*path.parts[1:])
    path = path.expanduser()
    if not path.exists():
        raise InputError(f"{path}: no such file or folder (named in config.corpora)")
    return path
