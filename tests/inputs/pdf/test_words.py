"""Spelling: spaces, hyphens, accents, ligatures, raised text and formulas."""

import pytest

from tests.inputs.pdf.pages import PROSE, lines, paragraphs, text, wrapped


def moved(*pieces):
    """Text with kerns between its pieces, in thousandths of an em to the left."""
    shown = " ".join(f"({piece})" if isinstance(piece, str) else str(piece) for piece in pieces)
    return f"BT /Drawn 10 Tf 72 700 Td [{shown}] TJ ET"


@pytest.mark.parametrize(
    ("page", "words"),
    [
        (moved("The", -200, "chunk", -200, "index", -200, "grew."), "The chunk index grew."),
        (moved("The sub", -55, "ject grew."), "The subject grew."),
        (moved("The sub ", 500, "ject grew."), "The subject grew."),
        (text("WIDELY SPACED WORDS", spacing=3), "WIDELY SPACED WORDS"),
        (text("町 の 図 書 館 は 9 時 ま で 開 く 。"), "町の図書館は9時まで開く。"),
        (text("It is bold.") + text("Not this.", y=600) + text("It is bold.", 72.3), "It is bold."),
    ],
    ids=["gaps", "kern", "cancelled space", "letter-spaced", "japanese", "printed twice"],
)
def test_spaces_are_where_the_page_shows_them(page, words):
    assert paragraphs(page)[0] == words


@pytest.mark.parametrize(
    ("head", "tail", "word"),
    [
        ("recon-", "structed", "reconstructed"),
        ("govern-", "ment", "government"),
        ("with-", "out", "without"),
        ("over-", "provisioned", "overprovisioned"),
        ("Anglo-", "Dutch", "Anglo-Dutch"),
        ("granite-", "faced", "granite-faced"),
        ("thirty-", "seven", "thirty-seven"),
        ("self-", "healing", "self-healing"),
        ("state-of-", "the-art", "state-of-the-art"),
        ("1990-", "1995", "1990-1995"),
        ("pre-", "and post-war", "pre- and post-war"),
        ("zorb-", "lax", "zorb-lax"),
        ("sand-", "lark", "sandlark"),
    ],
)
def test_a_hyphen_is_kept_only_where_it_belongs(head, tail, word):
    opening = "One of the zorb-lax and sandlark words is"
    assert paragraphs(lines([f"{opening} {head}", f"{tail} here."])) == [f"{opening} {word} here."]


def test_a_word_is_mended_across_pages():
    pages = lines(["The wall was paid for by the regional govern-"]), lines(["ment in the end."])
    assert paragraphs(*pages) == ["The wall was paid for by the regional government in the end."]


def test_accents_that_are_drawn_apart_from_their_letters():
    page = text("Muller met Rene and Francois, naıvely.")
    page += text("¨", 77) + text("´", 142) + text("¸", 192) + text("¨", 232)
    assert paragraphs(page) == ["Müller met René and François, naïvely."]


@pytest.mark.parametrize(
    "stored",
    [
        "The e\x0bect we de\x0cne: e\x0ecient re\rexes.",
        "The e\x1bect we de\x1cne: e\x1ecient re\x1dexes.",
    ],
    ids=["OT1", "T1"],
)
def test_ligatures_in_the_encodings_of_tex(stored):
    page = text(stored, font="Unmapped") + text(PROSE[:60], y=600, font="Unmapped")
    assert paragraphs(page)[0] == "The effect we define: efficient reflexes."


def test_no_control_character_is_left():
    page = text("We deﬁne the sea \x01\x07wall as the one in the north.")
    assert paragraphs(page) == ["We define the sea wall as the one in the north."]


@pytest.mark.parametrize(("raised", "shown"), [("5", "10⁵"), ("-3", "10⁻³"), ("th", "10th")])
def test_raised_text_stays_apart_from_its_number(raised, shown):
    after = 72 + 5 * len("It held 10") + 3.5 * len(raised)
    page = text("It held 10") + text(" cells in all.", after) + text(raised, 122, 704, size=7)
    assert paragraphs(page) == [f"It held {shown} cells in all."]


def test_a_fraction_in_a_line():
    page = text("It took ") + text("1", 115, 704, 7) + text("16", 113, 696.5, 7)
    assert paragraphs(page + text(" of the stone.", 121)) == ["It took 1/16 of the stone."]


def test_a_displayed_formula_stays_in_its_sentence():
    page = [text("The load on the northern wall is given by"), text("F = ma,", 160, 678)]
    page += [text("(1)", 265, 678), text("where m is the mass of the water.", y=656)]
    assert paragraphs(page) == [
        "The load on the northern wall is given by F = ma, where m is the mass of the water."
    ]


@pytest.mark.parametrize(
    ("initial", "rest", "opening"),
    [("T", "he", "The"), ("A", "nother", "Another"), ("A", "modest", "A modest")],
)
def test_a_drop_cap(initial, rest, opening):
    texts = wrapped(rest + PROSE.removeprefix("The"))
    page = [*lines(texts[:3], 95), *lines(texts[3:], top=664), text(initial, y=676, size=42)]
    assert paragraphs(page) == [opening + PROSE.removeprefix("The")]


def test_furigana_are_left_out():
    page = text("としょかん", 96, 712, size=6) + text("町の図書館は夜まで開く。", size=12)
    assert paragraphs(page) == ["町の図書館は夜まで開く。"]


@pytest.mark.parametrize(
    ("above", "below", "word"),
    [
        ("CDU-", "Fraktion", "CDU-Fraktion"),
        ("peut-", "on", "peut-on"),
        ("dira-", "t-il", "dira-t-il"),
        ("gouver-", "nement", "gouvernement"),
    ],
)
def test_hyphens_outside_english(above, below, word):
    page = lines([f"Voici un mot assez long pour la ligne {above}", f"{below} et puis la fin."])
    assert f" {word} " in paragraphs(page)[0]
