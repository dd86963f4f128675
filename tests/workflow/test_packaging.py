import re
import sys
import tomllib
from importlib import metadata

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from sentpick.workflow import fingerprint
from tests.workflow.project import REPOSITORY, SOURCES

PYPROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))
PROJECT = PYPROJECT["project"]
# These plan and start the jobs, and do not run inside a job's environment.
HOST_ONLY = {"packaging", "snakemake", "snakemake-executor-plugin-slurm"}


def specifiers(lines):
    return {canonicalize_name(r.name): r.specifier for r in map(Requirement, lines)}


REQUIRED = specifiers(PROJECT["dependencies"])
OPTIONAL = specifiers(line for extra in PROJECT["optional-dependencies"].values() for line in extra)


def test_the_dependencies_are_what_the_code_imports():
    files = [*(REPOSITORY / "src").rglob("*.py"), *(REPOSITORY / "scripts").glob("*.py")]
    names = {name.partition(".")[0] for file in files for name in fingerprint._read(file).imports}
    providers = metadata.packages_distributions()
    imported = {
        canonicalize_name(providers.get(name, [name])[0])
        for name in names - sys.stdlib_module_names - {"sentpick"}
    }
    extras = {"rouge-score", "stanza", "sumy", "tokenizers", "torch"}
    assert extras <= set(OPTIONAL)
    assert imported - extras | HOST_ONLY == set(REQUIRED)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("sentpick", set(REQUIRED) - HOST_ONLY | {"sumy"}), ("stanza", {"numpy", "stanza"})],
)
def test_an_environment_pins_versions_that_the_project_allows(name, expected):
    environment = yaml.safe_load((REPOSITORY / "envs" / f"{name}.yaml").read_bytes())
    python, *_, pip = environment["dependencies"]
    assert python.removeprefix("python=") in SpecifierSet(PROJECT["requires-python"])
    pins = dict(re.fullmatch(r"([\w-]+)==([\w.]+)", line).groups() for line in pip["pip"])
    assert set(pins) == expected
    allowed = OPTIONAL | REQUIRED
    assert {name: pin for name, pin in pins.items() if pin not in allowed[name]} == {}


def test_the_wheel_carries_all_that_the_workflow_tests_run_on():
    included = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert {*included, "src"} == set(SOURCES)
