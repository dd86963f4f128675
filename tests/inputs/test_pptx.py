import re
from io import BytesIO
from zipfile import ZipFile

import pptx
import pytest
from pptx.util import Inches

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes
from tests.inputs.archives import archive, saved

TITLE_SLIDE, TITLE_AND_TEXT = 0, 1


def add_slide(deck, layout, title, text):
    slide = deck.slides.add_slide(deck.slide_layouts[layout])
    slide.shapes.title.text, slide.placeholders[1].text = title, text
    return slide


def add_box(shapes, text, top):
    frame = shapes.add_textbox(0, Inches(top), Inches(4), Inches(1)).text_frame
    frame.text = text
    return frame.paragraphs[0]


def test_slides_are_pages_and_are_read_from_the_top():
    deck = pptx.Presentation()
    add_slide(deck, TITLE_SLIDE, "Kilns", "The pottery")
    add_slide(deck, TITLE_AND_TEXT, "Draft", "Do not show this.").element.set("show", "0")
    slide = add_slide(deck, TITLE_AND_TEXT, "Firing", "Load the pots\nIt takes a day.")
    add_box(slide.shapes, "Vent", 6)
    power = add_box(slide.shapes.add_group_shape().shapes, "It reached 10", 4)
    raised = power.add_run()
    raised.text = "3"
    raised.font._element.set("baseline", "30000")
    power.add_run().text = " degrees."
    table = slide.shapes.add_table(1, 2, 0, Inches(5), Inches(4), Inches(1)).table
    table.cell(0, 0).text, table.cell(0, 1).text = "Cone", "6"
    slide.notes_slide.notes_text_frame.text = "Mention the gloves."
    document = read_bytes(saved(deck), "-")
    assert document.title == "Kilns"
    assert [(b.page, b.role, document.text[b.start : b.end]) for b in document.blocks] == [
        (1, "title", "Kilns"),
        (1, "front", "The pottery"),
        (3, "heading", "Firing"),
        (3, "body", "• Load the pots"),
        (3, "body", "It takes a day."),
        (3, "body", "It reached 10³ degrees."),
        (3, "body", "• Cone | 6"),
        (3, "caption", "Vent"),
        (3, "body", "Mention the gloves."),
    ]


def test_no_title_is_invented():
    deck = pptx.Presentation()
    add_slide(deck, TITLE_AND_TEXT, "", "It takes a day.")
    assert read_bytes(saved(deck), "a.pptx").title == ""


def test_empty_and_damaged_files_are_refused():
    data = saved(pptx.Presentation())
    with pytest.raises(InputError, match=r"a\.pptx: has no text"):
        read_bytes(data, "a.pptx")
    for damaged in (data[:2000], data.replace(b"ppt/presentation.xml", b"ppt/presentatioz.xml")):
        with pytest.raises(InputError, match=r"a\.pptx: damaged"):
            read_bytes(damaged, "a.pptx")


def test_a_strict_deck_is_read_like_any_other():
    deck = pptx.Presentation()
    add_slide(deck, TITLE_AND_TEXT, "Firing", "It takes a day.")
    ordinary = ZipFile(BytesIO(saved(deck)))
    namespace = rb"schemas.openxmlformats.org/(officeDocument|presentationml|drawingml)/2006/"
    strict = {
        path: re.sub(namespace, rb"purl.oclc.org/ooxml/\1/", ordinary.read(path))
        for path in ordinary.namelist()
    }
    assert read_bytes(archive(strict), "a.pptx").text == "Firing\n\nIt takes a day."
