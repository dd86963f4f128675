import pytest

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes
from tests.inputs.archives import archive
from tests.inputs.blocks import roles

STYLES = """<style name="Raised"><text-properties text-position="super 58%"/></style>
    <style name="Hidden"><text-properties display="none"/></style>
    <style name="Title" parent-style-name="Heading"/><style name="P1" parent-style-name="Title"/>"""


def read(body, **members):
    content = f"<content xmlns='urn:text:1'>{STYLES}<body><text>{body}</text></body></content>"
    return read_bytes(archive({"content.xml": content, **members}), "a.odt")


def test_the_parts_of_a_text():
    document = read(
        """<tracked-changes><deletion><p>It was cold.</p></deletion></tracked-changes>
        <p style-name="P1">Kilns</p><table-of-content><p>Firing 2</p></table-of-content>
        <h outline-level="2">Firing</h>
        <p>It is<s/><span style-name="Hidden">not </span>hot.<note><note-citation>1</note-citation>
        <note-body><p>At noon.</p></note-body></note><annotation><p>Is it?</p></annotation><frame
        ><text-box><p>Wear gloves.</p></text-box><desc>A box</desc></frame></p>
        <list><list-item><p>a log</p></list-item></list>
        <table><table-row><table-cell><p>Cone</p></table-cell><table-cell><p>6</p></table-cell>
        </table-row></table>"""
    )
    assert roles(document) == [
        ("title", "Kilns"),
        ("heading", "Firing"),
        ("body", "It is hot."),
        ("footnote", "At noon."),
        ("body", "Wear gloves."),
        ("body", "• a log"),
        ("body", "• Cone | 6"),
    ]
    assert document.blocks[1].level == 2


def test_raised_text_and_formulas():
    body = """<p>It held 10<span style-name="Raised">5</span> at</p>
        <p><frame><object href="./Object 1"/></frame></p><p>or so.</p>"""
    formula = "<math><msup><mi>x</mi><mn>2</mn></msup><annotation>x^2</annotation></math>"
    assert read(body, **{"Object 1/content.xml": formula}).text == "It held 10⁵ at x² or so."


def test_refusals():
    manifest = "<manifest><file-entry><encryption-data/></file-entry></manifest>"
    with pytest.raises(InputError, match=r"a\.odt: encrypted"):
        read("", **{"META-INF/manifest.xml": manifest})
    with pytest.raises(InputError, match=r"a\.odt: damaged"):
        read("<p>")
