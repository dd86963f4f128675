import os

import pytest

from sentpick.core.errors import InputError
from sentpick.core.word_tables import DATA
from sentpick.workflow.wordnet import derive_tables, find_corpora

# A chain from the root, 01, down to 13; 20 has two parents, and 21 is an instance of 20.
SYNSETS = [
    "  1 A licence, which is no record @ 99",
    "01 03 n 01 thing 0 001 ~ 02 n 0000 | a gloss with @ 13 in it",
    *(f"{n:02} 03 n 01 link 0 001 @ {n - 1:02} n 0000 | a link" for n in range(2, 14)),
    "20 03 n 01 port 0 002 @ 09 n 0000 @ 02 n 0000 | a port",
    "21 03 n 01 Oslo 0 001 @i 20 n 0000 | a city",
]
FILES = {
    "wordnet/data.noun": SYNSETS,
    "wordnet/index.noun": [
        "abyss n 1 1 @ 1 0 13",
        "oslo n 1 1 @ 1 0 21",
        "port n 2 2 @ ~ 2 1 20 01",
        "sea_port n 1 1 @ 1 0 20",
        "quay n 1 1 @ 1 0 20",
    ],
    "wordnet/adj.exc": ["better good well", "best good"],
    "wordnet/adv.exc": ["best well"],
    "wordnet/noun.exc": ["ashes ash", "geese goose", "men-o-war man-o-war"],
    "wordnet/verb.exc": ["sank sink"],
    "omw-1.4/jpn/wn-data-jpn.tab": [
        "# Invented\tjpn\tnowhere\tfree",
        "02-n\tjpn:lemma\t港",
        "20-n\tjpn:lemma\t港",
        "21-n\tjpn:lemma\tOSL",
        "01-v\tjpn:lemma\t沈む",
        "99-n\tjpn:lemma\t幻",
        "01-n\tjpn:def\t0\t物",
    ],
}


@pytest.fixture
def corpora(tmp_path):
    for name, lines in FILES.items():
        path = tmp_path / "corpora" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return tmp_path / "corpora"


def test_tables_of_a_tiny_wordnet(corpora):
    tables = derive_tables(corpora)
    assert tables == {
        "noun_depth_en.tsv": "11\tabyss\n3\tport\tquay\n4\toslo\n",
        "noun_depth_ja.tsv": "2\t港\n4\tosl\n",
        "irregular_adj.tsv": "good\tbest\tbetter\n",
        "irregular_adv.tsv": "well\tbest\n",
        "irregular_noun.tsv": "goose\tgeese\n",
        "irregular_verb.tsv": "sink\tsank\n",
    }
    assert all((DATA / name).is_file() for name in tables)


def test_the_data_may_be_in_any_of_the_listed_folders(corpora):
    assert find_corpora(f"{corpora / 'elsewhere'}{os.pathsep}{corpora.parent}") == corpora


def test_missing_data_is_an_error_that_says_where_to_get_it(corpora):
    (corpora / "omw-1.4/jpn/wn-data-jpn.tab").unlink()
    for setting in ("", str(corpora.parent)):
        with pytest.raises(InputError, match=r"NLTK_DATA .* conda-forge"):
            find_corpora(setting)
