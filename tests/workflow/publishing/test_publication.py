import re

import pytest

from sentpick.core.errors import InputError
from sentpick.workflow.publishing.copies import publish
from sentpick.workflow.publishing.drift import check_published, drift
from sentpick.workflow.publishing.pages import with_results, write_pages
from sentpick.workflow.report.formats import write_table
from tests.workflow.report.made_up import CLONE, CONFIG, PAPERS, open_tables

SCORES = (
    "method\trate\tvalue\tn\tsignature\n"
    "lm\t10\t0.45\t250\tr|sentpick:1\nga\t10\t0.4\t250\tr|sentpick:1\n"
)


@pytest.fixture
def files(tmp_path):
    texts = {"tables/scores.tsv": SCORES, "tables/grid.md": "grid", "figures/a.svg": "<svg/>"}
    for name, text in texts.items():
        (tmp_path / "run" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "run" / name).write_text(text)
    return [tmp_path / "run" / name for name in texts]


@pytest.fixture
def folder(tmp_path, files):
    publish(files, tmp_path / "published")
    return tmp_path / "published"


def test_publishing_again_removes_only_stale_tables_and_figures(files, folder):
    (folder / "notes.txt").write_text("mine")
    publish(files[:2], folder)
    found = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    assert found == {"scores.tsv", "tables/grid.md", "notes.txt"}


@pytest.mark.parametrize(("old", "new"), [("0.45", "0.4503"), ("sentpick:1", "sentpick:2.0")])
def test_rounding_and_a_new_version_are_no_drift(files, folder, old, new):
    files[0].write_text(SCORES.replace(old, new))
    check_published(files, folder)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.45", "0.452", "value was 0.45 and is 0.452: method=lm"),
        ("0.45", "0.448", "value was 0.45 and is 0.448: method=lm"),
        ("0.45", "", "value was 0.45 and is nan"),
        ("0.45\t250", "0.45\t249", "extra row: method=lm rate=10 n=249"),
        ("ga\t10\t0.4\t250\tr|sentpick:1\n", "", "missing row: method=ga"),
        ("signature\n", "signature\nlead\t10\t0.1\t250\tr\n", "extra row: method=lead"),
    ],
)
def test_drift_fails_either_way_and_changes_nothing(files, folder, old, new, message):
    files[0].write_text(SCORES.replace(old, new))
    with pytest.raises(InputError, match=message):
        check_published(files, folder)
    assert (folder / "scores.tsv").read_text() == SCORES


def test_a_file_on_one_side_is_drift(files, folder):
    (folder / "scores.tsv").unlink()
    assert list(drift(files[:2], folder)) == [
        "figures/a.svg: only in the published results",
        "scores.tsv: only in this run",
    ]


def test_publishing_fills_the_readme_between_its_markers(tmp_path):
    files = [tmp_path / "tables" / f"{n}.{kind}" for n in open_tables() for kind in ("tsv", "md")]
    files[0].parent.mkdir()
    for path in files:
        write_table(path, open_tables()[path.stem])
    publish(files, folder := tmp_path / "published")
    marked = "".join(
        f"<!-- results: {n} -->\nold\n<!-- /results -->\n" for n in ("answers", "margins")
    )
    (readme := tmp_path / "README.md").write_text(f"Before.\n{marked}After.\n")
    write_pages(folder, tmp_path / "docs/results.md", readme, CONFIG)

    text = readme.read_text("utf-8")
    margins = open_tables()["coverage"].rows.query("against == 'best' and metric == 'rouge2_f'")
    assert f"{100 * margins.difference.iloc[0]:+.1f} (".replace("-", "−") in text
    assert all(claim.statement in text for claim in PAPERS.claims)
    assert text.startswith("Before.\n") and text.endswith("After.\n") and "\nold\n" not in text
    assert with_results(text, folder) == text
    page = (tmp_path / "docs/results.md").read_text("utf-8")
    links = re.findall(r"\]\((\.\./[^)]+)\)", page)
    assert len(links) > 20 and all((tmp_path / "docs" / link).exists() for link in links)
    with pytest.raises(InputError, match="'marjins'"):
        with_results(text.replace("margins", "marjins"), folder)


def test_the_readme_shows_the_published_results():
    text = (CLONE / "README.md").read_text("utf-8")
    assert "<!-- results: answers -->" in text
    assert with_results(text, CLONE / "results/published") == text
