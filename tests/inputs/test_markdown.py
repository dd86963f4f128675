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
        "Never open it hot.",
        "• gloves\n• a log\n• dated",
        "Second edition.",
    ]
    assert [block.role for block in document.blocks] == ["title", *["body"] * 5, "footnote"]


def test_front_matter_gives_the_title():
    document = read_bytes(b'---\ntitle: "Kilns"\ndraft: true\n---\nThey are hot.', "a.md")
    assert (document.title, document.text) == ("Kilns", "They are hot.")


def test_japanese_bold_and_wrapping():
    source = "これは**「強調」**で\nある。`a**b**c`は残す。"
    assert read_bytes(source.encode(), "a.md").text == "これは「強調」である。a**b**cは残す。"
