import zipfile
from importlib import import_module

import pytest

from sentpick.core import limits
from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes, read_text
from sentpick.inputs.folders import list_folder


def test_plain_text_is_exact(tmp_path):
    path = tmp_path / "notes.log"
    text = "  One **two** <b>three</b>.\r\n\r\n\tFour.\r"
    path.write_bytes(text.encode("utf-8-sig"))
    document = read_text(path)
    assert (document.id, document.text, document.sentences) == (str(path), text, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_page_is_known_by_its_contents(encoding):
    page = "\n<!-- saved -->\n<!DOCTYPE html><p>It rained.</p>"
    assert read_bytes(page.encode(encoding), "-").text == "It rained."


def test_a_suffix_may_be_in_capitals():
    assert read_bytes(b"It **rained**.", "A.MD").text == "It rained."


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
@pytest.mark.parametrize("data", [b"", b" \r\n\t", b"\xef\xbb\xbf\n"])
def test_blank_files_are_refused(data, name):
    with pytest.raises(InputError, match=f"^{name}: has no text"):
        read_bytes(data, name)


def test_unreadable_paths_are_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt: No such file"):
        read_text(tmp_path / "gone.txt")
    with pytest.raises(InputError, match="gone: No such file"):
        list_folder(tmp_path / "gone")


def test_a_folder_lists_only_documents(tmp_path):
    wanted = ["README", "a.PDF", "b/c.md", "b/d.001", "e.txt"]
    others = [".hidden.txt", ".git/config", "~$memo.docx", "b/photo.JPG", "Thumbs.db", "e.txt~"]
    for name in others + wanted[::-1]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert list_folder(tmp_path).documents == [tmp_path / name for name in wanted]


def test_a_folder_follows_links_once_and_says_what_it_skipped(tmp_path):
    folder, elsewhere = tmp_path / "notes", tmp_path / "elsewhere"
    (folder / "real").mkdir(parents=True)
    elsewhere.mkdir()
    for path in (folder / "Intro to Node.js", folder / "real/a.txt", elsewhere / "b.txt"):
        path.write_text("Node runs scripts outside a browser.")
    (folder / "app.js").write_text("// It runs the app.\nconst app = () => { run(); };")
    links = {"alias": "real", "far": elsewhere, "gone.txt": "nowhere", "real/up": tmp_path}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    listing = list_folder(folder)
    wanted = ["Intro to Node.js", "far/b.txt", "real/a.txt"]
    assert listing.documents == [folder / name for name in wanted]
    assert read_text(listing.documents[0]).text == "Node runs scripts outside a browser."
    assert listing.note() == (
        f"{folder}: skipped alias (leads back to a folder that is read), gone.txt (broken link), "
        "real/up (leads back to a folder that is read), app.js (not text)"
    )
    assert list_folder(elsewhere).note() == ""


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.tex", b"We show that $x$ is small."),
        ("a.csv", b"id,text\n1,It rained."),
        ("a.py", b"def run(x):\n    return x[0]"),
        ("a.txt", b"\xd0\xcf\x11\xe0 It rained."),
        ("a.txt", b"%!PS-Adobe-3.0\n(It rained.) show"),
        ("-", b"PK\x03\x04 xl/workbook.xml"),
        ("-", b'{"text": "It rained."}'),
        ("-", b"<?xml version='1.0'?><book>It rained.</book>"),
        ("-", b"% notes\n\\documentclass{article} It rained."),
    ],
)
def test_a_format_that_is_not_read_is_refused(name, data):
    with pytest.raises(InputError, match="this format is not read"):
        read_bytes(data, name)


def test_a_large_file_is_refused_unread(tmp_path):
    path = tmp_path / "big.txt"
    with path.open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match=r"big\.txt: larger than the limit of 200,000,000 bytes"):
        read_text(path)


def test_a_long_text_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 10)
    assert read_bytes(b"It rained.", "a.txt")
    with pytest.raises(InputError, match="limit of 10 characters"):
        read_bytes(b"It rained. ", "a.txt")


def test_an_archive_that_expands_too_far_is_refused(tmp_path, monkeypatch):
    path = tmp_path / "a.docx"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 5000)
    limits.check_archive(path, "a.docx")
    import_module("sentpick.inputs.docx")  # before the limit is lowered, so that it is not kept
    monkeypatch.setattr(limits, "MAX_EXPANDED_BYTES", 4999)
    with pytest.raises(InputError, match="expands to 5,000 bytes"):
        read_text(path)
