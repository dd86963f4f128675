"""One module an output format, for output that is written as each summary is ready.

Each has `opening(first, number)` and `CLOSING`, around the whole; `render(summary, number)`,
where `number` counts from 1 in a batch and is 0 for a lone document; and `ERRORS`, the codec
error handler for characters that the output cannot encode.
"""

FORMATS = ("text", "json", "html")
