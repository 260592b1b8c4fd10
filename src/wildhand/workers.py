"""Runs chunks of work on threads that live for one call, so that `fork` leaves nothing behind.

A chunk releases the GIL and takes some 10 to 20 ms: long enough that retaking the GIL is cheap, short enough that
the caller, which works too, sees Ctrl-C in time.
"""

from __future__ import annotations

import _thread
import os
from collections.abc import Callable, Iterable, Iterator

from wildhand.options import whole_number

TYPE_CHECKING = False  # importing `typing` would double the package's import time
if TYPE_CHECKING:
    from typing import TypeVar

    _Chunk = TypeVar("_Chunk")
    _Result = TypeVar("_Result")

MOST_THREADS = 256
CHUNK_NANOSECONDS = 15_000_000
THREAD_NANOSECONDS = 400_000  # the least work that repays starting a thread


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def thread_count(threads: object, nanoseconds: float) -> int:
    """How many threads to use for about this much work, when the `threads` argument allows them."""
    allowed = MOST_THREADS if threads is None else whole_number("threads", threads, 1)
    useful = int(min(nanoseconds / THREAD_NANOSECONDS, MOST_THREADS, allowed))
    return 1 if useful < 2 else min(useful, usable_cores())  # more would only delay the caller, who watches for Ctrl-C


def run_chunks(
    work: Callable[[_Chunk], _Result], chunks: Iterable[_Chunk], threads: int, collect: Callable[[_Result], object]
) -> None:
    """Call `collect(work(chunk))` for each chunk, until `collect` returns False.

    `collect` runs on the caller's thread and in order, errors included, so no result depends on `threads`.
    """
    if threads > 1:
        _run_on_threads(work, iter(chunks), threads, collect)
        return
    for chunk in chunks:
        if collect(work(chunk)) is False:
            return


def _run_on_threads(
    work: Callable[[_Chunk], _Result], chunks: Iterator[_Chunk], threads: int, collect: Callable[[_Result], object]
) -> None:
    import threading

    changed = threading.Condition()
    results: dict[int, _Result] = {}
    errors: dict[int, Exception] = {}
    claimed = collected = 0
    closed = False  # no more chunks will be claimed

    def may_claim() -> bool:
        # The look-ahead bounds the results held in memory.
        return not closed and claimed < collected + 4 * threads

    def caller_is_needed() -> bool:
        return collected in results or collected in errors or (closed and collected == claimed)

    def work_until(done: Callable[[], bool]) -> None:
        nonlocal claimed, closed
        while True:
            with changed:
                changed.wait_for(lambda: done() or may_claim())
                if done():
                    return
                number = claimed
                try:
                    chunk = next(chunks)
                except Exception as error:
                    if not isinstance(error, StopIteration):
                        errors[number] = error
                    closed = True
                    changed.notify_all()
                    continue
                claimed += 1
            try:
                results[number] = work(chunk)
            except Exception as error:
                errors[number] = error
            with changed:
                changed.notify_all()

    def assist(running: threading.Lock) -> None:
        try:
            work_until(lambda: closed)
        finally:
            running.release()

    helpers = []
    try:
        for _ in range(threads - 1):
            helper = threading.Lock()
            helper.acquire()
            try:
                _thread.start_new_thread(assist, (helper,))  # `Thread.start` would idle until the helper runs
            except RuntimeError:  # the system allows no more threads: the ones we have do the work
                break
            helpers.append(helper)
        while True:
            work_until(caller_is_needed)
            if collected in errors:
                raise errors[collected]
            if collected not in results or collect(results.pop(collected)) is False:
                return
            with changed:
                collected += 1
                changed.notify_all()
    finally:
        with changed:
            closed = True
            changed.notify_all()
        for helper in helpers:
            helper.acquire()
