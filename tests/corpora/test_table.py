import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from sentpick.core.errors import InputError
from sentpick.corpora import Source, guess_layout, read_corpus
from tests.invented import records, write

CLEAN = 'id,text,summary\na1,"The café shut, at last.",It shut.\na2,Rain fell.,It rained.\n'
EXPECTED = [("a1", "The café shut, at last.", ["It shut."]), ("a2", "Rain fell.", ["It rained."])]
SENTENCES = ["One came.", "Two came.", "Three came.", "Four came."]


@pytest.fixture
def read(tmp_path):
    def read(text, name="my.csv", encoding="utf-8", **settings):
        path = write(tmp_path / name, text, encoding)
        return read_corpus(Source(guess_layout(path), path, **settings))

    return read


def essentials(documents):
    return [(document.id, document.text, document.summaries) for document in documents]


def delimited(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def json_lines(objects):
    return "".join(json.dumps(item) + "\n" for item in objects)


def workbook(path, *sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return Source("table", path)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n"),
        "My texts, 2nd try\n\n" + CLEAN + ",,\n\n",
        "Text\n" + CLEAN,
        CLEAN.replace("a2", "id,text,summary\na2"),
        CLEAN.replace("id,text,summary", " ID , Article,Highlights "),
        CLEAN.replace('"The café shut, at last."', ' "The café shut, at last." '),
        "sep=;\nid;text;summaries\na1;The café shut, at last.;It shut.\na2;Rain fell.;It rained.",
        "id;body;abstract\na1;The café shut, at last.;It shut.\na2;Rain fell.;It rained.",
        "\tid\ttext\tsummary\n0\ta1\tThe café shut, at last.\tIt shut.\n"
        "1\ta2\tRain fell.\tIt rained.",
    ],
)
def test_ways_of_saving_a_table_agree(read, text):
    assert essentials(read(text)) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(read, encoding):
    assert essentials(read(CLEAN, encoding=encoding)) == EXPECTED


@pytest.mark.parametrize(
    "dump",
    [
        json_lines,
        json.dumps,
        lambda items: json.dumps(items, indent=2),
        lambda items: json.dumps({"version": 1, "data": items}),
        lambda items: "\n\n".join(json.dumps(item, indent=2) for item in items),
    ],
)
def test_ways_of_saving_json_agree(read, dump):
    items = [dict(zip(("id", "text", "summaries"), row, strict=True)) for row in EXPECTED]
    assert essentials(read(dump(items), "my.json")) == EXPECTED


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_field_arrives(read, language):
    originals = records(8, language)
    documents = read(json_lines(originals), "my.jsonl", genres={"news": "press"})
    for original, document in zip(originals, documents, strict=True):
        assert [sentence.text for sentence in document.sentences] == original["sentences"]
        assert (document.title, document.labels) == (original["title"], original["labels"])
        assert document.summaries == original["summaries"]
    assert [document.genre for document in documents[:2]] == ["press", "science"]


TEXTS = st.text(st.characters(codec="utf-8", exclude_characters="\r"), max_size=30).map(
    lambda text: f"A{text}."
)


@given(st.lists(st.lists(TEXTS, min_size=2, max_size=4), min_size=1, max_size=3), st.data())
def test_any_text_survives_a_round_trip(tmp_path_factory, documents, data):
    literal = data.draw(st.sampled_from([json.dumps, repr]))
    rows = [["sentences", "summary"]] + [[literal(rest), first] for first, *rest in documents]
    path = tmp_path_factory.getbasetemp() / "round.csv"
    write(path, delimited(rows, data.draw(st.sampled_from(",;\t"))))
    found = read_corpus(Source("table", path, "utf-8"))
    assert [[*d.summaries, *(s.text for s in d.sentences)] for d in found] == documents


@pytest.mark.parametrize(
    "cell",
    [
        json.dumps(SENTENCES),
        repr(SENTENCES),
        repr(SENTENCES).replace(",", "\n"),
        "\r\n".join(SENTENCES),
        json.dumps([SENTENCES[:2], SENTENCES[2:]]),
    ],
)
def test_sentences_in_a_cell(read, cell):
    (document,) = read(delimited([["sentences", "labels"], [cell, "0"]]))
    assert [sentence.text for sentence in document.sentences] == SENTENCES


@pytest.mark.parametrize(
    ("column", "cell", "labels"),
    [
        ("labels", "[3, 0]", {"gold": [0, 3]}),
        ("labels", "{10: [0], 'My Set': (0, 2)}", {"10": [0], "My Set": [0, 2]}),
        ("labels_10", "0; 3", {"10": [0, 3]}),
        ("Labels Human", "[0 1]", {"Human": [0, 1]}),
        ("labels.30", "0.0", {"30": [0]}),
    ],
)
def test_labels_in_a_cell(read, column, cell, labels):
    assert read(delimited([["sentences", column], [repr(SENTENCES), cell]]))[0].labels == labels


def test_numbered_summaries_and_missing_ids(read):
    documents = read("text,summary_1,Summary 2,lang\nRain fell.,Wet.,Damp.,en-GB\nSun.,Dry.,NA,\n")
    assert [(d.id, d.summaries, d.language) for d in documents] == [
        ("line-2", ["Wet.", "Damp."], "en"),
        ("line-3", ["Dry."], None),
    ]


def test_highlights_are_the_sentences_of_one_summary(read):
    items = [{"text": "Rain.", "highlights": h} for h in (["Wet.", "Cold."], ["雨。", "寒い。"])]
    documents = read(json_lines(items), "my.jsonl")
    assert [d.summaries for d in documents] == [["Wet. Cold."], ["雨。寒い。"]]


def test_sentences_keep_the_offsets_and_paragraphs_of_a_given_text(read):
    item = {"text": " One.  Two.\n\nThree.", "sentences": ["One.", "Two.", "Three."], "labels": [0]}
    (document,) = read(json_lines([item]), "my.jsonl")
    assert document.text == item["text"]
    assert [(s.start, s.paragraph) for s in document.sentences] == [(1, 0), (7, 0), (13, 1)]


def test_long_cell_of_many_lines(read):
    text = "Rain fell.\n\n" * 20_000 + "It stopped."
    assert read(delimited([["text", "summary"], [text, "Wet."]]))[0].text == text


@pytest.mark.parametrize(
    "texts", [['"Go," she said.', "He went."], ['"Go on and on.', 'It was 12"']]
)
def test_unquoted_tsv_keeps_its_quotation_marks(read, texts):
    documents = read("summary\ttext\n" + "".join(f"Gone.\t{text}\n" for text in texts), "my.tsv")
    assert [document.text for document in documents] == texts


def test_spellings_of_a_genre_are_one_genre(read):
    documents = read("text,summary,genre\nA.,B.,News\nC.,D.,news\nE.,F.,news.\nG.,H.,news\n")
    assert {document.genre for document in documents} == {"news"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no documents"),
        ("name,prose\na,b\n", "line 2: needs a field named `text`.*'name', 'prose'"),
        ("id,text\na,b\n", "line 2: needs a field named `summaries` or `labels`"),
        ("article,body,summary\na,b,c\n", "'article' and 'body' could each be the text"),
        (CLEAN + "a3,Hail, then snow.,Cold.\n", "line 4: 4 cells, but the header names 3"),
        (CLEAN + 'a3,"Hail.,Cold.\n', "line 4: a quoted cell does not end"),
        (CLEAN + "a1,Hail.,Cold.\n", "line 4: the id 'a1' is used twice .*line 2"),
        (CLEAN + 'a3,"Hail\nfell.",Cold.\na4,,Cold.\n', "line 6: has no text"),
        (CLEAN + "a3,Hail.,\n", "line 4: no summary and no labels"),
        (CLEAN + "a3,#NAME?,Cold.\n", "line 4: 'text' holds the formula error"),
        (CLEAN + "a3,Hail.,['Cold.\n", "line 4: 'summary' starts like a list"),
    ],
)
def test_bad_table_names_the_line_and_the_cause(read, text, message):
    with pytest.raises(InputError, match=f"my.csv: .*{message}"):
        read(text)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"labels": [1, 0, 0, 1]}, "0/1 mask"),
        ({"labels": [True, False, False, False]}, "0/1 mask"),
        ({"labels": [1, 4]}, "marks sentence 4.*count from 1, subtract 1"),
        ({"labels": [-1]}, "marks sentence -1"),
        ({"labels": [0.5]}, "should be sentence indexes"),
        ({"labels": [2, 0, 2, 1]}, "repeats a number"),
        ({"labels": {"a/b": [0]}}, "cannot name a label set"),
        ({"labels": {"a\tb": [0]}}, "cannot name a label set"),
        ({"labels": {"": [0]}}, "cannot name a label set"),
        ({"labels": {"10": [0]}, "labels_10": [1]}, "'10' is given twice"),
        ({"sentences": None, "text": "One came."}, "need `sentences`"),
        ({"sentences": [["One", "came"], ["Two"]]}, "lists of words"),
        ({"sentences": None, "text": SENTENCES}, "is a list; name it `sentences`"),
        ({"title": "Half \ud83d"}, "'title' has half a character"),
        ({"language": "Klingon"}, "language code"),
    ],
)
def test_bad_record_names_the_line_and_the_cause(read, changes, message):
    good = {"sentences": SENTENCES, "labels": [0]}
    with pytest.raises(InputError, match=f"my.jsonl: line 2: .*{message}"):
        read(json_lines([good, good | changes]), "my.jsonl")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"text": "A.", "summary": "B."}\n{"text": "A.\n', "line 2: not valid JSON"),
        ('[{"text": "A.", "summary": "B."},\n', "line 1: the array never closes"),
        ('{"text": "A.", "text": "C.", "summary": "B."}', "line 1: .*'text' appears twice"),
        ('"A."\n', "line 1: should be an object"),
        ('{"text": ' + "[" * 100_000, "line 1: not valid JSON"),
    ],
    ids=range(5),
)
def test_bad_json(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text, "my.jsonl")


def test_labels_that_never_mark_a_first_sentence_are_questioned(read, caplog):
    read(json_lines([{"sentences": SENTENCES, "labels": [0, 2]}] * 5), "my.jsonl")
    assert not caplog.text
    read(json_lines([{"sentences": SENTENCES, "labels": [1, 3]}] * 5), "my.jsonl")
    assert "if yours count from 1" in caplog.text


def test_short_rows_and_gaps_are_reported(read, caplog):
    read("text,summary,genre\nA.,B.,news\nC.,D.\n")
    assert "read from the left (1): line 3" in caplog.text
    assert "documents without a genre (1): line-3" in caplog.text


def test_workbook_with_notes_a_title_and_numbers(tmp_path):
    rows = [["My corpus"], [], [None, "ID", "Sentences", "labels_10"], [None, 7.0, "A.\nB.", 0]]
    (document,) = read_corpus(workbook(tmp_path / "my.xlsx", [["Notes"]], rows))
    assert (document.id, document.text, document.labels) == ("7", "A. B.", {"10": [0]})


def test_bad_workbooks(tmp_path):
    rows = [["text", "summary"], ["A.", "B."], [], [None, "C."]]
    with pytest.raises(InputError, match="row 4: has no text"):
        read_corpus(workbook(tmp_path / "my.xlsx", rows))
    with pytest.raises(InputError, match="each hold a table"):
        read_corpus(workbook(tmp_path / "my.xlsx", rows, rows))
    with pytest.raises(InputError, match=r"my\.xlsx: "):
        read_corpus(Source("table", write(tmp_path / "my.xlsx", CLEAN)))
