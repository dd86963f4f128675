"""What is not the text: margins and overlays, and the roles that type and position show."""

import pytest

from tests.inputs.blocks import roles
from tests.inputs.pdf.pages import PROSE, SENTENCES, lines, paragraphs, read, text, wrapped

BOLD = "Helvetica-Bold"


@pytest.mark.parametrize(
    "margin",
    [
        lambda page: text(f"Harbour Report, page {page}", y=750) + text(f"- {page} -", 300, 40),
        lambda page: (
            text(["Walls", "Stone", "Costs"][page - 1], y=740) + text(f"{page + 16}", 500, 740)
        ),
        lambda page: "".join(lines(["Annual review", "All rights reserved."], top=60, size=8)),
        lambda page: text("DRAFT COPY", 80, 600, size=50, angle=45),
        lambda page: text("DRAFT", 80, 675, size=40),
        lambda page: text("COPY", 120, 682, size=15),
        lambda page: text(f"This is page {page} of the 2024 review.", y=40),
        lambda page: text("Downloaded from the library", 30, 500, angle=90),
        lambda page: text("This lies beyond the edge.", 700, 690),
    ],
    ids=["header", "chapter", "footer", "slant", "large", "small", "sentence", "turned", "outside"],
)
def test_what_belongs_to_the_page_is_left_out(margin):
    texts = wrapped()
    pages = [[margin(page), *lines(texts[4 * page - 4 : 4 * page])] for page in (1, 2, 3)]
    assert paragraphs(*pages) == [PROSE]


@pytest.mark.parametrize("x", [45, 320])
@pytest.mark.parametrize("step", [1, 5])
def test_line_numbers_are_left_out(x, step):
    texts = wrapped(f"{PROSE} {PROSE}")
    numbers = [str(number) if number % step == 0 else "" for number in range(1, len(texts) + 1)]
    assert paragraphs(lines(numbers, x) + lines(texts)) == [f"{PROSE} {PROSE}"]


def test_line_numbers_that_are_stored_as_part_of_their_lines():
    numbered = [f"{number:2} {line}" for number, line in enumerate(wrapped(), 1)]
    assert paragraphs(lines(numbered)) == [PROSE]


def test_the_ranks_of_a_table_are_no_line_numbers():
    page = lines("123456") + lines(["Harbour"] * 6, 120) + lines(["17"] * 6, 220)
    assert paragraphs(page) == [f"{rank} | Harbour | 17" for rank in range(1, 7)]


def test_a_table_of_contents_is_left_out():
    entries = [
        [text("Costs of the sea wall", y=y), text(". " * 20 + "4", 200, y)] for y in (700, 688, 676)
    ]
    assert paragraphs([*map("".join, entries), text("It rained.", y=600)]) == ["It rained."]


def test_the_parts_of_a_paper():
    page = [
        *lines(["Rebuilding a Sea Wall", "in the North"], 200, 740, size=18),
        text("A. Mason and B. Tiler", 220, 690, size=12),
        text("Abstract", y=660, font=BOLD),
        *lines(wrapped(SENTENCES[0]), top=645),
        text("1 Introduction", y=605, size=14),
        *lines(wrapped(), top=585),
        text("1.1 Stone", y=440, font=BOLD),
        *lines(wrapped(SENTENCES[3]), top=425),
        *lines(["wall = build(stone);"], top=385, font="Courier"),
        text("Outlook", y=355, size=14),
        *lines(wrapped(SENTENCES[5]), top=335),
        text("* The minutes are public.", y=80, size=8),
    ]
    document = read(page, title="paper.dvi")
    assert document.title == "Rebuilding a Sea Wall in the North"
    assert roles(document) == [
        ("title", document.title),
        ("front", "A. Mason and B. Tiler"),
        ("heading", "Abstract"),
        ("body", SENTENCES[0]),
        ("heading", "1 Introduction"),
        ("body", PROSE),
        ("heading", "1.1 Stone"),
        ("body", SENTENCES[3]),
        ("caption", "wall = build(stone);"),
        ("heading", "Outlook"),
        ("body", SENTENCES[5]),
        ("footnote", "* The minutes are public."),
    ]
    assert [block.level for block in document.blocks if block.role == "heading"] == [1, 1, 2, 1]


@pytest.mark.parametrize("between", ["", "Figure 1: The wall in winter."])
def test_an_abstract_in_small_type_is_no_footnote_and_no_figure(between):
    page = [text("A. Mason", y=740), text("* Harbour Institute", y=725, size=8)]
    page += [*lines(wrapped(width=110), size=8), text(between, y=620)]
    body = wrapped(" ".join(SENTENCES[::-1] * 4))
    page += lines(body[:24], top=580) + lines(body[24:], 320, 580)
    assert ("body", PROSE) in roles(read(page))


@pytest.mark.parametrize(
    ("stated", "title"),
    [
        ("The Weir", "The Weir"),
        ("Microsoft Word - a.doc", ""),
        ("Untitled", ""),
        ("Node.js", "Node.js"),
    ],
)
def test_with_no_printed_title_the_stated_one_counts(stated, title):
    assert read(text("It rained."), title=stated).title == title
