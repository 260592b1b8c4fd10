"""The error of the commands that read a file."""

from wildhand.errors import WildhandError


class SheetError(WildhandError):
    """A file that cannot be read or written, or a bad row in it."""
