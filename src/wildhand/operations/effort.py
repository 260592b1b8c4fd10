"""How much work a request asks for, and how much its front end allows."""

import time
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.limits import Limits, read_limits


class Effort(NamedTuple):
    """The options of `equity` that choose between a count and a sample, and that end a sample."""

    method: str = "auto"
    trials: float | None = None
    stderr: float | None = None
    seconds: float | None = None
    seed: int | None = None

    def limits(self) -> Limits:
        return read_limits(self.method, self.trials, self.stderr, self.seconds, self.seed)


class Allowance(NamedTuple):
    """The command allows any time on any threads. The server allows one thread, and only while its client waits."""

    seconds: float = inf
    threads: int | None = None
    is_wanted: Callable[[], bool] = lambda: True

    def deadline(self, share: float = 1) -> float:
        """The time of `time.monotonic` at which that share of the seconds is spent, if work starts now."""
        return time.monotonic() + share * self.seconds

    def check_wanted(self) -> None:
        if not self.is_wanted():
            raise GameError(Message("client_has_gone"))
