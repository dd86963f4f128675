import pytest

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes

PARAGRAPHS = [
    f"On day {day} the crew raised another section of the weir, and the engineer, who had doubted "
    "the plan, measured the flow twice before she let the sluice be opened again."
    for day in range(1, 7)
]
PAGE = """<!doctype html><html><head><title>Weir rebuilt | The Courier</title>
<script>var tracking = 1;</script></head><body>
<div class="top"><a href="/">Home</a> | <a href="/news">News</a></div>
<nav><ul><li><a href="/sport">Sport</a></li></ul></nav>
<div class="cookie-banner"><p>We use cookies on this site.</p></div>
<div class="story"><h1>Weir rebuilt</h1>{}
<h2>What comes next</h2>
<p>The <a href="/mill">old mill</a> <code>is</code> <q>next</q>.<sup><a href="#n1">[1]</a></sup>
It needs:</p>
<ul><li>a new wheel</li><li>a roof</li></ul></div>
<aside><p>Readers also liked a story about geese.</p></aside>
<footer><p>All rights reserved.</p></footer></body></html>"""


def read(html, encoding="utf-8"):
    return read_bytes(html.encode(encoding), "a.html")


@pytest.mark.parametrize("length", [1, 6], ids=["small", "large"])
def test_the_article_is_kept_and_the_navigation_is_not(length):
    document = read(PAGE.format("".join(f"<p>{text}</p>" for text in PARAGRAPHS[:length])))
    assert document.title == "Weir rebuilt"
    assert document.text.split("\n\n") == [
        "Weir rebuilt",
        *PARAGRAPHS[:length],
        "What comes next",
        "The old mill is next. It needs:",
        "• a new wheel\n• a roof",
    ]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("It rained.", "It rained."),
        ("<p>One\n  line.<p>Two.<br><br>Three.<br>Four.", "One line.\n\nTwo.\n\nThree.\nFour."),
        ("<p><ruby>漢<rp>(</rp><rt>かん</rt><rp>)</rp></ruby>字を\n書く。", "漢字を書く。"),
        ("<p>Shown.<p hidden>No.<p style='display: none'>No.", "Shown."),
        (
            "<table><tr><td>Cone<td>6<tr><td>It is hot.<td>Wait.",
            "• Cone | 6\n\nIt is hot.\n\nWait.",
        ),
        ("<pre>One is\nhere.\n\nTwo.</pre>Three.", "One is\nhere.\n\nTwo.\n\nThree."),
        ("<tr><td><div>" * 500 + "Deep.", "Deep."),
        ("<p>One&#1;<script>x</script>&#12; two.", "One two."),
    ],
    ids=["bare", "breaks", "ruby", "hidden", "table", "preformatted", "deep", "control"],
)
def test_plain_pages(html, text):
    assert read(html).text == text


@pytest.mark.parametrize(
    ("label", "encoding", "text"),
    [
        ("Shift_JIS", "cp932", "①髙橋さんが来た。"),
        ("EUC-JP", "euc_jp", "雨が降った。"),
        ("iso-8859-1", "cp1252", "The café’s shut."),
        ("windows-1251", "cp1251", "Идёт дождь."),
        ("iso-8859-2", "iso-8859-2", "Łódź śpi."),
        ("Shift_JIS", "utf-8", "保存し直した頁です。"),
    ],
)
def test_the_declared_charset_is_respected(label, encoding, text):
    assert read(f'<html><meta charset="{label}"><p>{text}', encoding).text == text


def test_a_page_is_refused_rather_than_cut_short():
    with pytest.raises(InputError, match="line 2: the markup is nested too deeply"):
        read("<p>Seen.</p>\n" + "<div>" * 3000 + "Lost.")
