from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sentpick.core.document import PROSE_ROLES, Document
from sentpick.inputs.prose import Paragraph, build_document
from sentpick.inputs.structure import find_structure
from sentpick.text.splitting import split, split_document

FILLER = [
    f"On the {day} day the crew raised another part of the weir, and the engineer measured the "
    "flow twice before she let the sluice be opened again."
    for day in ("first", "second", "third", "fourth", "fifth", "sixth")
]
CITATIONS = [
    "Arden, P. and Moss, T. (2019). Late frost in upland orchards. Orchard Notes, 4(2), 11-19.",
    "Belk, R. (2021). Wind machines protect blossom from frost. Orchard Notes, 6(1), 3-9.",
    "Corrin, S. (2018). Warm winters bring trees into flower earlier. Fruit Review, 2, 40-44.",
]
PAPER = [
    ("title", "Late Frost in Upland Orchards"),
    ("front", "Petra Arden and Tom Moss"),
    ("front", "Department of Botany, University of Varn. arden@example.org"),
    ("heading", "Abstract"),
    ("abstract", "Late frost now destroys more blossom than any pest does. We show why."),
    ("front", "Keywords: frost, apples."),
    ("heading", "1. Introduction"),
    ("body", FILLER[0] + "[1]"),
    ("caption", "Figure 1: Losses in each year. Bars show the range."),
    ("body", "Figure 1 shows that losses have doubled."),
    ("footnote", "[1] The weir was built in stone."),
    ("front", "Orchard Notes, page 1"),
    ("heading", "1.1 The valley"),
    ("body", FILLER[1]),
    ("front", "Orchard Notes, page 2"),
    ("body", FILLER[2]),
    ("front", "Orchard Notes, page 3"),
    ("heading", "References"),
    *[("reference", citation) for citation in CITATIONS],
    ("heading", "Appendix A"),
    ("body", FILLER[3]),
]


def sentences_of(text):
    return split_document(find_structure(Document("a", text)), "en")


def roles_of(document):
    return [(block.role, document.text[block.start : block.end]) for block in document.blocks]


def found(*paragraphs):
    return roles_of(find_structure(Document("a", "\n\n".join(paragraphs))))


def prose_of(text):
    return [sentence.text for sentence in sentences_of(text) if sentence.role in PROSE_ROLES]


@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n", None], ids=["plain", "crlf", "paragraphs"])
def test_the_parts_of_a_paper(gap):
    texts = [text for _, text in PAPER]
    document = find_structure(Document("a", gap.join(texts)) if gap else build_document("a", texts))
    assert roles_of(document) == PAPER
    assert document.title == "Late Frost in Upland Orchards"
    places = {s.text: (s.section, s.level) for s in split_document(document, "en")}
    assert places["We show why."] == ("Abstract", 0)
    assert places["1.1 The valley"] == ("1.1 The valley", 2)
    assert places[FILLER[1]] == ("1.1 The valley", 0)
    assert find_structure(document) == document


def test_headings_need_no_blank_lines_around_them():
    numbered = [f"[{number}] {text}" for number, text in enumerate(CITATIONS, 1)]
    text = "\n".join(["ABSTRACT", "Frost kills blossom.", "INTRODUCTION", *FILLER, "References:"])
    sentences = sentences_of("\n".join([text, *numbered]))
    assert [s.text for s in sentences if s.role == "abstract"] == ["Frost kills blossom."]
    assert [s.text for s in sentences if s.role == "body"] == FILLER


@pytest.mark.parametrize("label", ["Abstract—", "Abstract. ", "ABSTRACT ", "Summary: ", "要旨："])
def test_an_abstract_with_a_label_in_its_line_ends_with_its_paragraph(label):
    sentences = sentences_of("\n\n".join([label + "Frost kills blossom.", *FILLER]))
    assert [s.text for s in sentences if s.role == "abstract"] == ["Frost kills blossom."]
    assert [(s.text, s.section) for s in sentences if s.role == "body"] == [(f, "") for f in FILLER]


def test_an_executive_summary_takes_in_its_subsections():
    paragraphs = [
        *[Paragraph("Executive summary", "heading", 1), FILLER[0]],
        *[Paragraph("Costs", "heading", 2), FILLER[1]],
        *[Paragraph("The site", "heading", 1), *FILLER[2:]],
    ]
    roles = [block.role for block in find_structure(build_document("a", paragraphs)).blocks]
    assert roles == ["heading", "abstract", "heading", "abstract", "heading", *["body"] * 4]


def test_a_structured_abstract_ends_after_its_conclusions():
    parts = ["Abstract", "Background", FILLER[0], "Conclusions", FILLER[1], "Methods", *FILLER[2:]]
    assert [text for role, text in found(*parts) if role == "abstract"] == FILLER[:2]


def test_citations_need_no_heading():
    assert [role for role, _ in found(FILLER[0], *CITATIONS)] == ["body", *["reference"] * 3]


def test_a_japanese_paper():
    text = (
        "果樹園の遅霜\n\n山田太郎（北山大学）\n\n概要\n\n遅霜の被害を調べた。\n\n1. はじめに\n\n"
        "春の霜は花を枯らす。被害は年々増えている。\n\n図1　年ごとの被害\n\n図1に被害を示す。\n\n"
        "参考文献\n\n[1] 佐藤花子：霜の研究，果樹学会誌，Vol. 3, pp. 1-9 (2019)．"
    )
    assert prose_of(text) == [
        "遅霜の被害を調べた。",
        "春の霜は花を枯らす。",
        "被害は年々増えている。",
        "図1に被害を示す。",
    ]


@pytest.mark.parametrize(
    "contents",
    [
        "Scope ........ 1\nThe weir ........ 2\nCosts . . . . . . 5",
        "Contents\n\n1. Scope\n\n2. The weir\n\n3. What will it cost?",
    ],
)
def test_a_list_of_contents_is_set_aside(contents):
    roles = found("Weir Report", contents, "1. Scope", *FILLER)
    assert [text for role, text in roles if role != "front"] == ["Weir Report", "1. Scope", *FILLER]


@pytest.mark.parametrize(
    "notice",
    [
        "Indicate by check mark whether the registrant is a shell company.",
        "Is the applicant over eighteen? Yes ☐ No ☒",
        "© 2024 Varn Press. All rights reserved.",
        "Permission to make digital or hard copies of this work is granted without fee.",
        "This message is confidential. If you are not the intended recipient, delete it.",
        "Do not place undue reliance on forward-looking statements.",
        "Photo: Tom Moss.",
        "Advertisement",
    ],
)
def test_boilerplate_is_set_aside(notice):
    assert prose_of("\n\n".join([FILLER[0], notice, FILLER[1]])) == FILLER[:2]


def test_a_line_on_every_page_is_set_aside():
    text = "\n\n".join(f"{text}\n\nDraft. Do not circulate." for text in FILLER)
    assert prose_of(text) == FILLER


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["References", "A reference is another name for a variable, and it cannot be left unset."],
        ["Sources", "The river rises on the moor, where a survey in 1921 found eleven springs."],
        ["Notes", "1. Ann will order the stone by Friday.", "2. Tom will ask about the permit."],
        ["Table 2 lists the costs.", "Figures for May were worse.", "Tables were set for 20."],
        ["Copyright lasts for seventy years.", "Keywords are reserved by the language."],
        ["Note: the gate sticks.", "Warning: the water is deep.", "Note: the path is steep."],
        ["Oak: a slow tree with hard wood.", "Ash: a quick one.", "Elm: a rare one now."],
        ["In 2019, Arden left.", "In 2020, Belk left.", "In 2021, Corrin left as well."],
        ["As the inspector wrote:", "The weir is sound.", "Thanks", "She never came back to it."],
        ["Fig. 6 A shows how the flow depends on the gate.", "See [1].", "[1] proposed a model."],
        ["☐ Order the stone.", "☐ Ask about the permit."],
        ["The gates open at 9:00.", "They shut at 17:30.", "On Sundays they shut at 18:00."],
    ],
)
def test_prose_that_resembles_something_else_stays(paragraphs):
    prose = " ".join(prose_of("\n\n".join([*FILLER[:2], *paragraphs])))
    assert all(text in prose for text in paragraphs if text.endswith("."))


@pytest.mark.parametrize(
    "text",
    [
        "Hello world",
        "\n\n".join(CITATIONS),
        "the gate is shut\n\nthe water is low\n\nno one comes\n\nthe heron waits",
        "\n\n".join(["The river runs on.", "We sing of the weir."] * 3),
        "ฝายแห่งนี้สร้างขึ้นเมื่อร้อยปีก่อนเพื่อเก็บน้ำไว้ใช้ในฤดูแล้ง\n\nชาวบ้านช่วยกันซ่อมฝายทุกปีหลังจากฤดูฝนสิ้นสุดลงแล้ว",
    ],
)
def test_a_text_that_is_all_of_one_kind_is_prose(text):
    assert {sentence.role for sentence in sentences_of(text)} == {"body"}


def test_a_lead_full_of_names_is_not_an_address():
    lead = "On Monday, Varn University President Ann Lee opened Elmbrook Weir with Mayor Tom Moss."
    lead += " Crowds came from Upper Varn."
    assert found("Weir opens", "By Petra Arden", lead)[1:] == [
        ("front", "By Petra Arden"),
        ("body", lead),
    ]


def test_a_title_needs_no_blank_line_above_its_authors():
    roles = found("Late Frost\nPetra Arden, Tom Moss\nUniversity of Varn", FILLER[0])
    assert (roles[0], roles[-1]) == (("title", "Late Frost"), ("body", FILLER[0]))
    assert {role for role, _ in roles[1:-1]} == {"front"}
    wrapped = "A new weir was opened by Mayor Tom\nMoss and some people from the University."
    assert found(wrapped, FILLER[0])[0] == ("body", wrapped)


def test_a_meeting_in_which_each_speaks_once():
    sentences = sentences_of("Ann: Shall we start?\nTom: I have the plans.\nEve: They look fine.")
    assert [s.speaker for s in sentences if s.role == "body"] == ["Ann", "Tom", "Eve"]


def test_questions_head_their_answers():
    pairs = [("Why now?", FILLER[0]), ("Who pays?", FILLER[1]), ("Is it safe?", FILLER[2])]
    sentences = sentences_of("\n\n".join(text for pair in pairs for text in pair))
    assert [(s.section, s.text) for s in sentences if s.role == "body"] == pairs


def test_a_contracts_clauses_have_headings():
    roles = found("1. Term of the Lease.", FILLER[0], "Article 2. Rent.", FILLER[1])
    assert [role for role, _ in roles] == ["heading", "body", "heading", "body"]


@pytest.mark.parametrize(
    ("layout", "times"),
    [
        ("{name}: {words}\n", [None] * 3),
        ("{name} (Council): {words}\n\n", [None] * 3),
        ("{name}: {words}\r", [None] * 3),
        ("{name}：{words}\n", [None] * 3),
        ("[00:0{minute}:05] {name}: {words}\n", [5, 65, 125]),
        ("{name} ({minute}:05): {words}\n", [5, 65, 125]),
        ("{name}  {minute}:05\n{words}\n\n", [5, 65, 125]),
        ("[{name}] 00:0{minute}:05\r\n{words}\r\n\r\n", [5, 65, 125]),
    ],
)
def test_a_transcripts_labels_become_speakers_and_times(layout, times):
    turns = [("Ann Lee", "I think that the—"), ("Dr. Moss", "Which one?"), ("Ann Lee", "the weir")]
    text = "".join(
        layout.format(name=name, words=words, minute=minute)
        for minute, (name, words) in enumerate(turns)
    )
    spoken = [s for s in sentences_of(text) if s.role == "body"]
    assert [(s.speaker, s.text) for s in spoken] == turns
    assert [s.time for s in spoken] == times


def test_a_transcript_in_a_formats_paragraphs():
    document = build_document("a", ["ANN: It leaks.", "TOM: Where?", "Show me.", "ANN: Here."])
    spoken = [s for s in split_document(find_structure(document), "en") if s.role == "body"]
    assert [s.speaker for s in spoken] == ["ANN", "TOM", "TOM", "ANN"]


def test_a_pasted_email():
    text = (
        "From: ann@example.org\nTo: tom@example.org\nSubject: Weir\n\nThe stone has come.\n\n"
        "Regards,\nAnn Lee\n\nOn 6 May 2024, Tom wrote:\n> Has the stone come?\n"
    )
    assert prose_of(text) == ["The stone has come."]
    assert sentences_of(text)[-1].role == "quoted"


def test_a_librarys_notes_around_a_book_are_set_aside():
    text = (
        "This eBook is for anyone.\n\n*** START OF THE PROJECT GUTENBERG EBOOK WEIRS ***\n\n{}\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK WEIRS ***\n\nPlease give to Project Gutenberg."
    )
    assert prose_of(text.format(FILLER[0])) == FILLER[:1]


def test_given_sentences_are_left_alone():
    document = Document.from_paragraphs("a", [[text] for _, text in PAPER])
    assert find_structure(document) is document


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_an_article_is_split_as_it_is_without_structure(gap):
    text = gap.join(FILLER)
    assert sentences_of(text) == split(text, "en")


PIECES = [
    *(text for _, text in PAPER),
    *["Ann:", "Tom: ", "[0:01]", "Ann 0:02", "Abstract—", "Contents", "# A", "• b", "> c", "-- "],
    *["From: a@b.c", "Subject: x", "On 1 May 2020, A wrote:", "底本：", "○山田　", "?", "1.", "“"],
    *[
        "\n",
        "\n",
        "\n\n",
        "\n\n",
        "\r\n",
        "\r",
        " ",
        "\t",
        "\f",
        "\u2029",
        "\u200b",
        "\x1c",
        "\x85",
    ],
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.booleans())
def test_every_character_lies_in_one_sentence(pieces, is_plain):
    text = "".join(pieces)
    document = Document("a", text) if is_plain else build_document("a", text.split("\n\n"))
    text = document.text
    sentences = split_document(find_structure(document), "en")
    assert all(s.text == text[s.start : s.end] == s.text.strip() != "" for s in sentences)
    assert all(a.end <= b.start for a, b in pairwise(sentences))
    assert "".join("".join(s.text for s in sentences).split()) == "".join(text.split())
    assert not sentences or any(s.role in PROSE_ROLES for s in sentences)
