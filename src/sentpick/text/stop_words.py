"""Words that carry no topic."""

ENGLISH = frozenset(
    """
    a an the this that these those some any each every no all both either neither another other
    such same own few many much more most several i me my mine myself we us our ours ourselves you
    your yours yourself yourselves he him his himself she her hers herself it its itself they them
    their theirs themselves who whom whose which what when where why how whether there here
    be am is are was were been being have has had having do does did doing done can cannot could
    may might must shall should will would ought not nor and or but so yet if then than because as
    although though while unless until since also too very just only even still again ever however
    thus therefore of in on at by for with without within about above below across after against
    along among around before behind between beyond down during from into off onto out over per
    through throughout to toward towards under up upon via 's 're 've 'll 'd 'm n't s t d ll m re ve
    don doesn didn isn aren wasn weren hasn haven hadn wouldn couldn shouldn
    """.split()  # noqa: SIM905
)


def is_english_stop(form: str, lemma: str, upos: str) -> bool:
    """A name is never a stop word: US and May are not us and may."""
    is_name = upos == "PROPN" and len(form) > 1
    return not is_name and (lemma in ENGLISH or form.lower() in ENGLISH)
