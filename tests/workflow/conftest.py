"""Two finished runs, made once. A test that changes anything takes a copy."""

import pytest

from sentpick.methods import CLASSIFIERS, REGRESSORS, WHOLE_METHODS
from tests.invented import records, write
from tests.workflow.project import EVERY_TARGET, Project, only_labels

# A job's first argument is its log.
LIST_LOADED_MODULES = """
import atexit, sys

@atexit.register
def list_modules():
    if "sentpick.workflow.job" in sys.modules:
        with open(f"{sys.argv[1]}.modules", "w") as file:
            print(*(name for name in sys.modules if name.startswith("sentpick")), file=file)
"""


@pytest.fixture(scope="session")
def blank(tmp_path_factory):
    """The source as it was when the tests began, set to two folds and the quickest methods."""
    project = Project.create(tmp_path_factory.mktemp("blank"))
    project.configure(
        hirao={"methods": ["lead", "svm"], "rates": [], "folds": 2},
        dlikman={"methods": ["lm"], "features": ["muse_pos"], "folds": 2},
        resamples=50,
    )
    return project


@pytest.fixture
def project(blank, tmp_path):
    return blank.copy(tmp_path / "project")


@pytest.fixture(scope="session")
def small_run(blank, tmp_path_factory):
    project = blank.copy(tmp_path_factory.mktemp("small") / "project")
    project.write_corpus("a.jsonl", only_labels(records(12), "30"))
    project.configure(corpora=[{"path": "a.jsonl"}], dlikman={"features": ["muse", "muse_pos"]})
    project.run()
    return project


@pytest.fixture
def small(small_run, tmp_path):
    return small_run.copy(tmp_path / "small")


@pytest.fixture(scope="session")
def whole_run(blank, tmp_path_factory):
    """Every method and every target, on given and on derived labels."""
    project = blank.copy(tmp_path_factory.mktemp("whole") / "project")
    project.write_corpus("a.jsonl", only_labels(records(16), "30"))
    project.configure(
        corpora=[{"path": "a.jsonl"}],
        hirao={"methods": [*WHOLE_METHODS, *CLASSIFIERS], "rates": [10]},
        dlikman={"methods": [*WHOLE_METHODS, *(m for m in REGRESSORS if m != "lm_aic")]},
        genre={"n_train": 3, "n_test": 1, "repeats": 2},
        baselines=["oracle"],
    )
    write(project.clone / "src" / "sitecustomize.py", LIST_LOADED_MODULES)
    project.run("--cores", "8", *EVERY_TARGET)
    return project
