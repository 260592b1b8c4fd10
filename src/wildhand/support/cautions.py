"""Gives warnings: to the caller of the library, or to a front end that keeps them for its answer."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

MOST_WARNINGS = 10

_KEPT: ContextVar[dict[str, None] | None] = ContextVar("kept_warnings", default=None)


def warn(message: str, category: type[Warning]) -> None:
    kept = _KEPT.get()
    if kept is None:
        warnings.warn(message, category, stacklevel=_levels_to_the_caller())
    elif len(kept) < MOST_WARNINGS:
        kept[message] = None


@contextmanager
def kept_warnings() -> Iterator[dict[str, None]]:
    """Inside it, this thread's warnings are not raised. Their texts become the keys of the dict."""
    kept: dict[str, None] = {}
    token = _KEPT.set(kept)
    try:
        yield kept
    finally:
        _KEPT.reset(token)


def _levels_to_the_caller() -> int:
    frame, levels = sys._getframe(1), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("wildhand."):
        frame, levels = frame.f_back, levels + 1
    return levels
