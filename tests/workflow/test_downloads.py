import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sentpick.core.errors import InputError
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
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        script = self.server.script
        status, body = REPLIES[script.pop(0) if len(script) > 1 else script[0]]
        self.send_response(status)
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
        server.requests = []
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
def test_every_listed_file_is_under_one_pinned_commit(name, tmp_path):
    root = corpus_root(name, tmp_path)
    assert len(root.name) == 40
    assert all((tmp_path / path).is_relative_to(root) for path in checksums_of(name))
