from io import BytesIO

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes
from sentpick.text.splitting import split


def saved(file):
    buffer = BytesIO()
    file.save(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize("name", ["a.docx", "-"])
def test_headings_lists_and_tables_keep_their_order(name):
    file = docx.Document()
    file.sections[0].header.paragraphs[0].text = "Draft"
    file.add_heading("Kiln notes", 0)
    file.add_paragraph("Load the pots.\tClose the vent.")
    file.add_heading("Tools", 1)
    file.add_paragraph("gloves", "List Bullet")
    file.add_paragraph("a log", "List Number")
    table = file.add_table(2, 2)
    table.cell(0, 0).text, table.cell(0, 1).text = "Cone", "6"
    table.cell(1, 0).merge(table.cell(1, 1)).text = "It is hot."
    document = read_bytes(saved(file), name)
    assert document.title == "Kiln notes"
    assert [(s.text, s.heading) for s in split(document.text, "en")] == [
        ("Kiln notes", True),
        ("Load the pots.", False),
        ("Close the vent.", False),
        ("Tools", True),
        ("• gloves", False),
        ("• a log", False),
        ("• Cone | 6", False),
        ("It is hot.", False),
    ]


def test_tracked_changes_are_accepted_inside_a_content_control():
    file = docx.Document()
    control = f"""<w:sdt {nsdecls("w")}><w:sdtContent><w:p><w:r><w:t>It is re</w:t></w:r>
        <w:del><w:r><w:tab/><w:delText>d</w:delText></w:r></w:del>
        <w:ins><w:r><w:t>ady.</w:t></w:r></w:ins></w:p></w:sdtContent></w:sdt>"""
    file.element.body.insert(0, parse_xml(control))
    assert read_bytes(saved(file), "a.docx").text == "It is ready."


def test_empty_and_damaged_files_are_refused():
    data = saved(docx.Document())
    with pytest.raises(InputError, match=r"a\.docx: has no text"):
        read_bytes(data, "a.docx")
    for damaged in (data[:2000], data.replace(b"word/document.xml", b"word/documenz.xml")):
        with pytest.raises(InputError, match=r"a\.docx: damaged"):
            read_bytes(damaged, "a.docx")
