"""Time and memory for one Japanese document of the greatest length that is accepted."""

from collections.abc import Iterator, Sequence
from itertools import count

from benchmarks.harness import SENTPICK, time_process
from benchmarks.inputs import Inputs, paragraphs_of
from benchmarks.tables import markdown
from sentpick.core.limits import MAX_CHARACTERS


def table(inputs: Inputs) -> Iterator[str]:
    sentences = [sentence for own in inputs.sentences("kyoto") for sentence in own]
    text = _spliced(sentences, inputs.size(MAX_CHARACTERS))
    command = [*SENTPICK, "summarize", inputs.write_text("long.txt", text), "--words", 100]
    work = f"One Japanese document of {len(text):,} characters"
    return markdown(["Work", "sentpick"], [[work, time_process(command, 1)]])


def _spliced(sentences: Sequence[str], n_characters: int) -> str:
    """Each pass joins halves of other sentences, since a repeated one would cost less."""
    text = ""
    for shift in count():
        pairs = zip(sentences, [*sentences[shift:], *sentences[:shift]], strict=True)
        joined = [a[: len(a) // 2] + b[len(b) // 2 :] for a, b in pairs]
        text += "\n\n".join(paragraphs_of(joined, gap="")) + "\n\n"
        if len(text) >= n_characters:
            break
    return text[:n_characters]
