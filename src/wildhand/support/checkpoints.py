"""Lets a front end stop long work. Every loop that can run for long passes a checkpoint each few milliseconds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_CHECK: ContextVar[Callable[[], None] | None] = ContextVar("check", default=None)


def checkpoint() -> None:
    """As any call into Python, it also raises a Ctrl-C that is waiting."""
    if check := _CHECK.get():
        check()


@contextmanager
def checked_by(check: Callable[[], None]) -> Iterator[None]:
    """Inside it, this thread's checkpoints call `check`, which stops the work by raising."""
    token = _CHECK.set(check)
    try:
        yield
    finally:
        _CHECK.reset(token)
