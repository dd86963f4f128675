"""Each example of docs/python.md runs as a script of its own."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "python.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
PRINTED = {
    "summarize": "harbour board voted",
    "pandas": "text-2: has no text",
    "passages": "[minutes] The barrier will cost £38 million.",
    "dask": "1      The weir failed.",
    "training": "The road is shut.",
}


@pytest.mark.parametrize(("name", "code"), list(zip(PRINTED, EXAMPLES, strict=True)), ids=PRINTED)
def test_an_example(name, code, tmp_path):
    (tmp_path / "docs").symlink_to(DOCS)
    (tmp_path / "example.py").write_text(code, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "example.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr
    assert PRINTED[name] in done.stdout
