"""What one request to a route may use."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.ranges.reading import Reading, shared_reading
from wildhand.support.checkpoints import checked_by

MOST_RANGE_HANDS = 6_000_000  # So many in the Omaha ranges of one request take some 200 MB.
GRACE_SECONDS = 0.5  # A sample stops by itself at the time limit, and needs a moment to answer.


def stopped_in_time(seconds: float, is_wanted: Callable[[], bool]) -> AbstractContextManager[None]:
    """Work inside it ends with an error soon after the seconds, or once nobody wants its answer."""
    end = time.monotonic() + seconds + GRACE_SECONDS

    def check() -> None:
        if not is_wanted():
            raise GameError(Message("client_has_gone"))
        if time.monotonic() > end:
            raise GameError(Message("request_too_long"))

    return checked_by(check)


def ranges_limited(seconds: float) -> AbstractContextManager[None]:
    """The ranges that are read inside it share one limit on their work and their size."""
    return shared_reading(Reading(1e9 * min(max(seconds, 1), 5), MOST_RANGE_HANDS))
