"""Summarizes with lede: `lede_summarize.py CHARACTERS FILE.jsonl`, each line with its `text`."""

import json
import sys
from pathlib import Path

import lede

n_characters, path = sys.argv[1:]
for line in Path(path).read_bytes().splitlines():
    print(json.dumps(lede.summarize(json.loads(line)["text"], int(n_characters)).summary))
