import pytest

from sentpick.typography.punctuation import final_mark, is_finished
from tests.languages import NOTICES


@pytest.mark.parametrize("language", NOTICES)
def test_a_whole_sentence_is_finished_in_any_script(language):
    assert is_finished(NOTICES[language])


@pytest.mark.parametrize(
    ("sentence", "mark", "finished"),
    [
        ('"Is it shut?"', "?", True),
        ("It is shut.[1][note 2]", ".", True),
        ("„Sie ist zu.“", ".", True),
        ("「橋は閉鎖された」", "た", True),
        ("It is shut (for now)", "w", False),
        ("It needs:", ":", False),
        ("", "", False),
    ],
)
def test_the_last_mark_is_found_behind_closers(sentence, mark, finished):
    assert (final_mark(sentence), is_finished(sentence)) == (mark, finished)
