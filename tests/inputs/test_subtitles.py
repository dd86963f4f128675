import pytest

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes
from sentpick.inputs.structure import find_structure
from sentpick.text.splitting import split_document

SUBRIP = """1
00:00:01,500 --> 00:00:03,000
{\\an8}<i>The weir was built</i>

2
00:00:03,000 --> 00:00:05,000
in
1921

3
00:00:05,000 --> 00:00:06,000
[water roars] by hand.

4
01:00:07,000 --> 01:00:09,000
- Does it leak?
- A little.
"""
WEBVTT = """WEBVTT - weirs

NOTE This is no speech.

opening
00:01.500 --> 00:03.000 align:start
<c.loud>The</c><00:02.000> weir<00:02.500> was built

NOTE Nor is this.

second
00:03.000 --> 00:06.000
in&nbsp;1921 by hand.

01:00:07.000 --> 01:00:09.000
&gt;&gt; Does it leak?
&gt;&gt; A little.
"""
SUBVIEWER = """0:00:01.500,0:00:03.000
The weir was built

0:00:03.000,0:00:06.000
in 1921 by hand.

1:00:07.000,1:00:09.000
Does it leak? A little.
"""


def spoken(source, name="a.vtt", encoding="utf-8"):
    return split_document(find_structure(read_bytes(source.encode(encoding), name)), "en")


def cues(*texts):
    return "WEBVTT\n\n" + "".join(
        f"00:{at:02}.000 --> 00:{at + 1:02}.000\n{text}\n\n" for at, text in enumerate(texts)
    )


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
@pytest.mark.parametrize("name", ["a.srt", "a.txt", "-"])
@pytest.mark.parametrize("source", [SUBRIP, WEBVTT, SUBVIEWER], ids=["srt", "vtt", "sbv"])
def test_sentences_cross_cues_and_keep_their_times(source, name, newline, encoding):
    assert [(s.text, s.time) for s in spoken(source.replace("\n", newline), name, encoding)] == [
        ("The weir was built in 1921 by hand.", 1.5),
        ("Does it leak?", 3607),
        ("A little.", 3607),
    ]


@pytest.mark.parametrize("layout", ["<v {}>{}</v>", "{}: {}"])
def test_speakers(layout):
    turns = [("Ann Lee", "It leaks"), ("Ann Lee", "a little, and"), ("Tom", "Where?")]
    sentences = spoken(cues(*(layout.format(*turn) for turn in turns)))
    assert [(s.speaker, s.text) for s in sentences] == [
        ("Ann Lee", "It leaks a little, and"),
        ("Tom", "Where?"),
    ]


def test_automatic_captions_are_read_once_and_cut_into_pieces():
    lines = [f"and then we looked at gate number {number}" for number in range(30)]
    rolling = [f"{above}\n{line}" for above, line in zip([" ", *lines], lines, strict=False)]
    sentences = spoken(cues(*rolling))
    assert " ".join(s.text for s in sentences) == " ".join(lines)
    assert all(10 < len(s.text.split()) < 50 for s in sentences)


def test_japanese_takes_no_space_between_cues():
    assert [s.text for s in spoken(cues("堰は百年前に", "造られた。"))] == [
        "堰は百年前に造られた。"
    ]


def test_a_file_without_cues_is_refused():
    with pytest.raises(InputError, match=r"a\.srt: has no cues"):
        spoken("It rained.", "a.srt")


def test_subviewer_breaks_lines_with_a_tag_and_speakers_change_inside_a_line():
    source = "0:00:01.000,0:00:03.000\n>> ANN: It leaks[br]badly. >> TOM: Yes.\n"
    sentences = split_document(read_bytes(source.encode(), "a.sbv"), "en")
    assert [(s.speaker, s.text) for s in sentences] == [("ANN", "It leaks badly."), ("TOM", "Yes.")]
