import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes
from sentpick.text.splitting import split
from tests.inputs.archives import archive, saved
from tests.inputs.blocks import roles

ORDINARY = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def word(body, parts=None, namespace=ORDINARY):
    """A file with a body, and other parts, each of whose id and type is its name's stem."""
    prefixes = f'xmlns="{namespace}" xmlns:w="{namespace}" xmlns:m="math" xmlns:mc="choice"'
    members = {"word/document.xml": f"<document {prefixes}><body>{body}</body></document>"}
    links = ""
    for path, content in (parts or {}).items():
        stem = path.partition(".")[0]
        links += f'<Relationship Id="{stem}" Type="a/{stem}" Target="/word/{path}"/>'
        if path.endswith(".xml") and content:
            content = f"<{stem} {prefixes}>{content}</{stem}>"
        if content:
            members["word/" + path] = content
    members["word/_rels/document.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return archive(members)


def read(body, parts=None, **options):
    return read_bytes(word(body, parts, **options), "a.docx")


def run(text, settings=""):
    return f"<r><rPr>{settings}</rPr><t>{text}</t></r>"


def paragraph(text, style=""):
    return f'<p><pPr><pStyle w:val="{style}"/></pPr>{run(text)}</p>'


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


@pytest.mark.parametrize("namespace", [ORDINARY, STRICT])
def test_strict_files_and_dangling_relationships(namespace):
    parts = {"image.png": None, "styles.xml": None, "footnotes.xml": None}
    document = read(paragraph("It is ready."), parts, namespace=namespace)
    assert (document.title, document.text) == ("", "It is ready.")


@pytest.mark.parametrize(("stated", "title"), [("Word Document", ""), ("Kilns", "Kilns")])
def test_the_title_in_the_properties(stated, title):
    file = docx.Document()
    file.add_paragraph("It is ready.")
    file.core_properties.title = stated
    assert read_bytes(saved(file), "a.docx").title == title


@pytest.mark.parametrize(
    "body",
    [
        f"<sdt><sdtContent>{paragraph('Kilns', 'Title')}</sdtContent></sdt>",
        '<p><sdt><sdtPr><dataBinding w:xpath="/ns1:coreProperties[1]/ns0:title[1]"/></sdtPr>'
        f"<sdtContent>{run('Kilns')}</sdtContent></sdt></p>",
    ],
    ids=["styled", "bound"],
)
def test_a_title_in_a_content_control(body):
    assert roles(read(body + paragraph("It is ready.")))[0] == ("title", "Kilns")


def test_hidden_text_and_placeholders_stay_out():
    styles = """<style w:styleId="Note"><rPr><vanish/></rPr></style>
        <style w:styleId="Aside"><basedOn w:val="Note"/></style>"""
    prompt = (
        f"<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{run('Click here')}</sdtContent></sdt>"
    )
    hidden = run("not ", "<vanish/>") + run("hardly ", '<rStyle w:val="Aside"/>')
    shown = run("ready.", '<rStyle w:val="Note"/><vanish w:val="0"/>')
    body = f"<p>{run('It is ')}{hidden}{prompt}{shown}</p>{paragraph('Check this.', 'Aside')}"
    assert read(body, {"styles.xml": styles}).text == "It is ready."


def test_text_boxes_and_notes_follow_their_paragraph_once():
    box = f"<txbxContent>{paragraph('Wear gloves.')}</txbxContent>"
    drawing = f"""<mc:AlternateContent><mc:Choice><drawing>{box}</drawing></mc:Choice>
        <mc:Fallback><pict>{box}</pict></mc:Fallback></mc:AlternateContent>"""
    body = f'<p>{run("It is ")}<r>{drawing}<footnoteReference w:id="2"/></r>{run("hot.")}</p>'
    notes = f'<footnote w:id="2">{paragraph("At noon.")}</footnote>'
    assert roles(read(body, {"footnotes.xml": notes})) == [
        ("body", "It is hot."),
        ("body", "Wear gloves."),
        ("footnote", "At noon."),
    ]


@pytest.mark.parametrize(
    ("path", "chunk"),
    [
        ("chunk.html", "<p>The café is open.</p>"),
        ("chunk.txt", "The café is open."),
        ("chunk.rtf", r"{\rtf1 The caf\'e9 is open.}"),
        ("chunk.docx", word(paragraph("The café is open."))),
        (
            "chunk.mht",
            "MIME-Version: 1.0\nContent-Type: text/html\n"
            "Content-Transfer-Encoding: quoted-printable\n\n<p>The caf=C3=A9 is=\n open.</p>",
        ),
    ],
    ids=["html", "text", "rtf", "docx", "web archive"],
)
def test_embedded_chunks(path, chunk):
    body = paragraph("First.") + '<altChunk w:id="chunk"/>' + paragraph("Last.")
    assert read(body, {path: chunk}).text == "First.\n\nThe café is open.\n\nLast."


def test_embedded_documents_share_the_limit_on_size(monkeypatch):
    monkeypatch.setattr("sentpick.inputs.office.archives.MAX_EXPANDED_BYTES", 15_000)
    inner = word(paragraph("It is hot. " * 900))
    assert read('<altChunk w:id="a"/>', {"a.docx": inner}).text
    with pytest.raises(InputError, match="expands past the limit"):
        read('<altChunk w:id="a"/><altChunk w:id="b"/>', {"a.docx": inner, "b.docx": inner})


def test_raised_text_symbols_and_equations():
    raised = '<vertAlign w:val="superscript"/>'
    sign = '<r><sym w:font="Symbol" w:char="F0B1"/></r>'
    power = f"{run('It held 10')}{run('-', raised)}{run('5', raised)}{run(' ')}{sign}{run('1 at ')}"
    x, two = "<m:r><m:t>x</m:t></m:r>", "<m:r><m:t>2</m:t></m:r>"
    half = f"<m:oMath><m:f><m:fPr/><m:num>{x}</m:num><m:den>{two}</m:den></m:f></m:oMath>"
    square = f"<m:oMath><m:sSup><m:e>{x}</m:e><m:sup>{two}</m:sup></m:sSup></m:oMath>"
    body = f"<p>{power}{half}{run(' and')}</p><p><m:oMathPara>{square}</m:oMathPara></p>"
    assert read(body + paragraph("as well.")).text == "It held 10⁻⁵ ±1 at x/2 and x² as well."


def test_styles_give_roles_and_levels():
    styles = """<style w:styleId="berschrift2"><name w:val="heading 2"/></style>
        <style w:styleId="Own"><basedOn w:val="berschrift2"/></style>
        <style w:styleId="Outlined"><pPr><outlineLvl w:val="2"/></pPr></style>"""
    clause = "The tenant shall pay the rent on the first day of every month of the term."
    body = paragraph("Rent 4", "TOC1") + paragraph("Rent", "Own") + paragraph("When", "Outlined")
    document = read(
        body + paragraph(clause, "Own") + paragraph("A house", "Caption"), {"styles.xml": styles}
    )
    assert [(block.role, block.level) for block in document.blocks] == [
        ("heading", 2),
        ("heading", 3),
        ("body", 0),
        ("caption", 0),
    ]
