"""The readers of the open corpora of news, papers, meetings, questions and reviews."""

import json
import zipfile

import pytest

from sentpick.core.errors import InputError
from sentpick.corpora import Source, read_corpus, systems_of
from tests.corpora.test_table import json_lines
from tests.invented import write


def texts(document):
    return [sentence.text for sentence in document.sentences]


def test_news_gathers_references_mends_text_and_keeps_gpt3_apart(tmp_path):
    garbled = "It cost £5…\nIt sank.".encode().decode("cp1252")
    writers = [
        ("a", garbled, " Sunk. "),
        ("b", "A café’s £5 tea.", "Dear."),
        ("a", garbled, "Lost."),
    ]
    expert = {"id": 7, "src": "Rain.", "element-aware_summary": "Wet.", "gpt3_summary": "Damp."}
    for name, value in {
        "writer_summaries.json": [
            dict(zip(("article_id", "article", "summary"), row, strict=True)) for row in writers
        ],
        "pairwise_evaluation_results.json": [
            {"article_id": "a", "text-davinci-002_summary": "Oh."}
        ],
        "data/cnndm_element_aware.json": {"cnndm": [expert | {"original_summary": "Bullet."}]},
    }.items():
        write(tmp_path / name, json.dumps(value))
    source = Source("news", tmp_path)
    assert [(d.id, d.text, d.summaries) for d in read_corpus(source)] == [
        ("a", "It cost £5…\n\nIt sank.", ["Sunk.", "Lost."]),
        ("b", "A café’s £5 tea.", ["Dear."]),
        ("element-aware-007", "Rain.", ["Wet."]),
    ]
    assert systems_of(source) == {"gpt3": {"a": "Oh.", "element-aware-007": "Damp."}}
    assert systems_of(Source("aclsum")) == {}


def test_plos_keeps_the_running_text_of_freely_licensed_articles(tmp_path, caplog):
    abstract = " ".join(["Moss grows."] * 30)
    template = """<article><front><article-meta>
        <title-group><article-title>On <italic>moss</italic></article-title></title-group>
        <permissions><license><license-p>Under the {}.</license-p></license></permissions>
        <abstract><sec><title>Aims</title><p>{}</p></sec></abstract>
        <abstract abstract-type="summary"><p>For lay readers.</p></abstract>
        </article-meta></front><body>
        <sec><title>Results</title><p>We saw 10<sup>5</sup> spores<fig><p>A caption.</p></fig>.</p>
        <sec><title>Shade</title><list><list-item><p>It helps.</p></list-item></list></sec></sec>
        <sec><title>Supporting Information</title><p>A table.</p></sec></body></article>"""
    for name, licence, text in [
        ("free", "Creative Commons Attribution License", abstract),
        ("limited", "Creative Commons Attribution-NonCommercial License", abstract),
        ("short", "Creative Commons Attribution License", "Moss grows."),
    ]:
        write(tmp_path / f"journal.{name}.xml", template.format(licence, text))
    (paper,) = read_corpus(Source("plos", tmp_path))
    assert (paper.id, paper.title, paper.summaries) == ("free", "On moss", [abstract])
    assert [(paper.text[b.start : b.end], b.role, b.section, b.level) for b in paper.blocks] == [
        ("Results", "heading", "Results", 1),
        ("We saw 10⁵ spores.", "body", "Results", 0),
        ("Shade", "heading", "Shade", 2),
        ("It helps.", "body", "Shade", 0),
    ]
    assert "journal.limited, journal.short" in caplog.text


def test_qmsum_keeps_speakers_out_of_the_text_and_marks_whole_turns(tmp_path):
    turns = [
        ("Chair", "{vocalsound} , Hello ."),
        ("Clerk", "{gap} ."),
        ("Designer", "It 's {disfmarker} an L_C_D_ . We need twenty - two ."),
        ("Chair", "Good ."),
    ]
    meeting = {
        "meeting_transcripts": [{"speaker": speaker, "content": text} for speaker, text in turns],
        "general_query_list": [{"query": "Sum it up.", "answer": "They met."}],
        "specific_query_list": [
            {"query": "Which screen?", "answer": "An LCD.", "relevant_text_span": [["1", "2"]]}
        ],
    }
    for domain in ("Product", "ALL"):
        write(tmp_path / domain / "jsonl" / "val.jsonl", json_lines([meeting]))
    (whole,) = read_corpus(Source("qmsum", tmp_path))
    assert texts(whole) == ["Hello.", "It's an LCD.", "We need twenty-two.", "Good."]
    assert [s.speaker for s in whole.sentences] == ["Chair", "Designer", "Designer", "Chair"]
    assert (whole.summaries, whole.query, whole.split) == (["They met."], "", "validation")
    (asked,) = read_corpus(Source("qmsum_queries", tmp_path))
    assert (asked.query, asked.summaries) == ("Which screen?", ["An LCD."])
    assert (asked.text, asked.labels) == (whole.text, {"human": [1, 2]})


def test_squalitys_queries_leave_out_the_plot(tmp_path):
    questions = [
        {"question_text": question, "responses": [{"response_text": answer}]}
        for question, answer in [("The plot?", "It rains."), ("Where?", "Mars.")]
    ]
    story = {"metadata": {"passage_id": "1"}, "document": "It fell.", "questions": questions}
    write(tmp_path / "test.jsonl", json_lines([story]))
    (asked,) = read_corpus(Source("squality_queries", tmp_path))
    assert (asked.id, asked.query, asked.summaries) == ("1-q2", "Where?", ["Mars."])
    assert (asked.split, read_corpus(Source("squality", tmp_path))[0].split) == ("test", "")


def test_xquad_marks_the_answers_sentence_and_splits_by_article(tmp_path):
    def article(number):
        contexts = ["\ufeff雨が降る。\n川が増す。", "橋が閉じる。町が待つ。"]
        answers = [("雨", "川"), ("橋", "町")]
        paragraphs = [
            {
                "context": text,
                "qas": [
                    {
                        "id": f"{number}{a}",
                        "question": a,
                        "answers": [{"answer_start": text.index(a)}],
                    }
                    for a in own
                ],
            }
            for text, own in zip(contexts, answers, strict=True)
        ]
        return {"title": "Rain", "paragraphs": paragraphs}

    path = write(tmp_path / "xquad.ja.json", json.dumps({"data": [article(0), article(1)]}))
    documents = read_corpus(Source("xquad", path))
    assert [texts(d)[d.labels["answer"][0]][0] for d in documents] == list("雨川橋町" * 2)
    assert [d.split for d in documents] == ["train"] * 4 + ["test"] * 4
    assert (documents[0].query, documents[0].language) == ("雨", "ja")
    write(tmp_path / "xquad.de.json", "{}")
    with pytest.raises(InputError, match="2 languages"):
        read_corpus(Source("xquad", tmp_path))


def test_norsumm_takes_the_headline_out_of_the_text(tmp_path):
    article = {
        "id": "a.txt",
        "article": "Regn i byen | Våte gater | Det regnet.",
        "summaries_nb": [{"summary1": "Regn. \n\n Vått."}, {"summary2": "Mye regn."}],
        "summaries_nn": [{"summary1": "Mykje regn."}],
    }
    write(tmp_path / "NorSumm_dev.json", json.dumps([article]))
    (document,) = read_corpus(Source("norsumm", tmp_path))
    assert (document.title, document.text) == ("Regn i byen", "Våte gater\n\nDet regnet.")
    assert (document.summaries, document.split) == (["Regn. Vått.", "Mye regn."], "validation")


def test_vcsum_marks_sentences_that_are_half_highlighted(tmp_path):
    segment = {
        "id": "1_0",
        "context": [["下雨了。", " "], ["河满了。", "桥关了。"]],
        "highlights": [[[1, 0, 0, 0], [1]], [[1, 1, 0, 0], [0, 0, 0, 0]]],
        "speaker": [1, 2],
        "discussion": "雨大。",
        "agenda": "雨",
    }
    write(tmp_path / "short_test.txt", json_lines([segment]))
    (document,) = read_corpus(Source("vcsum", tmp_path))
    assert texts(document) == ["下雨了。", "河满了。", "桥关了。"]
    assert (document.labels, document.title) == ({"human": [1]}, "")
    assert [s.speaker for s in document.sentences] == ["Speaker 1", "Speaker 2", "Speaker 2"]


def test_opinosis_has_a_part_for_each_line(tmp_path):
    with zipfile.ZipFile(tmp_path / "OpinosisDataset.zip", "w") as archive:
        archive.writestr(
            "topics/tea.txt.data", ", a fine café .\r\n Too hot .\r\n".encode("cp1252")
        )
        archive.writestr("summaries-gold/tea/tea.1.gold", "Fine.\r\nHot.")
        archive.writestr("examples/summaries-gold/tea/tea.1.gold", "Fine.\r\nHot.")
    (topic,) = read_corpus(Source("opinosis", tmp_path))
    assert [part.text for part in topic.parts] == ["a fine café.", "Too hot."]
    assert (topic.text, topic.summaries) == ("a fine café.\n\nToo hot.", ["Fine. Hot."])
