import io
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from select import select

import pytest

import sentpick
from sentpick.api import batches
from sentpick.cli import main, workers
from tests.api.cases import HARBOUR, JAPANESE, LEAD, write_jsonl
from tests.invented import records, write

COMMAND = [sys.executable, "-m", "sentpick", "summarize"]
PATIENCE = 120
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


def test_the_command_and_the_api_agree(cli):
    summary = sentpick.summarize(HARBOUR, words=60, explain=True)
    command = ["summarize", "--words", 60, HARBOUR]
    assert cli(*command) == (0, f"{summary}\n", "")
    assert cli(*command, "--explain", "--format", "json").records == [summary.to_dict()]
    assert cli(*command, "--format", "html").out == summary.to_html()
    first = summary.selected[0]
    assert cli(*command, "--explain").out.startswith(f"{first.text}\n    - {first.reasons[0]}\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932", "euc-jp"])
def test_standard_input_in_any_encoding(cli, encoding):
    line = json.dumps({"id": "a", "text": JAPANESE}, ensure_ascii=False)
    for data, name in [(JAPANESE, "stdin"), (line, "a")]:
        result = cli(
            "summarize", "-", "--ratio", 1, "--format", "json", stdin=data.encode(encoding)
        )
        (record,) = result.records
        assert (record["id"], record["summary"].replace("\n", "")) == (name, JAPANESE)


@pytest.mark.parametrize("form", ["```json\n{}\n```\n", "// exported today\n{}\n"])
def test_json_lines_on_standard_input_are_never_summarized_as_text(cli, form):
    data = form.format('{"id": "a", "text": "It rains."}').encode()
    assert cli("summarize", stdin=data).out == "==> a <==\nIt rains.\n\n"


def test_an_encoding_can_be_named(cli):
    path = write(Path("a.txt"), "Паром опоздал.", "koi8-r")
    assert cli("summarize", path, "--encoding", "koi8-r").out == "Паром опоздал.\n"


def test_a_folder_is_labelled_in_order_and_goes_on_past_a_bad_file(cli):
    write(Path("in/a.txt"), "First.")
    write(Path("in/b.txt"), " ")
    write(Path("in/c.md"), "**Third**.")
    write_jsonl("in/d.jsonl", [{"id": "d1", "text": "Fourth."}])
    assert cli("summarize", "in") == (
        2,
        "==> in/a.txt <==\nFirst.\n\n==> in/c.md <==\nThird.\n\n==> d1 <==\nFourth.\n\n",
        "sentpick: in/b.txt: has no text\n",
    )


@pytest.mark.parametrize("options", [[], ["--merge", "--explain"]])
def test_jobs_and_the_size_of_batches_change_nothing(cli, monkeypatch, options):
    documents = records(25)
    documents[7], documents[20] = {"text": ""}, {"id": "j", "text": JAPANESE}
    command = ["summarize", write_jsonl("a.jsonl", documents), "--format", "json", "--model", LEAD]
    result = cli(*command, *options)
    monkeypatch.setattr(batches, "BATCH_DOCUMENTS", 3)
    assert result == cli(*command, *options) == cli(*command, *options, "--jobs", 2)
    assert result.status == 2
    assert [line.split(": ")[2] for line in result.err.splitlines()] == ["line 8", "document 'j'"]
    assert len(result.records) == (1 if options else 23)


def test_workers_read_only_a_little_ahead():
    source = count()
    results = workers.map_in_order(str, source, 2, lambda item: False)
    assert [next(results) for _ in range(100)] == list(map(str, range(100)))
    assert next(source) < 130
    results.close()


def die(item):
    os.kill(os.getpid(), signal.SIGKILL)


def test_a_killed_worker_is_reported():
    with pytest.raises(sentpick.InputError, match="a worker was killed"):
        list(workers.map_in_order(die, [1, 2, 3], 2, lambda item: False))


def test_a_folder_says_in_one_line_what_it_skipped(cli):
    write(Path("in/a.txt"), "First.")
    write(Path("in/logo.png"), "")
    Path("in/gone.txt").symlink_to("nowhere")
    status, out, err = cli("summarize", "in")
    assert (status, out, err.count("\n")) == (0, "==> in/a.txt <==\nFirst.\n\n", 1)
    assert "gone.txt (broken link)" in err and "logo.png" in err


def test_lines_may_have_their_own_names_for_fields(cli):
    path = write_jsonl("a.jsonl", [{"key": "k", "prose": "It rains."}])
    result = cli("summarize", path, "--column", "text=prose", "--column", "id=key")
    assert result.out == "==> k <==\nIt rains.\n\n"


def test_a_merged_summary_names_its_sources(cli):
    texts = {"a.txt": "Boats stayed in. Rain fell.", "b.txt": "Boats stayed in. Shops shut early."}
    paths = [write(Path(name), text) for name, text in texts.items()]
    command = ["summarize", *paths, "--merge", "--sentences", 4]
    lines = cli(*command).out.splitlines()
    assert len(lines) == 3 and {"Rain fell. [a.txt]", "Shops shut early. [b.txt]"} < set(lines)
    (record,) = cli(*command, "--format", "json").records
    found = [texts[s["source"]][s["start"] : s["end"]] for s in record["sentences"]]
    assert sorted(found) == ["Boats stayed in."] * 2 + ["Rain fell.", "Shops shut early."]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "COMMAND"),
        (["summarise"], "invalid choice"),
        (["summarize", "missing.txt"], "missing.txt: No such file"),
        (["summarize", "two\nlines.txt"], "two lines.txt"),
        (["summarize", "."], "holds no documents"),
        (["summarize", "a.csv"], "JSON Lines"),
        (["summarize", "-"], "stdin: has no text"),
        (["summarize", HARBOUR, "--words", "-3"], "--words"),
        (["summarize", HARBOUR, "--ratio", "20"], "at most 1"),
        (["summarize", HARBOUR, "--words", "9", "--chars", "9"], "one budget"),
        (["summarize", HARBOUR, "--jobs", "0"], "--jobs"),
        (["summarize", HARBOUR, "--merge", "--by-section"], "has no sections"),
        (["summarize", HARBOUR, "--tokens", "9"], "tokenizer"),
        (["summarize", HARBOUR, "--tokens", "9", "--tokenizer", "none.json"], "none.json: cannot"),
        (["summarize", HARBOUR, "--tokens", "9", "--tokenizer", HARBOUR], "not a tokenizer.json"),
        (["summarize", HARBOUR, HARBOUR, "--query", "Why?", "--model", LEAD], "cannot answer"),
        (["summarize", "missing.txt", "--format", "html"], "No such file"),
        (["summarize", HARBOUR, "--colour"], "--colour"),
        (["summarize", HARBOUR, HARBOUR, "--language", "klingon"], "unknown language"),
        (["summarize", HARBOUR, HARBOUR, "--encoding", "utf-9"], "unknown encoding"),
        (["summarize", HARBOUR, HARBOUR, "--model", "none.model"], "none.model"),
    ],
)
def test_bad_arguments_get_one_line(cli, arguments, message):
    assert message in cli(*arguments).refusal


def test_a_terminal_gets_no_control_characters_and_only_its_own_encoding(tmp_path, monkeypatch):
    text = "The \x1b[2J café \x9b sign says ♨ and 𠮷."
    path = write_jsonl(tmp_path / "a.jsonl", [{"id": "\x1b]0;title\x07", "text": text}])

    def shown(format):
        monkeypatch.setattr(sys, "stdout", Terminal(io.BytesIO(), "latin-1"))
        assert main(["summarize", str(path), "--format", format]) == 0
        return sys.stdout.buffer.getvalue().decode("latin-1")

    assert shown("text") == "==> ?]0;title? <==\nThe ?[2J café ? sign says ? and ?.\n\n"
    assert json.loads(shown("json"))["summary"] == text


def test_json_stays_one_valid_line(cli):
    text = "One half\u2028of a\x85pair."
    path = write_jsonl("a.jsonl", [{"sentences": [text]}])
    (record,) = cli("summarize", path, "--format", "json").records
    assert record["sentences"][0]["text"] == text


def test_a_pipe_gets_utf8_and_no_heavy_library_is_loaded():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:]]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        command,
        input="The café shut.".encode(),
        env=environment,
        capture_output=True,
        timeout=PATIENCE,
    )
    assert done.stdout.decode() == "The café shut.\n"
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    heavy = {"pandas", "scipy", "sklearn", "jinja2", "tqdm", "multiprocessing", "sudachipy", "nltk"}
    assert "numpy" in loaded and not loaded & heavy


@contextmanager
def running(*arguments):
    # A background job ignores Ctrl-C, and so would its children.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*COMMAND, *arguments], preexec_fn=heed, **PIPES) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_input_streams_and_ctrl_c_is_quiet(jobs):
    with running("-", "--format", "json", "--jobs", jobs) as process:
        process.stdin.write(b'{"text": "It rains."}\n')
        process.stdin.flush()
        assert select([process.stdout], [], [], PATIENCE)[0]
        assert json.loads(process.stdout.readline())["summary"] == "It rains."
        process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_is_quiet(tmp_path):
    path = write_jsonl(tmp_path / "a.jsonl", records(400))
    options = ["--format", "json", "--jobs", "2", "--model", LEAD]
    with running(path, *options) as process:
        assert select([process.stdout], [], [], PATIENCE)[0]
        process.stdout.read(200_000)
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (141, b"")


def test_init_writes_a_config(cli):
    assert cli("init", "mine.csv", "--out", "a.yaml").status == 0
    assert "mine.csv" in Path("a.yaml").read_text(encoding="utf-8")
    assert "exists already" in cli("init", "--out", "a.yaml").refusal
