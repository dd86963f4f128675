"""Summarizes with sumy: `sumy_summarize.py METHOD FILE.jsonl`, each line with its `sentences`.

sumy's own tokenizer needs a download and is slower than this pattern, so this flatters it.
"""

import json
import re
import sys
from importlib import import_module
from pathlib import Path

from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.nlp.stemmers import Stemmer
from sumy.utils import get_stop_words

METHODS = {
    "Luhn": "luhn",
    "SumBasic": "sum_basic",
    "LexRank": "lex_rank",
}


class Words:
    to_words = staticmethod(re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*").findall)


method, path = sys.argv[1:]
module = import_module(f"sumy.summarizers.{METHODS[method]}")
summarizer = getattr(module, f"{method}Summarizer")(Stemmer("english"))
summarizer.stop_words = get_stop_words("english")
for line in Path(path).read_bytes().splitlines():
    sentences = [Sentence(text, Words) for text in json.loads(line)["sentences"]]
    print(*summarizer(ObjectDocumentModel([Paragraph(sentences)]), 5))
