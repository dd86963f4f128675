import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from sentpick.core.errors import InputError
from sentpick.workflow import rate_limits
from sentpick.workflow.downloads import DOWNLOADS, checksums_of, corpus_root, download, fetch_files
from tests.invented import write

NAME = "owner/repository/commit/a.txt"
CONTENT = b"Rain fell all day.\n"
CHECKSUMS = {NAME: hashlib.sha256(CONTENT).hexdigest()}
REPLIES = {
    "good": (200, CONTENT),
    "truncated": (200, CONTENT[:5]),
    "altered": (200, CONTENT.upper()),
    "busy": (503, CONTENT),
    "absent": (404, CONTENT),
    "limited": (429, CONTENT),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        script = self.server.script
        status, body = REPLIES[script.pop(0) if len(script) > 1 else script[0]]
        self.send_response(status)
        if status != 200 and self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("pooch.core.time.sleep", lambda _: None)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.retry_after = [], None
        server.url = f"http://127.0.0.1:{server.server_port}/mirror/"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("failure", ["truncated", "altered", "busy"])
def test_a_passing_failure_is_retried_and_a_good_file_is_kept(server, tmp_path, failure):
    server.script = [failure, "good"]
    for _ in range(2):
        fetch_files(CHECKSUMS, tmp_path, server.url)
    assert (tmp_path / NAME).read_bytes() == CONTENT
    assert server.requests == [f"/mirror/{NAME}"] * 2


@pytest.mark.parametrize(
    ("failure", "message"),
    [("truncated", "could not be fetched"), ("altered", "wrong checksum"), ("absent", "404")],
)
def test_a_lasting_failure_leaves_no_bad_file(server, tmp_path, failure, message):
    server.script = [failure]
    write(tmp_path / NAME, "damaged earlier")
    with pytest.raises(InputError, match=f"{NAME}: .*{message}"):
        fetch_files(CHECKSUMS, tmp_path, server.url)
    assert not list((tmp_path / NAME).parent.iterdir())


def test_a_failure_stops_the_remaining_files(server, tmp_path):
    server.script = ["absent"]
    with pytest.raises(InputError, match="404"):
        download("kyoto", tmp_path, server.url)
    assert len(set(server.requests)) < len(checksums_of("kyoto")) / 4


@pytest.fixture
def waits(monkeypatch):
    """The seconds of each wait, on a clock that only waiting moves."""
    waits = []
    clock = SimpleNamespace(monotonic=lambda: sum(waits))
    event = SimpleNamespace(wait=waits.append, set=lambda: None)
    monkeypatch.setattr(rate_limits, "time", clock)
    monkeypatch.setattr(
        rate_limits, "threading", SimpleNamespace(Lock=threading.Lock, Event=lambda: event)
    )
    return waits


@pytest.mark.parametrize(
    ("refusal", "retry_after", "expected"),
    [
        ("limited", "90", [90] * 5),
        ("busy", "90", [90] * 5),
        ("limited", "0", [1, 2, 3, 4, 5]),
        ("limited", None, [5, 10, 20, 40, 80]),
        ("limited", "soon", [5, 10, 20, 40, 80]),
    ],
)
def test_a_limit_on_requests_is_waited_out(
    server, tmp_path, waits, caplog, refusal, retry_after, expected
):
    server.script, server.retry_after = [refusal] * 5 + ["good"], retry_after
    fetch_files(CHECKSUMS, tmp_path, server.url)
    assert (tmp_path / NAME).read_bytes() == CONTENT
    assert waits == expected
    assert f"waiting {expected[0]} s; if you stop now, a rerun resumes" in caplog.text


def test_a_date_to_wait_for_is_read_by_the_servers_clock():
    headers = {
        "Date": "Wed, 21 Oct 2015 07:28:00 GMT",
        "Retry-After": "Wed, 21 Oct 2015 07:30:00 GMT",
    }
    assert rate_limits.seconds_to_wait(SimpleNamespace(headers=headers), 0) == 120


@pytest.mark.parametrize(("retry_after", "n_waits"), [("60", 10), ("86400", 0)])
def test_a_lasting_limit_ends_the_download_and_a_rerun_resumes(
    server, tmp_path, waits, monkeypatch, retry_after, n_waits
):
    monkeypatch.setattr("sentpick.workflow.downloads.PARALLEL_FILES", 1)
    checksums = {"first.txt": CHECKSUMS[NAME], **CHECKSUMS}
    server.script, server.retry_after = ["good", "limited"], retry_after
    with pytest.raises(InputError, match=r"limits requests.*a rerun resumes"):
        fetch_files(checksums, tmp_path, server.url)
    assert len(waits) == n_waits
    server.script, server.requests = ["good"], []
    fetch_files(checksums, tmp_path, server.url)
    assert server.requests == [f"/mirror/{NAME}"]


def test_stopping_ends_a_wait():
    def refuse(*_):
        error = OSError()
        error.response = SimpleNamespace(status_code=429, headers={"Retry-After": "600"})
        raise error

    transfer = rate_limits.RateLimitedTransfer(refuse, "corpus")
    transfer.stop()
    with pytest.raises(InterruptedError):
        transfer("url", "target", None)


def test_folder_mirror(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        fetch_files(CHECKSUMS, tmp_path / "out", str(tmp_path / "mirror"))
    write(tmp_path / "mirror" / NAME, CONTENT.decode())
    fetch_files(CHECKSUMS, tmp_path / "out", str(tmp_path / "mirror"))
    assert (tmp_path / "out" / NAME).read_bytes() == CONTENT


def test_a_folder_that_is_its_own_mirror_loses_nothing(tmp_path):
    path = write(tmp_path / NAME, "another version")
    with pytest.raises(InputError, match="wrong checksum"):
        fetch_files(CHECKSUMS, tmp_path, str(tmp_path))
    assert path.exists()


@pytest.mark.parametrize("name", DOWNLOADS)
def test_every_listed_file_is_under_a_pinned_commit(name, tmp_path):
    root = corpus_root(name, tmp_path)
    for path in checksums_of(name):
        assert len(path.split("/")[2]) == 40
        assert (tmp_path / path).is_relative_to(root)
