import pytest

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes
from tests.inputs.archives import archive
from tests.inputs.blocks import roles

BOOK = {
    "META-INF/container.xml": '<container><rootfile full-path="book/content.opf"/></container>',
    "book/content.opf": """<package xmlns:dc="dc"><metadata><dc:title>Kilns</dc:title></metadata>
        <manifest><item id="b" href="a.xhtml"/><item id="a" href="text/first%20one.xhtml"/>
        <item id="nav" href="nav.xhtml" properties="nav"/><item id="c" href="rights.xhtml"/>
        <item id="cover" href="cover.svg" media-type="image/svg+xml"/></manifest>
        <spine><itemref idref="cover"/><itemref idref="c"/><itemref idref="nav"/>
        <itemref idref="a"/><itemref idref="b"/></spine>
        <guide><reference type="copyright-page" href="rights.xhtml"/></guide></package>""",
    "book/a.xhtml": '<p>It cooled.</p><aside epub:type="footnote"><p>Slowly.</p></aside>',
    "book/text/first one.xhtml": """<?xml version="1.0" encoding="utf-8"?>
        <html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head>
        <body><h1>Firing</h1><p>The café’s kiln was hot.</p></body></html>""",
    "book/nav.xhtml": "<p>Contents</p>",
    "book/rights.xhtml": "<p>It may be copied.</p>",
}


def encrypting(path):
    return {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{path}"/></encryption>'}


def test_chapters_come_in_the_order_of_the_spine():
    document = read_bytes(archive(BOOK | encrypting("book/font.otf")), "-")
    assert document.title == "Kilns"
    assert roles(document) == [
        ("front", "It may be copied."),
        ("heading", "Firing"),
        ("body", "The café’s kiln was hot."),
        ("body", "It cooled."),
        ("footnote", "Slowly."),
    ]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        (BOOK | encrypting("book/a.xhtml"), "protected by DRM"),
        ({path: text for path, text in BOOK.items() if path != "book/a.xhtml"}, "damaged"),
        ({"notes.txt": "It cooled."}, "damaged, or not an EPUB"),
    ],
    ids=["protected", "lost chapter", "no book"],
)
def test_refusals(members, cause):
    with pytest.raises(InputError, match=f"^a.epub: {cause}"):
        read_bytes(archive(members), "a.epub")


def test_the_style_sheet_raises_and_hides_text():
    sheet = '<item id="s" href="a.css" media-type="text/css"/></manifest>'
    book = BOOK | {
        "book/content.opf": BOOK["book/content.opf"].replace("</manifest>", sheet),
        "book/a.css": ".up { vertical-align: 33% } .off { display: none }",
        "book/a.xhtml": '<p>It took 10<span class="up">5</span> logs.<i class="off"> No.</i></p>',
    }
    assert roles(read_bytes(archive(book), "a.epub"))[-1] == ("body", "It took 10⁵ logs.")
