"""The exceptions that wildhand raises, and its warning."""

TINY_WEIGHTS = "players: the weights of the only deals are too small to compute with"


class WildhandError(Exception):
    """The base of every wildhand error."""


class CardError(WildhandError, ValueError):
    """An unknown or repeated card, the wrong number of cards, or a card that the deck lacks."""


class RangeError(WildhandError, ValueError):
    """A range that cannot be read, is empty, or cannot be dealt."""


class RangeCardError(RangeError, CardError):
    """A fault in the cards of a range, or in text that could have been meant as cards or as a range."""


class NoDealError(RangeError):
    """Ranges that cannot all be dealt beside the known cards."""


class GameError(WildhandError, ValueError):
    """An unknown or impossible game, option or seat count."""


class TableFileError(WildhandError):
    """A table that is missing, cut short, damaged or of another format."""


class RangeWarning(UserWarning):
    """Range text that other tools read in another way."""
