"""Sudachi's analysis alone: each word's form, lemma and tag, for each line's `sentences`."""

import json
import sys
from pathlib import Path

from sudachipy import Dictionary

tokenize = Dictionary(dict="core").tokenizer("C").tokenize
for line in Path(sys.argv[1]).read_bytes().splitlines():
    for sentence in json.loads(line)["sentences"]:
        words = [(m.surface(), m.dictionary_form(), m.part_of_speech()) for m in tokenize(sentence)]
