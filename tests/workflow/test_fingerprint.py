from importlib import metadata

import pytest

from sentpick.workflow import fingerprint as module
from sentpick.workflow.fingerprint import PACKAGE, ingredients
from tests.invented import write

FILES = {
    "script.py": "from sentpick.stage import used\n",
    "sentpick/__init__.py": (
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import sentpick.unused\n"
    ),
    "sentpick/stage/__init__.py": "",
    "sentpick/stage/used.py": (
        '"""Doc."""\nimport numpy\nWORDS, PAGE = "words.tsv", "page.html"\n'
        'def load(name):\n    from . import late\n    return f"{name}.sha256"\n'
    ),
    "sentpick/stage/late.py": (
        "from importlib.util import find_spec\nimport yaml, sklearn, pooch\n"
        'from sentpick.stage import used\nfind_spec("aclsum")\n'
    ),
    "sentpick/unused.py": 'import scipy\nOTHER = "other.tsv"\n',
    "sentpick/by_name.py": "",
    "sentpick/data/words.tsv": "a\n",
    "sentpick/data/other.tsv": "b\n",
    "sentpick/data/gum.sha256": "c\n",
    "sentpick/data/page.html": '{% include "style.css" %}\n',
    "sentpick/data/style.css": "p {}\n",
}


@pytest.fixture
def digest(tmp_path, monkeypatch):
    """The fingerprint of a script over an invented package, as a new process would take it."""
    for name, text in FILES.items():
        write(tmp_path / name, text)
    monkeypatch.setattr(module, "PACKAGE", tmp_path / "sentpick")

    def forget():
        for value in vars(module).values():
            if hasattr(value, "cache_clear") and value is not module._distributions:
                value.cache_clear()

    def digest():
        forget()
        return module.fingerprint(tmp_path / "script.py", ["sentpick.by_name"])

    yield digest
    forget()


@pytest.mark.parametrize("name", FILES)
def test_a_file_counts_if_and_only_if_the_script_reaches_it(digest, tmp_path, name):
    before = digest()
    write(tmp_path / name, FILES[name] + "x = 1\n")
    assert (digest() == before) == (name in ("sentpick/unused.py", "sentpick/data/other.tsv"))


def test_comments_docstrings_and_formatting_do_not_count(digest, tmp_path):
    before = digest()
    text = FILES["sentpick/stage/used.py"].replace("Doc.", "Other words.").replace('"w', "'w")
    text = text.replace('.tsv"', ".tsv'").replace("(name):", '( name ):  # why\n\n    """What."""')
    write(tmp_path / "sentpick/stage/used.py", text)
    assert digest() == before


@pytest.mark.parametrize(
    ("library", "is_used"),
    [
        *(("numpy", True), ("pyyaml", True), ("aclsum", True), ("matplotlib", False)),
        *(("scipy", True), ("threadpoolctl", True)),  # scikit-learn requires them
        ("certifi", False),  # only for downloads
    ],
)
def test_only_the_versions_of_used_libraries_count(digest, monkeypatch, library, is_used):
    before, version = digest(), metadata.version
    monkeypatch.setattr(metadata, "version", lambda n: "99" if n.lower() == library else version(n))
    assert (digest() != before) == is_used


def test_the_model_file_depends_on_no_method_of_its_own():
    """Or an edit to one learner would rerun the cells of all."""
    code = ingredients(PACKAGE / "models" / "model.py", frozenset()).code
    assert "sentpick.models.migrations" in code
    assert not [name for name in code if "coverage" in name]
