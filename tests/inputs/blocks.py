"""A document's blocks, in the form in which the readers' tests state them."""


def roles(document):
    return [(block.role, document.text[block.start : block.end]) for block in document.blocks]
