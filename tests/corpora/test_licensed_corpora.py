import shutil
from pathlib import Path

import pytest

from sentpick.core.errors import InputError
from sentpick.corpora import Source, duc2002, files_of, guess_layout, read_corpus, tsc
from tests import invented
from tests.invented import records, write

LAYOUTS = ["tsc", "duc2002", "duc2007", "multiling"]


def texts(document):
    return [sentence.text for sentence in document.sentences]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_path_is_enough_and_the_listed_files_are_all_that_is_read(tmp_path, layout):
    folder = getattr(invented, f"write_{layout}")(tmp_path / "deep" / "down", 4)
    stray = write(folder / "README", "Notes.")
    source = Source(guess_layout(tmp_path), tmp_path)
    assert (source.layout, len(read_corpus(source))) == (layout, 4)
    assert set(files_of(source)) == {p for p in folder.rglob("*") if p.is_file()} - {stray}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_packed_archives_are_named(tmp_path, layout):
    write(tmp_path / "documents.tgz", "")
    with pytest.raises(InputError, match=r"found no .*unpack documents\.tgz"):
        read_corpus(Source(layout, tmp_path))


def test_tsc(tmp_path):
    documents = read_corpus(Source("tsc", invented.write_tsc(tmp_path, 4), genres={"社説": "op"}))
    assert [d.genre for d in documents] == ["General", "National", "op", "Commentary"]
    assert [(d.title, texts(d), d.labels) for d in documents] == [
        (r["title"], r["sentences"], r["labels"]) for r in records(4, "ja")
    ]


def test_tsc_tags_need_not_close():
    markup = (
        "<doc><docno>1<headline>雨<text><paragraph n=1><sentence id=1>　雨が\n降る。<sentence>"
        "<paragraph><sentence>やむ。<doc><docno>2<sentence>晴れ。"
    )
    first, second = tsc.parse_articles(markup, Path())
    assert (first.id, first.title, texts(first)) == ("1", "雨", ["雨が降る。", "", "やむ。"])
    assert [sentence.paragraph for sentence in first.sentences] == [0, 0, 1]
    assert second.text == "晴れ。"


def test_tsc_gold_from_elsewhere_picks_the_articles(tmp_path, caplog):
    gold = write(tmp_path / "marks.csv", "Doc ID;Rate;Sentence\n940101002;30%;2\n940101002;0.3;1\n")
    (document,) = read_corpus(Source("tsc", invented.write_tsc(tmp_path / "tsc", 2), labels=gold))
    assert document.labels == {"30": [0, 1]}
    assert "without gold extracts (1): 940101001" in caplog.text


@pytest.mark.parametrize(
    ("row", "message"),
    [("10\t0", "number from 1"), ("10\t99", "marks sentence 99"), ("20\t1", "10, 30 or 50")],
)
def test_tsc_bad_gold(tmp_path, row, message):
    invented.write_tsc(tmp_path, 1)
    write(tmp_path / "gold.tsv", f"doc_id\trate\tsentence\n940101001\t{row}\n")
    with pytest.raises(InputError, match=f"gold.tsv: line 2: .*{message}"):
        read_corpus(Source("tsc", tmp_path))


def test_duc2002_prefers_split_text_and_merges_copies(tmp_path, caplog):
    invented.write_duc2002(tmp_path, 3)
    shutil.copytree(tmp_path / "docs" / "d061j", tmp_path / "raw" / "d099j")
    shutil.copytree(tmp_path / "summaries", tmp_path / "extracts_abstracts")
    write(tmp_path / "docs" / "d061j" / "FT911-1", "<TEXT>Nobody summarized this.</TEXT>")
    assert [(d.title, texts(d), d.summaries) for d in read_corpus(Source("duc2002", tmp_path))] == [
        (r["title"], r["sentences"], r["summaries"]) for r in records(3, seed=2002)
    ]
    assert "without summaries (1): FT911-1" in caplog.text


@pytest.mark.parametrize(
    ("id", "markup"),
    [
        ("AP1", "<HEAD>T</HEAD><HEAD>U</HEAD><TEXT>\n   A &amp; B; c\nd.\n</TEXT><TEXT>E.</TEXT>"),
        ("WSJ1", "<HL> T </HL><LP>\n  A & B; c d.\n</LP><TEXT>\n  E.\n"),
        ("LA1", "<HEADLINE><P>T</P></HEADLINE><TEXT><P>A & B;\n c d.</P><P>E.</P></TEXT>"),
        ("SJMN1", "<HEADLINE>T</HEADLINE><LEADPARA>A &amp;  B; c d.;   E.;</LEADPARA>"),
        ("SJMN2", "<HEADLINE><s>T</s></HEADLINE><TEXT><s>A & B; c d.;</s> <s>E.</s></TEXT>"),
        ("FBIS1", "<H3><TI>T</TI></H3><TEXT><!-- x -->A <F P=1>&</F> B; c d.\n  E.</TEXT>"),
    ],
)
def test_duc2002_publishers(id, markup):
    document = duc2002.parse_article(id, markup, Path())
    assert (document.title, document.text) == ("T", "A & B; c d.\n\nE.")


@pytest.mark.parametrize("debris", ["<a", "<!--", "<P ", "; ", "&#1", "<s>", "<HEAD>"])
def test_damaged_markup_is_read_at_any_length(debris):
    document = duc2002.parse_article("SJMN1", "<TEXT><s>Rain.</s>" + debris * 100_000, Path())
    assert document.text == "Rain."


def test_duc2007_joins_by_date_and_ignores_other_tasks(tmp_path):
    invented.write_duc2007(tmp_path, 2)
    for decoy in (
        "duc2007_testdocs/update/D0701A/APW19970101.0001",
        "mainEval/ROUGE/peers/D0701.M.250.A.7",
        "mainEval/BE/models/D0701.M.250.A.C",
    ):
        write(tmp_path / decoy, "<TEXT>Decoy.</TEXT>")
    documents = read_corpus(Source("duc2007", tmp_path))
    assert [(d.title, d.text.replace("\n\n", " "), d.summaries) for d in documents] == [
        (r["title"], " ".join(r["sentences"]), r["summaries"]) for r in records(2, seed=2007)
    ]


@pytest.mark.parametrize(
    ("bodies", "summaries"), [("body/text/en", "summary/en"), ("text_en", "summary_en")]
)
def test_multiling_reads_english_with_a_paragraph_a_line(tmp_path, bodies, summaries):
    id = "0a" * 16
    write(tmp_path / bodies / f"{id}_body.txt", "Weather\nRain fell. \r\n")
    write(tmp_path / summaries / f"{id}_summary.txt", "Wet.\nCold.\n")
    write(tmp_path / "body" / "text" / "fr" / f"{id}_body.txt", "Il pleut.")
    (document,) = read_corpus(Source("multiling", tmp_path))
    assert (document.text, document.summaries) == ("Weather\n\nRain fell.", ["Wet. Cold."])
