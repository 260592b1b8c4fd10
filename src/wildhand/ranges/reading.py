"""What both notations of ranges share: numbers, shares, and a limit on the work of reading."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf

from wildhand.errors import RangeError
from wildhand.messages.message import Message
from wildhand.support.checkpoints import checkpoint

MOST_CHARACTERS = 1_000_000
MOST_NANOSECONDS = 5e9  # by an estimate, so that a text is refused on every machine or on none

NUMBER = r"-?+(?:[0-9]++(?:\.[0-9]*+)?+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+"
SHARE = r"([0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})%"
FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


class Unreadable(Exception):
    """Carries the `Message` of why a word means nothing. The parser adds which word it was."""


class Reading:
    """The work that is left for one range, or for all that a request has."""

    def __init__(self, nanoseconds: float = MOST_NANOSECONDS, hands: float = inf) -> None:
        self.nanoseconds, self.hands, self.most_hands = nanoseconds, hands, hands

    def spend(self, nanoseconds: float, hands: int = 0) -> None:
        checkpoint()
        self.nanoseconds -= nanoseconds
        self.hands -= hands
        if self.nanoseconds < 0:
            raise RangeError(Message("range_too_slow"))
        if self.hands < 0:
            raise RangeError(Message("too_many_range_hands", most=self.most_hands))


_SHARED: ContextVar[Reading | None] = ContextVar("reading", default=None)


def current_reading() -> Reading:
    return _SHARED.get() or Reading()


@contextmanager
def shared_reading(reading: Reading) -> Iterator[None]:
    token = _SHARED.set(reading)
    try:
        yield
    finally:
        _SHARED.reset(token)


def hands_in_share(percent: str, hands: int) -> int:
    """Rounded up, in whole numbers, since a float could round a share past the end of a class."""
    digits, _, decimals = percent.partition(".")
    parts, whole = int(digits + decimals), 100 * 10 ** len(decimals)
    if parts > whole:
        raise Unreadable(Message("share_too_large"))
    return int(-(-parts * hands // whole))
