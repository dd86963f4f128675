import re

import pytest
import yaml

from sentpick.core.errors import InputError
from sentpick.workflow.launch import WORKFLOW, init, run, snakemake_arguments
from tests.invented import write


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def translated(command):
    arguments = snakemake_arguments(command.split())
    assert arguments[:2] == ["--snakefile", str(WORKFLOW / "Snakefile")]
    return " ".join(arguments[2:]).replace(str(WORKFLOW), "PACKAGED")


@pytest.mark.parametrize(
    ("typed", "passed"),
    [
        ("--cores 8 aic", "--cores 8 aic"),
        ("--configfile config/open.yaml", "--configfile PACKAGED/config/open.yaml"),
        ("--configfile=config/open.yaml aic", "--configfile=PACKAGED/config/open.yaml aic"),
        ("--profile config/slurm genre", "--profile PACKAGED/config/slurm genre"),
        ("--configfile absent.yaml", "--configfile absent.yaml"),
        ("--configfile a.yaml b.yaml aic -n", "--configfile a.yaml b.yaml -n -- aic"),
        ("--configfile a.yaml results/a/b.tsv", "--configfile a.yaml -- results/a/b.tsv"),
        ("--config seed=1 run=x aic -- genre", "--config seed=1 run=x -- genre aic"),
    ],
)
def test_arguments(typed, passed):
    assert translated(typed) == passed


def test_a_missing_config_is_named():
    with pytest.raises(InputError, match=r"^absent\.yaml: no such config"):
        run(["--configfile", "absent.yaml"])


def test_the_folders_own_config_comes_before_the_packaged_one(tmp_path):
    write(tmp_path / "config" / "open.yaml", "")
    assert translated("--configfile config/open.yaml") == "--configfile config/open.yaml"


@pytest.mark.parametrize(
    ("corpus", "name"),
    [("新聞 #1: a.csv", "新聞_1_a"), ("2024", "2024"), ("published.csv", "mine")],
)
def test_init_names_the_corpus_and_nothing_else(tmp_path, corpus, name):
    init("mine.yaml", corpus)
    config = yaml.safe_load((tmp_path / "mine.yaml").read_bytes())
    assert config == {"run": name, "corpora": [{"path": corpus}]}


def test_init_offers_every_other_setting_at_its_default(tmp_path):
    init("mine.yaml", "a.jsonl")
    comments = (tmp_path / "mine.yaml").read_text("utf-8").partition("# The other settings")[2]
    offered = yaml.safe_load(re.sub(r"(?m)^# ", "", comments.partition("\n")[2]))
    defaults = yaml.safe_load((WORKFLOW / "config" / "config.yaml").read_bytes())
    assert offered == {k: v for k, v in defaults.items() if k not in ("run", "corpora")}


def test_init_never_overwrites(tmp_path):
    path = write(tmp_path / "mine.yaml", "seed: 1\n")
    with pytest.raises(InputError, match=r"mine\.yaml: exists"):
        init(path, "a.jsonl")
    assert path.read_text() == "seed: 1\n"
