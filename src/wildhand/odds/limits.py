"""The options that end a sample, and its seed."""

from math import inf
from typing import NamedTuple

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.support.options import one_of, positive_number, whole_number


class Limits(NamedTuple):
    trials: float  # infinite if none
    stderr: float  # zero if none
    seconds: float
    seed: int | None
    end_a_sample: bool  # whether there is any limit


METHODS = ("auto", "exact", "sample")
NO_LIMITS = Limits(inf, 0, inf, None, False)


def read_limits(method: str, trials: object, stderr: object, seconds: object, seed: object) -> Limits:
    if type(method) is not str or method not in METHODS:
        one_of("method", method, METHODS)
    if trials is stderr is seconds is seed is None:
        return NO_LIMITS
    if method == "exact" and not (trials is stderr is seconds is None):
        raise GameError(Message("limits_with_exact", "method"))
    if isinstance(trials, float) and trials.is_integer():  # such as 1e6
        trials = int(trials)
    return Limits(
        inf if trials is None else min(whole_number("trials", trials, 1), 1 << 62),
        0 if stderr is None else positive_number("stderr", stderr),
        inf if seconds is None else positive_number("seconds", seconds),
        None if seed is None else whole_number("seed", seed, 0),
        not (trials is stderr is seconds is None),
    )
