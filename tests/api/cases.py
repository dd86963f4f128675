"""What the summarizer's tests share."""

import json
import math
from pathlib import Path
from typing import NamedTuple

from tests.invented import write

FIXTURES = Path(__file__).parents[1] / "fixtures"
HARBOUR = Path(__file__).parents[2] / "docs" / "examples" / "harbour.txt"
JAPANESE = "市は路線バスの運賃を見直す。見直しは十二年ぶりとなる。利用者は三割減った。"


def model_file(method):
    return FIXTURES / "models" / f"{method}.v1.model"


LEAD = model_file("lead")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def refusal(self):
        """The message of a command that failed as it should: one line, and no results."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1)
        return self.err


def write_jsonl(path, records):
    return write(Path(path), "".join(json.dumps(record) + "\n" for record in records))


def check_invariants(text, record):
    """Check what holds for every summary, and return the chosen sentences."""
    end = 0
    for sentence in record["sentences"]:
        assert end <= sentence["start"] < sentence["end"]
        assert not text[end : sentence["start"]].strip()
        end = sentence["end"]
        assert sentence["text"] == text[sentence["start"] : end] == sentence["text"].strip()
        assert math.isfinite(sentence["score"])
    assert not text[end:].strip()
    chosen = [sentence["text"] for sentence in record["sentences"] if sentence["selected"]]
    assert list(map(squeezed, record["summary"].splitlines())) == list(map(squeezed, chosen))
    assert n_distinct(chosen) == len(chosen)
    assert bool(chosen) != ("note" in record)
    return chosen


def squeezed(text):
    return "".join(text.split())


def n_distinct(texts):
    return len({squeezed(text).casefold() for text in texts})
