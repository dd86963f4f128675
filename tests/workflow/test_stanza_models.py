import hashlib
import json
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests import tiny_stanza
from tests.invented import records, write

PARSED = "results/default/corpora/a/parsed/1-of-1.jsonl"


@pytest.fixture
def stanza_project(project):
    project.write_corpus("a.jsonl", records(2))
    project.configure(corpora=[{"path": "a.jsonl"}], analyser="stanza")
    return project


def test_the_contents_of_the_users_models_count(stanza_project):
    project = stanza_project
    write(project.folder / "models/en/pos/tiny.pt", "weights")
    project.configure(stanza_models="models")
    project.run("results/default/corpora/a/documents.jsonl")
    write(project.folder / PARSED, "")
    project.run(PARSED, "--touch")
    assert project.planned(PARSED) == set()
    write(project.folder / "models/en/pos/tiny.pt", "others!")
    assert project.planned(PARSED) == {"parse_documents/a/1-of-1"}


@pytest.fixture
def hub(tmp_path):
    """Tiny models, served on loopback as Stanza's hub serves its own."""
    pytest.importorskip("stanza", reason="the stanza extra is not installed")
    folder = tiny_stanza.build(tmp_path / "hub")
    resources = json.loads((folder / "resources.json").read_text())
    for file in folder.glob("en/*/*.pt"):
        entry = resources["en"].setdefault(file.parent.name, {}).setdefault(file.stem, {})
        entry["md5"] = hashlib.md5(file.read_bytes()).hexdigest()
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        write(folder / "resources_tiny.json", json.dumps(resources | {"url": url}))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield {
            "STANZA_RESOURCES_URL": url,
            "STANZA_RESOURCES_VERSION": "tiny",
            "STANZA_MODEL_URL": url + "/{lang}/{filename}",
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }
        server.shutdown()


def test_models_are_fetched_in_a_local_rule_and_parsing_fetches_nothing(stanza_project, hub):
    project, receipt = stanza_project, "resources/stanza/checksums.json"
    assert "stanza" in project.planned(PARSED)
    project.run(receipt, environment=hub)
    rules = (project.clone / "rules" / "parse.smk").read_text("utf-8")
    assert re.search(r"localrules:\s+download_stanza_models", rules)

    no_hub = hub | {"STANZA_RESOURCES_VERSION": "absent"}
    no_hub["STANZA_MODEL_URL"] = hub["STANZA_RESOURCES_URL"] + "/absent"
    jobs = project.executed(PARSED, environment=no_hub)
    assert jobs == {"read_corpus/a", "parse_documents/a/1-of-1"}
