import pytest

from sentpick.workflow.report.catalog import TABLES
from tests.workflow.report.made_up import invented, planned


@pytest.fixture(scope="package")
def open_results():
    """Invented scores for a run with every kind of corpus that the open run has."""
    corpora = [
        {"name": "news", "ablations": ["pairs"]},
        {"name": "aclsum", "studies": ["hirao"]},
        {"name": "multiling2015", "studies": ["dlikman"], "train_on": "news"},
        {"name": "kyoto"},
        {"name": "vcsum", "studies": []},
        {"name": "xquad_zh", "studies": ["queries"], "words": 80},
        {"name": "opinosis", "studies": ["merging"]},
    ]
    pool = [{"corpus": "aclsum"}, {"corpus": "kyoto"}]
    return invented(planned(corpora=corpora, pool=pool, baselines=["oracle", "sumy_luhn"]))


@pytest.fixture(scope="package")
def open_tables(open_results):
    return {name: build(open_results) for name, build in TABLES.items()}
