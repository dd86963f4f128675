import pytest

from sentpick.core.errors import InputError
from sentpick.corpora import Source, files_of, guess_layout, read_corpus
from tests.invented import write


def fill(folder, names):
    """Each file holds its own name."""
    return [write(folder / name, name) for name in names.split()]


def pairs(source):
    return {document.text: document.summaries for document in read_corpus(source)}


@pytest.mark.parametrize(
    "expected",
    [
        {"texts/a1.txt": "summaries/a1.txt", "texts/a10.txt": "summaries/a10.md"},
        {"docs/a.txt": "refs/a.1.txt refs/a_2.txt", "docs/a_1.txt": "refs/a_1_1.txt"},
        {"Input/A_text.txt": "Summaries/a-summary.TXT"},
        {"texts/1.txt": "gold/1/1.txt gold/1/2.txt", "texts/2.txt": "gold/2/1.txt"},
        {"texts/a.txt": "summaries/first/a.txt summaries/second/a.txt"},
        {"a.txt": "summaries/a.txt"},
    ],
)
def test_pairing_by_name(tmp_path, expected):
    written = fill(tmp_path, " ".join([*expected, *expected.values()]))
    source = Source(guess_layout(tmp_path), tmp_path)
    assert pairs(source) == {text: summaries.split() for text, summaries in expected.items()}
    assert sorted(files_of(source)) == sorted(written)


@pytest.mark.parametrize("pattern", ["{role}/{genre}/1.txt", "{genre}/{role}/1.txt"])
def test_subfolders_are_genres(tmp_path, pattern):
    for genre in ("news", "sport"):
        for role in ("texts", "summaries"):
            write(tmp_path / pattern.format(role=role, genre=genre), f"{genre} {role}")
    assert [(d.id, d.genre, d.summaries) for d in read_corpus(Source("folders", tmp_path))] == [
        ("news/1", "news", ["news summaries"]),
        ("sport/1", "sport", ["sport summaries"]),
    ]


def test_summaries_beside_the_path_or_named(tmp_path):
    fill(tmp_path, "texts/a.txt summaries/a.txt short/a.txt")
    texts = tmp_path / "texts"
    assert pairs(Source("folders", texts)) == {"texts/a.txt": ["summaries/a.txt"]}
    named = Source("folders", texts, summaries=tmp_path / "short")
    assert pairs(named) == {"texts/a.txt": ["short/a.txt"]}


def test_unpaired_files_are_reported(tmp_path, caplog):
    fill(tmp_path, "texts/x/1.txt texts/y/2.txt summaries/x/1.txt summaries/x/2.txt texts/.hidden")
    assert list(pairs(Source("folders", tmp_path))) == ["texts/x/1.txt"]
    assert "texts without summaries (1): y/2" in caplog.text
    assert "summaries without a text (1): x/2" in caplog.text


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("texts/a.txt", "found no folder named `summaries`"),
        ("texts/a.txt summaries/b.txt", r"no text \(a\) has the same name"),
        ("texts/a.txt texts/a.md summaries/a.txt", "has the same name as"),
        ("texts/x/a.txt texts/y/a.txt summaries/a.txt", "summary of x/a or of y/a"),
    ],
)
def test_refusals(tmp_path, names, message):
    fill(tmp_path / "mine", names)
    with pytest.raises(InputError, match=message):
        read_corpus(Source("folders", tmp_path / "mine"))
