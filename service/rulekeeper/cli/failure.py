"""How a command gives up."""


class Failure(Exception):
    """Something that the user can mend. Its message is shown, with no traceback."""
