"""News articles with summaries by writers (Zhang et al. 2023) and by experts (Wang et al. 2023)."""

import json
from pathlib import Path
from typing import Any

from sentpick.core.document import Document
from sentpick.corpora.disk import missing, text_of
from sentpick.corpora.source import Source

WRITERS = "writer_summaries.json"
JUDGED_PAIRS = "pairwise_evaluation_results.json"
EXPERTS = "cnndm_element_aware.json"


def files(source: Source) -> list[Path]:
    return [_find(source, name) for name in (WRITERS, JUDGED_PAIRS, EXPERTS)]


def read(source: Source) -> list[Document]:
    articles: dict[str, str] = {}
    summaries: dict[str, list[str]] = {}
    for row in _load(source, WRITERS):
        articles[row["article_id"]] = row["article"]
        summaries.setdefault(row["article_id"], []).append(row["summary"])
    # Their `original_summary` is the site's bullet points, which nobody wrote as a summary.
    for row in _load(source, EXPERTS)["cnndm"]:
        articles[_expert_id(row)] = row["src"]
        summaries[_expert_id(row)] = [row["element-aware_summary"]]
    return [
        Document(
            id,
            "\n\n".join(filter(None, map(_one_line, _mended(article).split("\n")))),
            language="en",
            summaries=list(map(_one_line, summaries[id])),
        )
        for id, article in articles.items()
    ]


def systems(source: Source) -> dict[str, dict[str, str]]:
    """GPT-3's summaries (text-davinci-002), which the makers have for most of the articles."""
    gpt3 = {r["article_id"]: r["text-davinci-002_summary"] for r in _load(source, JUDGED_PAIRS)}
    gpt3 |= {_expert_id(row): row["gpt3_summary"] for row in _load(source, EXPERTS)["cnndm"]}
    return {"gpt3": {id: _one_line(summary) for id, summary in gpt3.items()}}


def _find(source: Source, name: str) -> Path:
    path = min(source.root.rglob(name), default=None)
    if path is None:
        raise missing(source.root, name)
    return path


def _load(source: Source, name: str) -> Any:
    return json.loads(text_of(_find(source, name), "utf-8"))


def _expert_id(row: dict[str, Any]) -> str:
    return f"element-aware-{row['id']:03}"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _mended(article: str) -> str:
    """Some articles were saved with their UTF-8 read as Windows-1252. Only those reverse."""
    try:
        return article.encode("cp1252").decode("utf-8")
    except UnicodeError:
        return article
