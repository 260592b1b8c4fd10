"""`BadHand`: why a hand is not read."""

from wildhand.errors import WildhandError


class BadHand(WildhandError):
    """The reader adds its file and its line."""
