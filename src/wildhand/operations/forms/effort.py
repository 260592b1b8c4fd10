"""How much work a request asks for, and how much its front end allows."""

import time
from math import inf
from typing import NamedTuple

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
    """The command allows any time on any threads. The server allows one thread, for a few seconds."""

    seconds: float = inf
    threads: int | None = None

    def deadline(self, share: float = 1) -> float:
        """The time of `time.monotonic` at which that share of the seconds is spent, if work starts now."""
        return time.monotonic() + share * self.seconds
