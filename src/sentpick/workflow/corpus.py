"""What must be known of a corpus before its jobs can be planned."""

import hashlib
import json
import re
from dataclasses import asdict, fields, replace
from functools import cached_property
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

from sentpick import inputs
from sentpick.core.errors import InputError
from sentpick.core.storage import read_json, write_json
from sentpick.corpora import Source, files_of, guess_layout
from sentpick.workflow import survey
from sentpick.workflow.checksums import CACHE_FOLDER, contents_of
from sentpick.workflow.config import CorpusConfig
from sentpick.workflow.fingerprint import fingerprint
from sentpick.workflow.open_corpora import OpenCorpus, open_corpus
from sentpick.workflow.survey import Survey, read_survey

DOWNLOAD_FOLDER = Path("resources")


class PlannedCorpus:
    """An entry of the setting `corpora`: an open corpus by name, or any other by path."""

    def __init__(self, config: CorpusConfig, data: Path | None) -> None:
        self.config = config
        self.open: OpenCorpus | None = None
        if config.path is None:
            self.name = config.name or ""
            try:
                self.open = open_corpus(self.name, config.language)
            except InputError as error:
                raise InputError(f"config.corpora: {error}, so it needs a path") from None
            source = self.open.source(DOWNLOAD_FOLDER)
        else:
            path = locate(config.path, data)
            self.name = config.name or re.sub(r"[^\w\-]+", "_", path.resolve().stem)
            source = Source(config.layout or guess_layout(path), path)
        summaries, labels = (p and locate(p, data) for p in (config.summaries, config.labels))
        self.source = replace(
            source,
            encoding=config.encoding,
            summaries=summaries,
            labels=labels,
            genres=config.genres,
            columns=config.columns,
        )

    @property
    def is_open(self) -> bool:
        return self.open is not None

    @property
    def download(self) -> str | None:
        """The download that holds the corpus, if it needs one. Kyoto's holds both languages."""
        return self.open.download if self.open else None

    @cached_property
    def modules(self) -> list[str]:
        """The modules that reading the corpus loads by name."""
        modules = [f"sentpick.corpora.{self.source.layout}"]
        if self.source.layout == "folders":
            modules += [m.name for m in walk_packages(inputs.__path__, f"{inputs.__name__}.")]
        return modules

    @cached_property
    def contents(self) -> str | None:
        """A digest of the files of a user's corpus. An open one is pinned."""
        return None if self.open else contents_of(files_of(self.source))

    @cached_property
    def source_settings(self) -> dict[str, Any]:
        return json.loads(json.dumps(asdict(self.source), default=str))

    @cached_property
    def survey(self) -> Survey:
        """Reading a user's corpus here finds its faults before any job starts."""
        if self.open:
            return Survey(**{f.name: getattr(self.open, f.name) for f in fields(Survey)})
        code = fingerprint(Path(survey.__file__), self.modules)
        key = json.dumps([self.source_settings, self.config.language, self.contents, code])
        saved = CACHE_FOLDER / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"
        if not saved.exists():
            saved.parent.mkdir(parents=True, exist_ok=True)
            write_json(saved, asdict(read_survey(self.source, self.config.language)))
        return Survey(**read_json(saved))


def locate(path: Path, data: Path | None) -> Path:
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
