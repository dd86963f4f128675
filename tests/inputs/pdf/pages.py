"""Small PDFs, written by hand. Their glyphs need no font of the machine's."""

import math
import textwrap
import unicodedata

from sentpick.inputs import read_bytes

SENTENCES = [
    "The harbour board has agreed to rebuild the northern sea wall before next autumn.",
    "Surveyors found that the tide had washed the mortar out of its lower courses.",
    "A barrier of sandbags has protected the fish market since the middle of January.",
    "Local quarries will supply the granite, which keeps the cost of transport low.",
    "Fishermen asked that the slipway stay open throughout the herring season.",
    "The contractor therefore plans to work on one short stretch at a time.",
]
PROSE = " ".join(SENTENCES)
STANDARD_FONTS = ["Helvetica", "Helvetica-Bold", "Courier"]
# The characters beyond ASCII that a test may draw, in a Type 3 font.
CHARACTERS = "".join(
    dict.fromkeys(
        "町の図書館は来年春から夜まで開く。としょん住民声が多たためる時¨´¸ıﬁ•≤גשרחדנבהת بناءجسرفيمل"
    )
).replace(" ", "")


def text(words, x=72, y=700, size=10, angle=0, font="Drawn", spacing=0):
    """Text in the font "Drawn" is half an em wide, or a whole em if it is Japanese."""
    codes = bytes(128 + CHARACTERS.index(c) if c in CHARACTERS else ord(c) for c in words)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    matrix = f"{cos:f} {sin:f} {-sin:f} {cos:f} {x:f} {y:f}"
    return f"BT /{font} {size} Tf {spacing} Tc {matrix} Tm <{codes.hex()}> Tj ET\n"


def lines(texts, x=72, top=700, size=10, leading=1.2, **style):
    return [
        text(line, x, top - row * size * leading, size, **style)
        for row, line in enumerate(texts)
        if line
    ]


def wrapped(prose=PROSE, width=44):
    return textwrap.wrap(prose, width)


def pdf(*pages, title="", trailer=""):
    """A file whose pages are each a content stream, or a list of pieces of one."""
    drawn = {code: chr(code) for code in range(32, 127)} | dict(enumerate(CHARACTERS, 128))
    widths = [
        1000 if unicodedata.east_asian_width(drawn.get(code, " ")) == "W" else 500
        for code in range(256)
    ]
    names = " ".join("/wide" if width == 1000 else "/narrow" for width in widths)
    type3 = (
        "/Type/Font/Subtype/Type3/FontBBox[0 -120 1000 880]/FontMatrix[.001 0 0 .001 0 0]"
        f"/FirstChar 0/LastChar 255/Widths[{' '.join(map(str, widths))}]"
        f"/CharProcs<</narrow 5 0 R/wide 6 0 R>>/Encoding<</Differences[0 {names}]>>"
    )
    fonts = f"/Drawn<<{type3}/ToUnicode 4 0 R>>/Unmapped<<{type3}>>" + "".join(
        f"/{name}<</Type/Font/Subtype/Type1/BaseFont/{name}>>" for name in STANDARD_FONTS
    )
    mapping = "".join(
        f"1 beginbfchar <{c:02x}> <{ord(u):04x}> endbfchar\n" for c, u in drawn.items()
    )
    kids = " ".join(f"{7 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 612 792]"
        f"/Resources<</Font<<{fonts}>>>>>>",
        f"<</Title({title})>>",
        _stream(f"begincmap\n{mapping}endcmap"),
        _stream("500 0 20 0 480 700 d1 20 0 460 700 re f"),
        _stream("1000 0 20 -120 980 880 d1 20 -120 960 1000 re f"),
    ]
    for page in pages:
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>")
        objects.append(_stream("".join(page)))
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R/Info 3 0 R{trailer}>>\n%%EOF".encode()


def _stream(content):
    return f"<</Length {len(content)}>>stream\n{content}\nendstream"


def read(*pages, **options):
    return read_bytes(pdf(*pages, **options), "a.pdf")


def paragraphs(*pages):
    return read(*pages).text.split("\n\n")
