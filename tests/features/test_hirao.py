import numpy as np
import pytest

from sentpick.core.document import Document
from sentpick.features import hirao
from sentpick.text.parsing import Analysis, parse
from tests.analysed import document, token


def table_of(*paragraphs, language="en", **fields):
    text = Document.from_paragraphs("a", paragraphs, language=language, **fields)
    return hirao.extract(parse(text, Analysis()))


def bits(table, state=None, lead=False):
    """The names of the columns that each sentence sets."""
    state = state or hirao.fit([table])
    names = np.array(list(hirao.columns(state)))
    vectors = hirao.encode(table, state, np.full(len(table["bins"]), lead))
    return [set(names[row].tolist()) for row in vectors]


def block(names, prefix):
    return {name.partition("=")[2] for name in names if name.startswith(f"{prefix}=")}


def language(sentence):
    return "ja" if any("ぁ" <= character <= "ん" for character in sentence) else "en"


def found_in(sentence):
    return bits(table_of([sentence], language=language(sentence)))[0]


def test_four_genres_give_409_columns_in_order():
    state = hirao.fit([table_of(["But the tide rose."], genre=genre) for genre in "dbca"])
    names = list(hirao.columns(state))
    sizes = {"NE": 8, "Conj": 53, "Func": 173, "POS": 66, "Semdep": 11, "Genre": 4}
    assert len(names) == 409
    assert [n.partition("=")[0] for n in names[:315]] == np.repeat(
        [*sizes], [*sizes.values()]
    ).tolist()
    assert names[311:319] == [
        "Genre=a", "Genre=b", "Genre=c", "Genre=d", "Symbol", "Conversation", "Assertive", "Lead",
    ]  # fmt: skip
    assert names[319::10] == [
        f"0.0≤{name}<0.1"
        for name in ["Posd", "Posp", "Len", "Len-1", "Len+1", "Wf", "Wf-1", "Wf+1", "Den"]
    ]
    assert names[-1] == "0.9≤Den≤1.0"
    assert hirao.encode(table_of(["Go."]), state, np.ones(1, bool)).shape == (1, 409)


def test_a_lone_sentence_has_no_neighbours():
    binned = {name for name in found_in("The tide rose.") if "≤" in name}
    assert binned == {f"0.9≤{name}≤1.0" for name in ["Posd", "Posp", "Len", "Wf", "Den"]}


def test_an_inventory_counts_sentences_and_breaks_ties_by_code_point():
    def conjunction(word):
        return token(word)._replace(upos="CCONJ")

    rare = [f"c{number:02}" for number in range(60)]
    sentences = [[conjunction("z")], [conjunction("z")], [conjunction("y")] * 9]
    table = hirao.extract(document([[list(map(conjunction, reversed(rare))), *sentences]]))
    assert hirao.fit([table])["names"][8:61].tolist() == [f"Conj={w}" for w in ["z", *rare[:52]]]


@pytest.mark.parametrize("lead", [False, True])
def test_what_training_never_saw_sets_no_bit(lead):
    state = hirao.fit([table_of(["But the tide rose."], genre="news")])
    (names,) = bits(table_of(["However, the tide rose under it."], genre="blog"), state, lead)
    assert (block(names, "Conj"), block(names, "Genre")) == (set(), set())
    assert block(names, "Func") == {"the"}
    assert ("Lead" in names) == lead


@pytest.mark.parametrize(
    ("sentence", "prefix", "expected"),
    [
        ("It cost $5 on Monday at 10:30, up 4%.", "NE", {"MONEY", "DATE", "TIME", "PERCENT"}),
        ("Ada may keep Marching with Augustus.", "NE", set()),
        ("On the other hand, it sank because it leaked.", "Conj", {"on the other hand", "because"}),
        ("And then, as a result, we left.", "Conj", {"and", "then", "as a result"}),
        ("We saw that the boat that sank was old.", "Conj", {"that"}),
        ("She was in the boat and is not.", "Func", {"she", "was", "in", "the", "is", "not"}),
        ("The boats sank.", "POS", {"DT", "NNS", "VBD", "."}),
        ("The entities saw dogs and a zxqv.", "Semdep", {"1", "9"}),
        ("山田さんは京都でトヨタを見た。", "NE", {"PERSON", "LOCATION", "ORGANIZATION"}),
        ("１月の５時に百円が３％になった。", "NE", {"DATE", "TIME", "MONEY", "PERCENT"}),
        ("月と円を見た。", "NE", set()),
        ("しかし、船は沈んでいた。", "Conj", {"しかし"}),
        ("船は港に着きました。", "Func", {"は", "に", "ます", "た"}),
        ("船が着く。", "POS", {"名詞-普通名詞-一般", "助詞-格助詞", "動詞-一般", "補助記号-句点"}),
        ("実体とDVDがある。", "Semdep", {"1", "10"}),
    ],
)
def test_blocks(sentence, prefix, expected):
    assert block(found_in(sentence), prefix) == expected


@pytest.mark.parametrize(
    ("flag", "with_it", "without_it"),
    [
        ("Symbol", "Boats ★ sink.", "Boats * sink."),
        ("Symbol", "- Boats sink.", "-5 is cold."),
        ("Symbol", "12) Boats sink.", "1.5 boats sink."),
        ("Symbol", "◆船が着く。", "船が着く。"),
        ("Conversation", 'He said "we sail today" twice.', 'He said "we sail" to them all.'),
        ("Conversation", "“Did it sink?”", "It sank."),
        ("Conversation", "Oh, it sank.", "Then, it sank."),
        ("Conversation", "船が着くよ。", "船が着く。"),
        ("Conversation", "彼は「船が着く」と言った。", "彼は「船」と言った。"),
        ("Assertive", "We had to leave.", "We had tea."),
        ("Assertive", "Of course we must.", "Must we?"),
        ("Assertive", "It clearly sank.", "The mustard sank."),
        ("Assertive", "（船で行くべきだ。）", "本を読んだ。"),
        ("Assertive", "これは船である。", "船であるが古い。"),
        ("Assertive", "船に違いない。", "船ではない。"),
        ("Assertive", "これは船です。", "船が着きます。"),
    ],
)
def test_flags(flag, with_it, without_it):
    assert flag in found_in(with_it)
    assert flag not in found_in(without_it)


def test_a_quotation_stays_open_until_its_paragraph_ends():
    table = table_of(['He said: "Look.', "The tide is rising."], ["The tide is rising."])
    assert ["Conversation" in names for names in bits(table)] == [False, True, False]


def test_cues_are_found_beyond_sudachis_limit():
    sentence = "港に船が着き、" * 2500 + "山田さんが来たのだ。"
    assert len(sentence.encode()) > 49_149
    assert {"NE=PERSON", "Assertive"} <= found_in(sentence)
