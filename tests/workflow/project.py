"""A copy of the source tree and a folder to run it in, so that a test may edit either."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

from tests.invented import write

REPOSITORY = Path(__file__).parents[2]
SOURCES = ("Snakefile", "config", "envs", "profiles", "rules", "scripts", "src")
EVERY_TARGET = ("all", "aic", "genre")
TIMEOUT_SECONDS = 900


@dataclass(frozen=True)
class Project:
    top: Path

    @classmethod
    def create(cls, top):
        project = cls(top)
        project.folder.mkdir(parents=True)
        project.clone.mkdir()
        for name in SOURCES:
            copy = shutil.copytree if (REPOSITORY / name).is_dir() else shutil.copy2
            copy(REPOSITORY / name, project.clone / name)
        return project

    @property
    def clone(self):
        return self.top / "the clone 複製"

    @property
    def folder(self):
        return self.top / "my work 作業"

    @property
    def results(self):
        (run,) = (self.folder / "results").iterdir()
        return run

    @property
    def printed(self):
        """What the last run printed."""
        return (self.top / "printed.txt").read_text("utf-8")

    def copy(self, top):
        return Project(Path(shutil.copytree(self.top, top)))

    def without_results(self, top):
        def ignore(folder, _names):
            return ["results", ".snakemake"] if Path(folder) == self.folder else []

        return Project(Path(shutil.copytree(self.top, top, ignore=ignore)))

    def write_corpus(self, name, records):
        write(self.folder / name, "".join(json.dumps(record) + "\n" for record in records))

    def configure(self, **settings):
        """Set keys of the config file. A section keeps the keys that are not named."""
        path = self.folder / "mine.yaml"
        config = yaml.safe_load(path.read_bytes()) if path.exists() else {}
        for key, value in settings.items():
            config[key] = config.get(key, {}) | value if isinstance(value, dict) else value
        write(path, yaml.safe_dump(config))

    def append(self, path, text):
        """Add to a file of the source tree."""
        with (self.clone / path).open("a", encoding="utf-8") as file:
            file.write(text)

    def start(self, *arguments, environment=(), wrapper=(), **options):
        """Start `sentpick run`. Config files in `arguments` go over the project's own."""
        variables = os.environ | {"PYTHONPATH": str(self.clone / "src"), **dict(environment)}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        cores = [] if "--profile" in arguments or "--cores" in arguments else ["--cores=4"]
        command = [sys.executable, "-m", "sentpick", "run", *cores, "--configfile", "mine.yaml"]
        defaults = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        return subprocess.Popen(
            [*wrapper, *command, *arguments], cwd=self.folder, env=variables, **defaults | options
        )

    def run(self, *arguments, status=0, **options):
        """Run to the end, and return what was printed."""
        with self.start(*arguments, **options) as process:
            try:
                output, _ = process.communicate(timeout=TIMEOUT_SECONDS)
            finally:
                process.kill()
        write(self.top / "printed.txt", output)
        assert process.returncode == status, output[-6000:]
        return output

    def executed(self, *arguments, **options):
        """Run to the end, and return the jobs that ran."""
        self.run(*arguments, **options)
        return jobs_in(self.whole_log())

    def whole_log(self):
        """What Snakemake logged of the last run."""
        return max(self.folder.glob(".snakemake/log/*.log")).read_text("utf-8")

    def planned(self, *arguments):
        return jobs_in(self.run(*arguments, "--dry-run"))

    def files(self, pattern):
        found = {
            path.relative_to(self.results).as_posix(): path.read_bytes()
            for path in self.results.glob(pattern)
            if path.is_file()
        }
        assert found, f"no file matches {pattern}"
        return found

    def tables(self):
        return self.files("tables/**/*") | self.files("scores/**/*")

    def rows(self, table="scores.tsv"):
        with (self.results / "tables" / table).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def cells(self):
        """The study, corpus, method and rate or feature set of each cell in scores.tsv."""
        return {
            (row["study"], row["corpus"], row["method"], row["rate"] or row["features"])
            for row in self.rows()
        }


def jobs_in(output):
    """The jobs that Snakemake lists, each as `rule/wildcards`, which is the name of its log."""
    return set(re.findall(r"^ +log: \S*?logs/(.+)\.log$", output, re.MULTILINE))


def jobs_of(*cells):
    """The jobs of cells, from their models to their scores."""
    return {
        job
        for cell in cells
        for job in (
            f"train_folds/{cell}",
            f"predict_sentences/{cell}",
            f"score_documents/{cell}",
        )
    }


def only_labels(records, name):
    return [record | {"labels": {name: record["labels"][name]}} for record in records]


def documented_blocks(heading):
    """The blocks of code under a heading of the workflow's pages."""
    pages = (REPOSITORY / "docs" / name for name in ("settings.md", "workflow.md"))
    text = "\n".join(page.read_text("utf-8") for page in pages)
    section = re.split(r"\n##+ ", text.partition(f"# {heading}\n")[2])[0]
    return re.findall(r"^```\w*\n(.*?)^```", section, re.MULTILINE | re.DOTALL)
