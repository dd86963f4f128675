"""Reading order: columns, tables, page turns and writing directions."""

import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sentpick.text.splitting import split_document
from tests.inputs.blocks import roles
from tests.inputs.pdf.pages import PROSE, SENTENCES, lines, paragraphs, read, text, wrapped


def in_columns(texts, count, width, top=700):
    height = -(-len(texts) // count)
    return [
        piece
        for column in range(count)
        for piece in lines(texts[column * height :][:height], 40 + column * width, top)
    ]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(1, 3), st.integers(26, 33), st.integers(12, 20), st.integers(0, 99))
def test_columns_are_read_in_turn_however_they_are_stored(count, characters, gutter, seed):
    page = in_columns(wrapped(width=characters), count, 5 * characters + gutter)
    random.Random(seed).shuffle(page)
    assert " ".join(paragraphs(page)) == PROSE


def test_words_that_are_stored_out_of_order():
    page = [
        text(word, 72 + 5 * line.index(word), 700 - 12 * row)
        for row, line in enumerate(["Tides washed every stone", "from under our old wall."])
        for word in line.split()
    ]
    assert paragraphs(page[::-1]) == ["Tides washed every stone from under our old wall."]


def test_indents_short_lines_and_columns():
    left = lines(["The crew raised the weir in May,", "and it held through the summer."])
    left += text("The engineer came back to", 90, 676)
    right = lines(
        ["measure the flow of the river at", "dawn.", "Costs", "They were quite low."], 320
    )
    assert paragraphs(left + right) == [
        "The crew raised the weir in May, and it held through the summer.",
        "The engineer came back to measure the flow of the river at dawn.",
        "Costs",
        "They were quite low.",
    ]


def test_a_heading_across_the_page_ends_the_columns_above_it():
    second = " ".join(SENTENCES[::-1])
    page = in_columns(wrapped(), 2, 240) + in_columns(wrapped(second), 2, 240, top=570)
    page += text("A second story, under a heading of its own", 40, 595, size=14)
    assert paragraphs(page) == [PROSE, "A second story, under a heading of its own", second]


def test_the_markers_of_a_list_hang_into_the_gutter():
    entries = [wrapped(sentence, 36) for sentence in SENTENCES]
    page = []
    for number, entry in enumerate(entries):
        x, top = 60 + 230 * (number // 3), 700 - 42 * (number % 3)
        page += [text(f"[{number + 1}]", x - 24, top), *lines(entry, x, top)]
    assert paragraphs(page) == [f"[{n}] {sentence}" for n, sentence in enumerate(SENTENCES, 1)]


def test_a_table_of_wrapped_text_is_read_cell_by_cell():
    page = []
    for row, sentence in enumerate(SENTENCES[:3]):
        top = 700 - 50 * row
        page += [
            text("Sea wall", 72, top),
            *lines(wrapped(sentence), 140, top),
            text("Board", 400, top),
        ]
    assert [words for role, words in roles(read(page)) if role == "body"] == SENTENCES[:3]


def test_a_table_of_values_is_read_row_by_row_and_set_aside():
    page = lines(wrapped(width=80))
    for y, row in [(600, ["Item", "2020", "2021"]), (588, ["Stone", "12", "14"])]:
        page += [text(cell, 72 + 100 * place, y) for place, cell in enumerate(row)]
    assert roles(read(page)) == [
        ("body", PROSE),
        ("caption", "Item | 2020 | 2021"),
        ("caption", "Stone | 12 | 14"),
    ]


@pytest.mark.parametrize("turn", range(2, 10))
def test_a_sentence_crosses_a_footnote_a_page_and_a_figure(turn):
    texts = wrapped()
    first = [*lines(texts[:turn], top=200), text("1 The minutes are public.", y=60, size=8)]
    figure = [text("Height", 150, 720, size=7), text("Figure 1: The wall in winter.", y=690)]
    document = read(first, figure + lines(texts[turn:], top=650))
    sentences = split_document(document, "en")
    end_of_page = len(" ".join(texts[:turn]))
    assert [(s.text, s.page) for s in sentences if s.role == "body"] == [
        (sentence, 1 if PROSE.index(sentence) < end_of_page else 2) for sentence in SENTENCES
    ]
    others = [role for role, _ in roles(document) if role != "body"]
    assert others == ["footnote", "caption", "caption"]


def test_a_sentence_crosses_a_pull_quote():
    texts = wrapped()
    page = [*lines(texts[:3]), text("We cannot wait.", y=645, size=18), *lines(texts[3:], top=615)]
    assert paragraphs(page) == [PROSE, "We cannot wait."]


def test_vertical_japanese_with_furigana_and_upright_digits():
    columns = [list("町の図書館は来年の春から"), ["夜", "10", *"時まで開く。"]]
    page = [
        text(character, 400 - 20 * column, 700 - 12 * place, size=12)
        for column, characters in enumerate(columns)
        for place, character in enumerate(characters)
    ]
    page += [text(kana, 412.5, 680 - 6 * place, size=6) for place, kana in enumerate("としょかん")]
    assert paragraphs(page) == ["町の図書館は来年の春から夜10時まで開く。"]


@pytest.mark.parametrize("by_row", [False, True])
def test_vertical_japanese_that_is_set_one_character_at_a_time(by_row):
    prose = "町の図書館は来年の春から夜まで開く。住民の声が来る。" * 2
    places = [
        (400 - 20 * (index // 12), 700 - 12 * (index % 12), c) for index, c in enumerate(prose)
    ]
    if by_row:
        places.sort(key=lambda place: (-place[1], place[0]))
    # A stop is drawn at the bottom left of its square, and must be moved to the top right.
    page = [text(c, x + 7 * (c == "。"), y + 7 * (c == "。"), size=12) for x, y, c in places]
    assert paragraphs(page) == [prose]


def test_a_sentence_goes_on_with_a_capital_after_a_figure_with_no_label():
    first = lines(
        ["The stone for the wall will come from the", "quarries that lie along the old road to"]
    )
    second = [
        text("The wall in winter.", y=700, size=8),
        text("Elmbrook, as it did before.", y=660),
    ]
    assert paragraphs(first, second)[0].endswith("the old road to Elmbrook, as it did before.")


@pytest.mark.parametrize("angle", [90, 180, 270, 1.5])
def test_a_page_that_is_turned_or_askew(angle):
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    turn = f"{cos:f} {sin:f} {-sin:f} {cos:f} 300 400 cm\n"
    assert paragraphs([turn, *lines(wrapped(), -100, 60)]) == [PROSE]


@pytest.mark.parametrize(
    ("drawn", "read_as"),
    [
        (".2025 הנבנ שדח רשג", "גשר חדש נבנה 2025."),
        ("הנבנ Acme Steel (שדח) רשג", "גשר (חדש) Acme Steel נבנה"),
        ("3.5 يف رسج ءانب", "بناء جسر في 3.5"),
        ("The old sign reads שדח רשג today.", "The old sign reads גשר חדש today."),
    ],
)
def test_right_to_left_text_is_put_in_the_order_of_reading(drawn, read_as):
    assert paragraphs(text(drawn)) == [read_as]


def test_right_to_left_columns_start_on_the_right():
    first, second = "גשר חדש נבנה גשר חדש", "נבנה חדש גשר נבנה גשר"
    page = lines([second[::-1]] * 4, 72) + lines([first[::-1]] * 4, 220)
    assert " ".join(paragraphs(page)) == " ".join([first] * 4 + [second] * 4)


def test_a_section_under_balanced_columns_follows_them_both():
    texts = wrapped(width=30)
    foot = 700 - 12 * -(-len(texts) // 2)
    page = [*in_columns(texts, 2, 170), text("Contact", 40, foot - 14, 14)]
    page += text("Ring the office.", 40, foot - 34), text("1", 300, 40)
    assert " ".join(paragraphs(page)) == f"{PROSE} Contact Ring the office."
