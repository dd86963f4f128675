import sentpick
from sentpick.typography.sound_marks import without_sound_marks


def test_only_a_transcribers_marks_are_dropped():
    spoken = "{vocalsound} The weir [inaudible 00:01:02] leaks (by the mill) [sic]."
    assert without_sound_marks(spoken) == "The weir leaks (by the mill) [sic]."


def test_marks_sway_no_score():
    turns = ["Ann: I think the weir leaks{}.", "Tom: We can mend the weir{}.", "Ann: Can you{}?"]
    plain, marked = (
        sentpick.summarize("\n".join(turn.format(mark) for turn in turns), words=12).sentences
        for mark in ("", " {vocalsound}")
    )
    assert [(s.score, s.selected) for s in marked] == [(s.score, s.selected) for s in plain]
