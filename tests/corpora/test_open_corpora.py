import json
import statistics
import subprocess
import sys
from collections import Counter

import pytest

from sentpick.core.errors import InputError
from sentpick.corpora import Source, guess_layout, read_corpus
from sentpick.corpora.tokenized import detokenize
from tests.invented import write


def read_guessing(folder):
    return read_corpus(Source(guess_layout(folder), folder))


def test_aclsum():
    papers = read_corpus(Source("aclsum"))
    assert Counter(p.genre for p in papers) == {"ACL": 95, "EMNLP": 74, "NAACL": 54, "other": 27}
    assert sum(len(paper.sentences) for paper in papers) == 9612
    assert sum(len(paper.labels["human"]) for paper in papers) == 3769
    assert statistics.median(len(paper.summaries[0].split()) for paper in papers) == 68


def test_detokenize():
    tokens = """Kim 's " odd " tool ( v2 ) is n't 5 % up and / or .25 down ; see [ 3 ] ."""
    assert detokenize(tokens) == """Kim's "odd" tool (v2) isn't 5% up and/or .25 down; see [3]."""


def test_gum_keeps_human_summaries_and_paragraphs(tmp_path):
    comments = """meta::genre = news
        meta::summary1 = (human1) Wet.
        meta::summary2 = (some-model; postedited) Damp.
        meta::title = Rain
        newpar
        newpar_block = head (1 s)
        text = Weather
        newpar
        newpar_block = p (2 s)
        text = It fell.
        text = It stopped."""
    lines = [f"# {line.strip()}\n" for line in comments.splitlines()]
    write(tmp_path / "dep" / "GUM_news_rain.conllu", "".join(lines))
    (document,) = read_guessing(tmp_path)
    assert (document.title, document.genre, document.summaries) == ("Rain", "news", ["Wet."])
    assert document.text == "Weather\n\nIt fell. It stopped."


def test_kyoto_keeps_the_lead_out_of_the_text(tmp_path):
    def par(*texts):
        return (
            f"<par>{''.join(f'<sen><j>{t}</j><e>Draft</e><e>Final</e></sen>' for t in texts)}</par>"
        )

    body = f"<sec><tit><j>由来</j></tit>{par('古い。')}<sec>{par('広い。')}</sec></sec>"
    article = f"<art><tit><j>寺</j></tit>{par('寺だ。', '山にある。')}{body}</art>"
    write(tmp_path / "BDS" / "BDS00001.xml", article)
    (document,) = read_guessing(tmp_path)
    assert (document.title, document.genre, document.text) == ("寺", "Buddhism", "古い。\n\n広い。")
    assert document.summaries == ["寺だ。山にある。"]
    (translation,) = read_corpus(Source("kyoto_english", tmp_path))
    assert (translation.text, translation.summaries) == ("Final\n\nFinal", ["Final Final"])


def test_squality_drops_what_is_not_the_story(tmp_path):
    text = (
        "MOON RAIN\n \n By A. WRITER\n \n Illustrated by SOMEONE\n \n [Transcriber's Note: Typed\n"
        " \n by hand.]\n \n It fell\n \n upwards.\n \n Nobody\nminded.\nEnd of Project Gutenberg's"
    )
    questions = [{"responses": [{"response_text": answer}]} for answer in ("Plot.", "Setting.")]
    story = {"metadata": {"passage_id": "1"}, "document": text, "questions": questions}
    write(tmp_path / "v1-3" / "txt" / "dev.jsonl", json.dumps(story))
    (document,) = read_guessing(tmp_path)
    assert (document.title, document.summaries) == ("MOON RAIN", ["Plot."])
    assert document.text == "It fell upwards.\n\nNobody minded."


def test_importing_the_package_loads_no_reader():
    code = (
        "import sys, sentpick.corpora as c;"
        "sys.exit(any(f'{c.__name__}.{name}' in sys.modules for name in c.LAYOUTS))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("source", "message"), [(Source("rss"), "unknown layout"), (Source("gum"), "needs a path")]
)
def test_bad_sources(source, message):
    with pytest.raises(InputError, match=message):
        read_corpus(source)
