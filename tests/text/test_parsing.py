from concurrent.futures import ThreadPoolExecutor

import pytest

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.text.analysers import japanese, snowball
from sentpick.text.parsing import Analysis, corpus_language, parse
from sentpick.text.words import find_words
from tests.languages import NOTICES


def texts(passages):
    return [passage.text for passage in passages]


def test_title_sentences_and_references_each_get_their_own_analysis():
    document = Document(
        "a",
        "Boats  sank\tthere. Gulls left.",
        title=" Tides ",
        summaries=["Ebb came. It went.", "Calm."],
    )
    parsed = parse(document, Analysis())
    assert (parsed.language, parsed.title.terms()) == ("en", ["tide"])
    assert texts(parsed.passages) == ["Boats sank there.", "Gulls left."]
    assert [passage.terms() for passage in parsed.passages] == [["boat", "sink"], ["gull", "leave"]]
    assert list(map(texts, parsed.references)) == [["Ebb came.", "It went."], ["Calm."]]
    assert not parse(document, Analysis(), tagged=False).passages[0].tokens


def test_the_smallest_extract_stands_in_for_a_summary():
    labels = {"none": [], "50": [0, 1, 2], "30": [2, 0]}
    document = Document.from_paragraphs("a", [["Ebb.", "Flow.", "Calm."]], labels=labels)
    assert list(map(texts, parse(document, Analysis()).references)) == [["Ebb.", "Calm."]]


def test_a_wrapped_japanese_word_is_joined():
    document = Document.from_paragraphs("a", [["京\n都に New\nYork から着く。"]], language="ja")
    assert texts(parse(document, Analysis()).passages) == ["京都に New York から着く。"]


def test_a_corpus_has_one_language():
    english, other = Document("a", "The tide rose."), Document("b", "船が港に着いた。")
    assert corpus_language([other], "mine") == "ja"
    with pytest.raises(InputError, match="mine: document 'b' is in the language 'ja'"):
        corpus_language([english, other, english], "mine")


def notices(**counts):
    texts = [NOTICES[language] * 2 for language, count in counts.items() for _ in range(count)]
    return [Document(str(number), text) for number, text in enumerate(texts)]


def test_a_few_wavering_documents_do_not_split_a_corpus(caplog):
    assert corpus_language([*notices(de=3), Document("short", "Ja, gut.")], "mine") == "de"
    assert not caplog.text
    assert corpus_language(notices(ru=18, uk=2), "mine") == "ru"
    assert "2 of its documents may not be, such as '18' ('uk')" in caplog.text


@pytest.mark.parametrize(
    "documents", [notices(de=6, fr=4), [*notices(de=30), Document("a", "Oui.", language="fr")]]
)
def test_a_corpus_in_two_languages_is_refused(documents):
    with pytest.raises(InputError, match="is in the language 'fr' but most are in 'de'"):
        corpus_language(documents, "mine")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("政府决定明年建设公园。", "政府 决定 明年 建设 公园"),
        ("政府決定明年建設公\n園。", "政府 決定 明年 建設 公園"),
        ("แม่ไปตลาด", "แม่ ไป ตลาด"),
        ("बच्चे स्कूल जाते हैं।", "बच्चे स्कूल जाते हैं।"),
        ("குழந்தைகள் பள்ளிக்கு செல்கிறார்கள்", "குழந்தைகள் பள்ளிக்கு செல்கிறார்கள்"),
    ],
)
def test_budgets_and_tokens_count_real_words(text, words):
    parsed = parse(Document.from_paragraphs("a", [[text]]), Analysis())
    (passage,) = parsed.passages
    assert parsed.words(passage) == words.split()
    assert [token.form for token in passage.tokens] == words.strip("।").split()
    assert parsed.lengths == [len(words.split())]


def test_lengths_count_words_between_any_spaces():
    document = Document.from_paragraphs("a", [["One\xa0two  three\nfour.", "", "Five."]])
    assert parse(document, Analysis(), tagged=False).lengths == [4, 0, 1]


def test_a_model_of_version_1_still_gets_chinese_characters():
    (passage,) = parse(Document("a", "政府决定。", language="zh"), Analysis(version=1)).passages
    assert [token.lemma for token in passage.tokens] == [*"政府决定"]


def test_japanese_tokens():
    (tokens,) = japanese.analyse(["彼は京都で三冊読んだ。"], "ja", None)
    assert [(t.lemma, t.upos) for t in tokens if t.is_word and not t.is_stop] == [
        ("京都", "PROPN"), ("三", "NUM"), ("冊", "X"), ("読む", "VERB"),
    ]  # fmt: skip
    assert (tokens[2].tag, tokens[2].entity) == ("名詞-固有名詞-地名-一般", "LOCATION")


@pytest.mark.parametrize(
    "text",
    ["", "港に船が着き、" * 2500, "港" * 17000, "\ufdfa" * 2500],
    ids=["empty", "clauses", "unbroken", "growing under normalisation"],
)
def test_japanese_tokens_cover_a_sentence_of_any_length(text):
    assert "".join(token.form for token in japanese.analyse([text], "ja", None)[0]) == text


def test_japanese_analysis_takes_lone_surrogates_and_threads():
    sentences = ["船が\ud800着く。", "港に着いた。"] * 20
    expected = japanese.analyse(sentences, "ja", None)
    assert expected[0][-2].lemma == "着く"
    with ThreadPoolExecutor(3) as pool:
        found = pool.map(japanese.analyse, [sentences] * 3, ["ja"] * 3, [None] * 3)
    assert list(found) == [expected] * 3


@pytest.mark.parametrize(
    ("language", "text", "terms"),
    [
        ("de", "Die Boote und Häuser", ["boot", "haus"]),
        ("nb", "og båtene", ["båt"]),
        ("xx", "The Boats", ["the", "boats"]),
    ],
)
def test_other_languages_get_stems_and_stop_words_where_there_are_any(language, text, terms):
    (tokens,) = snowball.analyse([text], language, None)
    assert [token.lemma for token in tokens if not token.is_stop] == terms


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("snake_case, 3.5!", ["snake", "case", "3", "5"]),
        ("snake_case, cafe\u0301s!", ["snake", "case", "cafe\u0301s"]),
        ("“It’s £5”—now", ["It", "s", "5", "now"]),
        ("हिंदी भाषा।", ["हिंदी", "भाषा"]),
        ("港口abc", ["港", "口", "abc"]),
    ],
)
def test_words_in_any_script(text, words):
    assert find_words(text) == words
