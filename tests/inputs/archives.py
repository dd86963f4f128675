"""Zip archives for the tests of office formats and books."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def archive(members):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as file:
        for path, content in members.items():
            file.writestr(path, content)
    return buffer.getvalue()


def saved(file):
    """The bytes of a python-docx or python-pptx file."""
    buffer = BytesIO()
    file.save(buffer)
    return buffer.getvalue()
