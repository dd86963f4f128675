import os
from pathlib import Path

import pytest

from sentpick.core.errors import InputError
from sentpick.core.folds import Entry
from sentpick.corpora import LAYOUTS, systems_of
from sentpick.workflow.downloads import DOWNLOADS, checksums_of
from sentpick.workflow.open_corpora import OPEN_CORPORA, open_corpus


def test_every_corpus_has_a_reader_and_every_download_a_corpus():
    assert {corpus.layout for corpus in OPEN_CORPORA.values()} <= set(LAYOUTS)
    assert {corpus.download for corpus in OPEN_CORPORA.values()} == {None, *DOWNLOADS}


def test_a_language_chooses_a_translation():
    assert open_corpus("xquad") is open_corpus("xquad_en")
    assert str(open_corpus("xquad", "de").source(Path()).path) in checksums_of("xquad")
    assert open_corpus("xquad", "de").language == "de"
    assert open_corpus("kyoto", "en") is OPEN_CORPORA["kyoto"]
    with pytest.raises(InputError, match="'xquad_fi' is none of the open corpora"):
        open_corpus("xquad", "fi")


@pytest.mark.parametrize("name", OPEN_CORPORA)
def test_the_table_is_true_of_a_corpus_that_is_at_hand(name, tmp_path):
    corpus, mirror = OPEN_CORPORA[name], os.environ.get("SENTPICK_MIRROR", "")
    if corpus.download and not (mirror and Path(mirror).is_dir()):
        pytest.skip("SENTPICK_MIRROR names no folder")
    documents = corpus.read(tmp_path, mirror)
    by_text = {document.text: document for document in documents}
    assert corpus.n_distinct == len({Entry.of(d).digest for d in by_text.values()})
    assert {corpus.language} == {d.language for d in documents}
    assert set(corpus.label_sets) == {name for d in documents for name in d.labels}
    assert set(corpus.splits) == {d.split for d in documents} - {""}
    assert set(corpus.systems) == set(systems_of(corpus.source(tmp_path)))
    assert corpus.has_summaries == any(d.summaries for d in documents)
    assert corpus.has_queries == any(d.query for d in documents)
    assert corpus.has_parts == any(d.parts for d in documents)
