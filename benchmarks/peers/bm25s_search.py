"""Indexes and searches a document's `sentences` with bm25s: `bm25s_search.py QUERY FILE.jsonl`."""

import json
import sys
from pathlib import Path

import bm25s
from Stemmer import Stemmer

query, path = sys.argv[1:]
sentences = json.loads(Path(path).read_bytes())["sentences"]
options = {"stopwords": "en", "stemmer": Stemmer("english"), "show_progress": False}
index = bm25s.BM25()
index.index(bm25s.tokenize(sentences, **options), show_progress=False)
found, _ = index.retrieve(bm25s.tokenize(query, **options), k=5, show_progress=False)
print(*(sentences[number] for number in sorted(found[0])))
