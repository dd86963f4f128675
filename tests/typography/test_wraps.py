import pytest

from sentpick.typography.wraps import unwrapped_stretches


@pytest.mark.parametrize(
    ("text", "n_stretches"),
    [
        ("市は路線バスの運賃を見直\nす。", 1),
        ("利用者は三割\n減った。", 1),
        ("運賃の見直し\n市は運賃を上げる。", 2),
        ("はじめに\nそこは寒い。", 2),
        ("قالت BBC إن المجلس اجتمع خمس مرات\nفي اثني عشر عاما قبل أن يصدر قراره.", 1),
    ],
)
def test_a_break_inside_a_sentence_ends_no_stretch(text, n_stretches):
    assert len(unwrapped_stretches(text)) == n_stretches
