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
        ("<table><tr><td>Item 5.<td>Costs<tr><td>●<td>It is hot.", "Item 5. Costs\n\n• It is hot."),
        ("<pre>One is\nhere.\n\nTwo.</pre>Three.", "One is\nhere.\n\nTwo.\n\nThree."),
        ("<tr><td><div>" * 500 + "Deep.", "Deep."),
        ("<p>One&#1;<script>x</script>&#12; two.", "One two."),
    ],
    ids=["bare", "breaks", "ruby", "hidden", "table", "layout", "preformatted", "deep", "control"],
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


def paragraphs(first, last):
    return "".join(f"<p>{text}</p>" for text in PARAGRAPHS[first:last])


def page(body):
    return f"<html><title>Weir | News</title><body><nav><a href='/'>Home</a></nav>{body}</html>"


def texts(document, role="body"):
    return [document.text[b.start : b.end] for b in document.blocks if b.role == role]


OTHER = "The island ferry will run on batteries from June, ending sixty years of diesel service."
FIRST, REST, ALL = paragraphs(0, 4), paragraphs(4, 6), paragraphs(0, 6)
MANY = f"<p>{OTHER}</p>" * 30
LAYOUTS = {
    "blocks": f"<div class=a><div class=t>{FIRST}</div></div><div><div class=t>{REST}</div></div>",
    "unlike blocks": f"<main><div class=intro>{FIRST}</div><section>{REST}</section></main>",
    "no main": f"<div><h1>Weir</h1><div class=lead>{REST}</div><div class=post>{FIRST}</div></div>",
    "articles": f"<article>{FIRST}</article><article>{REST}</article>",
    "wrapped": f"<div><article>{FIRST}</article></div><div><article class=b>{REST}</article></div>",
    "aside": f"<p>Sign in</p><aside>{ALL}</aside>",
    "sidebar": f"<div class=sidebar-layout><h1>Weir</h1>{ALL}</div>",
    "form": f"<form id=aspnetForm><div class=has-comments>{ALL}</div></form>",
    "paywall": f"<article>{FIRST}<div class='premium paywall'>{REST}</div></article>",
    "streamed": f'<main>{FIRST}<!--$?--><template id="B:1"></template><p>Loading the rest…</p>'
    f"<!--/$--></main><div hidden id='S:1'>{REST}</div>",
    "shown by a script": f"<div id=app></div><div style='display:none'>{ALL}</div>",
    "consent": f"<div class=cookieConsent>{MANY}</div><div>{ALL}</div>",
    "gallery": f"<article>{FIRST}<div class=photo-gallery>{MANY}</div>{REST}</article>",
    "comments": f"<main><h1>Weir</h1>{ALL}<section id=comments><h2>Comments</h2>"
    f"<div class=comment><p>{OTHER}</p></div></section></main>",
    "bare comments": f"<article><h1>Weir</h1>{ALL}</article>"
    f"<div id=comments><h2>2 comments</h2><p>{OTHER}</p></div>",
    "teasers": f"<main><article>{ALL}</article>"
    f"<article><h2><a href=/f>Ferry</a></h2><p>{OTHER}</p></article></main>",
    "sidebar beside": f"<article><h1>Weir</h1>{ALL}</article><aside>{MANY}</aside>",
    "lines": "<table><tr><td><a href=/x>More</a><td>" + "<br><br>".join(PARAGRAPHS) + "</table>",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_whole_article_is_read_and_nothing_else(layout):
    assert (
        sorted(text for text in texts(read(page(LAYOUTS[layout]))) if " " in text[9:]) == PARAGRAPHS
    )


@pytest.mark.parametrize("name", ["comments", "cookies", "navigation"])
def test_a_section_may_have_the_name_of_furniture(name):
    body = f"<section id=a><h2>A</h2>{FIRST}</section><section id={name}><h2>B</h2>{REST}</section>"
    document = read(page(f"<main>{body}</main>"))
    assert (texts(document), texts(document, "heading")) == (PARAGRAPHS, ["A", "B"])


@pytest.mark.parametrize(
    "item",
    [
        "<h3>{q}</h3><div class='answer'><p>{a}</p></div>",
        "<h3><a href='#q{n}'>{q}</a></h3><p>{a}</p>",
        "<details><summary>{q}</summary><p>{a}</p></details>",
        "<dl><dt>{q}</dt><dd>{a}</dd></dl>",
        "<p><strong>{q}</strong></p><p>{a}</p>",
        "<h3><button aria-controls='a{n}'>{q}</button></h3><div id='a{n}' hidden>{a}</div>",
        "<button aria-expanded=false aria-controls='a{n}'>{q}</button><p id='a{n}' hidden>{a}</p>",
    ],
)
def test_an_faq_keeps_its_questions(item):
    questions = [f"What came on day {day}?" for day in range(6)]
    body = "".join(item.format(n=n, q=questions[n], a=PARAGRAPHS[n]) for n in range(6))
    document = read(page(f"<div class='faq'>{body}</div>"))
    assert (texts(document), texts(document, "heading")) == (PARAGRAPHS, questions)


def test_the_markup_gives_roles():
    document = read(
        page(
            "<article><h1>Weir</h1><p class='byline'>Ann</p><div class='abstract'>It held.</div>"
            f"{ALL}<figure><figcaption>The gate.</figcaption></figure>"
            "<ol class='references'><li>Arden.</ol><aside role='doc-footnote'>A note.</aside>"
        )
    )
    roles = ["title", "front", "abstract", *["body"] * 6, "caption", "reference", "footnote"]
    assert [block.role for block in document.blocks] == roles


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("10<sup>5</sup>", "10⁵"),
        ("<b>10</b><i><sup>&minus;3</sup></i>", "10⁻³"),
        ("10<sup>0.5</sup>", "10^(0.5)"),
        ("10<span style='vertical-align: super'>5</span>", "10⁵"),
        ("101<sub>2</sub> CO<sub>2</sub> 1<sup>st</sup>", "101₂ CO2 1st"),
        ("2<sup>1</sup>&frasl;<sub>2</sub>", "2¹⁄2"),
        ("<math><mi>n</mi><mo>=</mo><msup><mn>10</mn><mn>5</mn></msup></math>", "n = 10⁵"),
        ("<math><mn>2</mn><mfrac><mn>1</mn><mn>3</mn></mfrac></math>", "2 1/3"),
        (
            "<span class='katex'><span><math><semantics><mn>4</mn><annotation>4</annotation>"
            "</semantics></math></span><span aria-hidden='true'>4</span></span>",
            "4",
        ),
        (
            "<span class='mwe-math-element'><span style='display: none'><math><msqrt><mn>2</mn>"
            "</msqrt></math></span><img class='mwe-math-image' alt='x'></span>",
            "√2",
        ),
        ("<script type='math/tex'>x^2</script>", "x^2"),
    ],
)
def test_numbers_and_formulas_keep_their_values(markup, text):
    assert read(f"<p>It is {markup} here.").text == f"It is {text} here."


def prose_of(body, head=""):
    document = read(f"<html><head>{head}</head><body>{body}</body></html>")
    return [document.text[b.start : b.end] for b in document.blocks if b.role == "body"]


@pytest.mark.parametrize(
    ("span", "sheet", "number"),
    [
        ('class="a b"', ".a{color:red} span.b, .c {vertical-align: super}", "10⁵"),
        ('class="b"', ".b{font-size:.6em;position:relative;top:-0.3em}", "10⁵"),
        ('style="font-size:7pt;position:relative;top:2pt"', "", "10₅"),
        ('style="font-size:85%;vertical-align:top"', "", "10⁵"),
        ('class="b"', ".b{vertical-align:baseline} /* .b{vertical-align:super} */", "105"),
    ],
)
def test_a_style_can_raise_a_digit(span, sheet, number):
    body = f"<p>It holds 10<span {span}>5</span> litres.</p>"
    assert prose_of(body, f"<style>{sheet}</style>") == [f"It holds {number} litres."]


@pytest.mark.parametrize(
    "part",
    [
        '<div class="x1"><p>We and our partners use cookies to choose the advertisements that '
        "you see on this site.</p><div><button>Accept all</button></div></div>",
        "<ul>{}</ul>".format(
            "<li><img src=a><p>A swimmer braves the cold at a lido on Sunday.</p></li>" * 3
        ),
    ],
    ids=["consent notice", "gallery"],
)
def test_furniture_is_known_by_its_shape_whatever_it_is_called(part):
    first, second = PARAGRAPHS[:2]
    assert prose_of(f"<h1>Weir</h1><p>{first}</p>{part}<p>{second}</p>") == [first, second]


def test_a_recipe_for_cookies_is_no_consent_notice():
    step = "Cream the butter with the sugar, and shape the cookies by hand."
    body = f'<main><p>{PARAGRAPHS[0]}</p><div class="cookie-recipe"><p>{step}</p></div></main>'
    assert prose_of(body) == [PARAGRAPHS[0], step]


def test_a_sentence_goes_on_past_a_printed_page_number():
    start, end = PARAGRAPHS[0].split(" twice ")
    document = read(f"<p>{start}</p><p>4</p><hr><p>twice {end}</p>")
    assert document.text == f"{PARAGRAPHS[0]}\n\n4"
