import io
import sys

import pytest

from sentpick.cli import main
from tests.summarizer.cases import Result


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        status = main(list(map(str, arguments)))
        return Result(status, *capsys.readouterr())

    return run
