import pytest

from sentpick.inputs import read_bytes

NOTES = """\
# Kiln *notes*

Load the **largest** pots `first`, as [the guide](https://example.org/kiln) says.[^1]
![A kiln](kiln.png) Close the vent &amp; wait. <!-- unsure -->

```python
fire(kiln)
```

| Cone | Heat |
| --- | --- |
| 6 | 1222 |

> Never ~~ever~~ open it hot.

- [x] gloves
- a log
  1. dated

[^1]: Second edition.
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_prose_is_kept(newline):
    document = read_bytes(NOTES.replace("\n", newline).encode(), "a.md")
    assert document.title == "Kiln notes"
    assert document.text.split("\n\n") == [
        "Kiln notes",
        "Load the largest pots first, as the guide says. Close the vent & wait.",
        "• Cone | Heat\n• 6 | 1222",
        "Never open it hot.",
        "• gloves\n• a log\n• dated",
        "Second edition.",
    ]
    assert [block.role for block in document.blocks] == ["title", *["body"] * 7, "footnote"]


def test_front_matter_gives_the_title():
    document = read_bytes(b'---\ntitle: "Kilns"\ndraft: true\n---\nThey are hot.', "a.md")
    assert (document.title, document.text) == ("Kilns", "They are hot.")


def test_japanese_bold_and_wrapping():
    source = "これは**「強調」**で\nある。`a**b**c`は残す。"
    assert read_bytes(source.encode(), "a.md").text == "これは「強調」である。a**b**cは残す。"


@pytest.mark.parametrize("tag", ["<script>", "<title>", "<style>", "<textarea>", "<del>", "<T>"])
@pytest.mark.parametrize("sentence", ["Put a {} tag in.", "{} tags go first.", "Put in a\n{} tag."])
def test_a_tag_in_a_sentence_is_a_word(tag, sentence):
    sentence = sentence.format(tag)
    source = f"{sentence}\n\nIt works.\n\n```\n<script></script><title></title>\n```\n"
    words = read_bytes(source.encode(), "a.md").text.split()
    assert words == f"{sentence} It works.".split()


def test_markup_is_still_markup():
    source = b"It is 10<sup>5</sup>, <b>not</b> 2*3*4.\n\n<script>\nrun()\n\nstop()\n</script>\n"
    assert read_bytes(source, "a.md").text == "It is 10⁵, not 2*3*4."


@pytest.mark.parametrize(
    "text", ["Note: the kiln is hot.", "note: it is hot.\n\nThe board met.", "The board met."]
)
def test_prose_between_rules_is_not_front_matter(text):
    document = read_bytes(f"---\n{text}\n\n---\nIt cooled.".encode(), "a.md")
    assert document.text == f"{text}\n\nIt cooled."


@pytest.mark.parametrize(
    "settings",
    [
        "---\n# notes\ntags:\n- clay\n\ntitle: >\n  Hot\n  kilns\n---",
        '+++\ntitle = "Hot kilns"\n[extra]\na = [\n  1,\n]\n+++',
    ],
)
def test_front_matter_may_have_lists_and_comments(settings):
    document = read_bytes(f"{settings}\nThey are hot.".encode(), "a.md")
    assert (document.title, document.text) == ("Hot kilns", "They are hot.")


@pytest.mark.parametrize(
    "source",
    [
        '!!! note "Heat"\n\n    The kiln stays hot all night.\n',
        "> [!NOTE]\n> The kiln stays hot all night.\n",
        ":::tip\nThe kiln stays hot all night.\n:::\n\n{% include foot.html %}\n",
        "| |\n|-|\n| The kiln stays hot all night. |\n",
    ],
    ids=["indented note", "alert", "container", "table"],
)
def test_prose_in_notes_and_tables_is_read(source):
    assert read_bytes(source.encode(), "a.md").text == "The kiln stays hot all night."
