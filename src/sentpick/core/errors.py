"""The one error that means "the input is wrong", as opposed to "sentpick is wrong"."""


class InputError(ValueError):
    """Bad input. The message is one line that names the file, the place and the cause."""
