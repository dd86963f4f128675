import json
import shutil
import socket
import sys

import pytest

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.features import hirao, pos
from sentpick.text.analysers import stanza as analyser
from sentpick.text.parsing import Analysis, parse
from tests import tiny_stanza

TEXTS = list(tiny_stanza.SENTENCES)


@pytest.fixture(scope="module", autouse=True)
def no_network():
    def refuse(*arguments):
        pytest.fail("Stanza reached for the network")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "getaddrinfo", refuse)
        patch.setattr(socket.socket, "connect", refuse)
        yield


@pytest.fixture(scope="module")
def stanza():
    return pytest.importorskip("stanza", reason="the stanza extra is not installed")


@pytest.fixture(scope="module")
def models(stanza, tmp_path_factory):
    return str(tiny_stanza.build(tmp_path_factory.mktemp("stanza")))


def test_words_lemmas_and_tags_are_stanzas(models):
    for text, tokens in zip(TEXTS, analyser.analyse(TEXTS, "en", models), strict=True):
        words = [word.split("/") for word in tiny_stanza.SENTENCES[text].replace("+", " ").split()]
        expected = [(form, lemma.lower(), tag, upos) for form, lemma, upos, tag, _ in words]
        assert [token[:4] for token in tokens] == expected


def test_entities_become_irex_classes(models):
    tokens = [token for found in analyser.analyse(TEXTS, "en", models) for token in found]
    assert {token.form: token.entity for token in tokens if token.entity} == {
        "Ada": "PERSON",
        "Oslo": "LOCATION",
        "Monday": "DATE",
        "Acme": "ORGANIZATION",
        "Marine": "ORGANIZATION",
    }


def test_a_document_without_a_title_reaches_the_features(models):
    document = Document.from_paragraphs("a", [[TEXTS[1], "", TEXTS[0]]], summaries=[TEXTS[2]])
    parsed = parse(document, Analysis("stanza", models))
    assert not parsed.title.tokens
    assert [passage.terms() for passage in parsed.passages] == [
        ["boat", "sink"], [], ["ada", "sail", "oslo", "monday"],
    ]  # fmt: skip
    assert parsed.passages[0].offsets() == [0, 4, 10, 12, 16, 20]
    assert parsed.references[0][0].tokens[0].form == "Acme"
    assert {"NE=PERSON", "Func=n't"} <= set(hirao.extract(parsed)["names"])
    assert pos.extract(parsed)["values"][0, :4].tolist() == [0.2, 0.4, 0, 0.2]


def test_sentences_go_in_batches_whose_size_changes_nothing(models, monkeypatch):
    texts = ["", *TEXTS, " ", TEXTS[0]]
    whole = analyser.analyse(texts, "en", models)
    pipeline, sizes = analyser._pipeline(models), []
    process = pipeline.bulk_process
    monkeypatch.setattr(pipeline, "bulk_process", lambda b: sizes.append(len(b)) or process(b))
    monkeypatch.setattr(analyser, "_BATCH_SENTENCES", 2)
    assert analyser.analyse(texts, "en", models) == whole
    assert analyser.analyse([""], "en", models) == [[]]
    assert sizes == [2, 2, 1]


def test_unknown_text_keeps_all_its_characters(models):
    text = "Zebras (12%) won’t queue… 東京! Why?"
    (tokens,) = analyser.analyse([text], "en", models)
    assert "".join(token.form for token in tokens).replace(" ", "") == text.replace(" ", "")


def test_analysis_keeps_to_one_thread(models):
    import torch

    analyser._pipeline.cache_clear()
    torch.set_num_threads(2)
    analyser.analyse(TEXTS[:1], "en", models)
    assert torch.get_num_threads() == 1


def test_a_missing_package_is_an_error_that_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza", None)
    with pytest.raises(InputError, match=r'pip install "\.\[stanza\]"'):
        parse(Document("a", TEXTS[0]), Analysis("stanza"))


def unlist_ner(folder):
    resources = json.loads((folder / "resources.json").read_text())
    del resources["en"]["packages"]["default"]["ner"]
    (folder / "resources.json").write_text(json.dumps(resources))


@pytest.mark.parametrize(
    "damage",
    [
        shutil.rmtree,
        unlist_ner,
        lambda folder: (folder / "en/pos/tiny.pt").unlink(),
        lambda folder: (folder / "en/pos/tiny.pt").write_bytes(b""),
    ],
    ids=["no folder", "unlisted model", "missing model", "empty model"],
)
def test_missing_models_are_an_error_of_one_line(models, tmp_path, damage):
    folder = shutil.copytree(models, tmp_path / "models")
    damage(folder)
    with pytest.raises(InputError, match=r"^[^\n]*models: cannot load .*stanza\.download.*$"):
        analyser.analyse(TEXTS, "en", str(folder))


def test_an_unreachable_hub_is_an_error(stanza, monkeypatch):
    def offline(*arguments, **options):
        raise ConnectionError("no route\nto host")

    for name in ("download_resources_json", "load_resources_json"):
        monkeypatch.setattr(stanza.pipeline.core, name, offline)
    with pytest.raises(InputError, match=r"^Stanza hub: cannot load .*\(no route\)"):
        analyser.analyse(TEXTS, "en", None)
