"""Shows a long run's results so far to its `progress`."""

import time
from collections.abc import Callable

from wildhand.odds.model.equity_sums import EquitySums
from wildhand.odds.model.result import Equity

PROGRESS_SECONDS = 0.1


class Reporter:
    """Calls `progress` about ten times a second. A count has no seed."""

    def __init__(self, progress: Callable[[Equity], object] | None) -> None:
        self.progress = progress
        self.due = time.monotonic() + PROGRESS_SECONDS
        self.stopped_at: Equity | None = None

    def go_on(self, sums: EquitySums, done: float, seed: int | None) -> bool:
        if self.progress is None or time.monotonic() < self.due or done >= 1 or not sums.has_weight:
            return True
        result = sums.result(done, seed)
        answer = self.progress(result)
        self.due = time.monotonic() + PROGRESS_SECONDS
        # NumPy's False stops it too; None and 0 do not.
        if answer is False or (getattr(answer, "dtype", None) == "bool" and not answer):
            self.stopped_at = result
        return self.stopped_at is None

    def last_result(self, sums: EquitySums, seed: int | None) -> Equity:
        return self.stopped_at or sums.result(1.0, seed)
