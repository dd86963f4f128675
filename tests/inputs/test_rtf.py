import pytest

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes
from tests.inputs.blocks import roles


def read(body):
    return read_bytes(rb"{\rtf1\ansi" + body + b"}\r\n", "a.rtf")


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (rb" It held 10{\super 5} and 10\super 3\nosupersub  cells.", "It held 10⁵ and 10³ cells."),
        (rb" It is {\v not\par ever }{\deleted cold}\v very \v0 hot.", "It is\n\nhot."),
        (rb"\ansicpg1251 \'c4\'e0 " + "нет.".encode("cp1251"), "Да нет."),
        (" Un café.".encode(), "Un café."),
        (rb"\ansicpg932 \'93\'fa\'96\'7b", "日本"),
        (rb" A \{kiln\} \u-10179?\u-8704? \\super.", "A {kiln} 😀 \\super."),
        (
            rb' See {\field{\*\fldinst{HYPERLINK "a.html"}}{\fldrslt{\ul the kiln}}} now.',
            "See the kiln now.",
        ),
        (rb" One{\header Draft}{\pict\bin2 {{} page.", "One page."),
    ],
    ids=[
        "raised",
        "hidden",
        "code page",
        "UTF-8",
        "two bytes",
        "escapes",
        "link",
        "header and picture",
    ],
)
def test_text(body, text):
    assert read(body).text == text


def test_styles_lists_and_tables():
    document = read(
        rb"""{\stylesheet{\s0 Normal;}{\s1\b\fs32 \sbasedon0 heading 1;}{\s15\fs56 Title;}}
\pard\s15 Kilns\par\pard\s1 Firing\par\pard\outlinelevel1 Tools\par
\pard{\listtext\'b7\tab}gloves\par
\trowd\cellx900\cellx1800\pard\intbl Cone\cell 6\cell\row\pard It is hot.\par"""
    )
    assert roles(document) == [
        ("title", "Kilns"),
        ("heading", "Firing"),
        ("heading", "Tools"),
        ("body", "• gloves"),
        ("body", "• Cone | 6"),
        ("body", "It is hot."),
    ]
    assert [block.level for block in document.blocks[1:3]] == [1, 2]


@pytest.mark.parametrize("data", [rb"{\rtf1 It is cut", rb"{\rtf1 \u99999999 }", b"Plain text."])
def test_damaged_files_are_refused(data):
    with pytest.raises(InputError, match=r"a\.rtf: damaged, or not an RTF file"):
        read_bytes(data, "a.rtf")


def test_footnotes_and_text_boxes_follow_their_paragraph():
    document = read(
        rb" It was hot{\super\chftn{\*\footnote\chftn\pard\plain By {\b one} gauge.}} all day."
        rb"{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt Mind the door.\par}}{\shprslt Again.}}"
        rb"{\v{\footnote Hidden.}}\par It cooled."
    )
    assert roles(document) == [
        ("body", "It was hot all day."),
        ("footnote", "By one gauge."),
        ("body", "Mind the door."),
        ("body", "It cooled."),
    ]


def test_lifted_digits_and_symbols_keep_their_meaning():
    body = rb" It held 10{\up8 3} cells in 5 \u-3987?g, or {\up2 4}2."
    assert read(body).text == "It held 10³ cells in 5 μg, or 42."


def test_an_equation_stays_in_its_sentence():
    math = rb"{\mmath{\*\moMath{\mr q}{\mr =}{\msSup{\me{\mr v}}{\msup{\mr 2}}}}{\mmathPict x}}"
    assert read(b" So " + math + b" holds.").text == "So q = v² holds."
