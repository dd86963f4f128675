"""Text that its makers published with spaces between its tokens."""

import re

QUOTED = re.compile(r"""(?<!\S)(["']) (.+?) \1(?!\S)""")
TOKENIZER_SPACE = re.compile(
    r"""
      (?<=[(\[{$])[ ]
    | [ ](?=[,;:?!%)\]}] | \.(?!\d) | (?:n't|'(?:s|re|ve|ll|d|m))\b)
    | (?<=s)[ ](?='[ ])
    | [ ](?=/[ ]) | (?<=[ ]/)[ ]
    """,
    re.VERBOSE,
)


def detokenize(sentence: str) -> str:
    """Take out the spaces that a tokenizer put around punctuation."""
    return TOKENIZER_SPACE.sub("", QUOTED.sub(r"\1\2\1", sentence))
