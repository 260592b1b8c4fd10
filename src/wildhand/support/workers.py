"""Runs chunks of work on threads that live for one call, so that `fork` leaves nothing behind.

A chunk releases the GIL and takes some 10 to 20 ms: long enough that retaking the GIL is cheap, short enough that
the caller, which works too, sees Ctrl-C in time.
"""

import _thread
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeVar

from wildhand.support.checkpoints import checkpoint
from wildhand.support.cores import usable_cores
from wildhand.support.options import whole_number

_Chunk = TypeVar("_Chunk")
_Result = TypeVar("_Result")

MOST_THREADS = 256
CHUNK_NANOSECONDS = 15_000_000
THREAD_NANOSECONDS = 400_000  # the least work that repays starting a thread
_LOOK_AHEAD = 4  # chunks for each thread, which bounds the results held in memory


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
    if threads > 1 and not sys.is_finalizing():  # a thread started at exit may never run
        _run_on_threads(work, iter(chunks), threads, collect)
        return
    for chunk in chunks:
        if collect(work(chunk)) is False:
            return
        checkpoint()


def _run_on_threads(
    work: Callable[[_Chunk], _Result], chunks: Iterator[_Chunk], threads: int, collect: Callable[[_Result], object]
) -> None:
    """The threads share only two queues. Those are written in C, so Ctrl-C cannot leave one locked.

    `threading.Thread` is not: a Ctrl-C while one starts or is freed can be lost, or can leave the call hanging.
    """
    waiting: SimpleQueue[tuple[int, _Chunk] | None] = SimpleQueue()
    finished: SimpleQueue[tuple[int, _Result | Exception]] = SimpleQueue()
    outcomes: dict[int, _Result | Exception] = {}
    outcome: _Result | Exception | None
    process, ended = os.getpid(), False

    def attempt(number: int, chunk: _Chunk) -> None:
        try:
            finished.put((number, work(chunk)))
        except Exception as error:
            finished.put((number, error))

    def assist(running: _thread.LockType) -> None:
        while (job := waiting.get()) is not None and not ended:
            attempt(*job)
        waiting.put(None)  # for the next helper
        running.release()

    helpers = []
    try:
        with suppress(RuntimeError):  # the system allows no more threads: the ones we have do the work
            for _ in range(threads - 1):
                helper = _thread.allocate_lock()
                helper.acquire()
                _thread.start_new_thread(assist, (helper,))
                helpers.append(helper)
        sent = collected = 0
        while True:
            while sent < collected + _LOOK_AHEAD * threads:
                try:
                    waiting.put((sent, next(chunks)))
                except Exception as error:  # the end too takes its turn
                    outcomes[sent] = error
                sent += 1
            while collected not in outcomes:
                try:
                    if finished.empty() and (job := waiting.get_nowait()):
                        attempt(*job)
                except Empty:
                    pass
                number, outcomes[number] = finished.get()
            outcome = outcomes.pop(collected)
            if isinstance(outcome, StopIteration):
                return
            if isinstance(outcome, Exception):
                raise outcome
            if collect(outcome) is False:
                return
            checkpoint()
            if os.getpid() != process:
                raise RuntimeError("a call on several threads cannot go on in a child that its callback forked")
            collected += 1
    finally:
        ended = True
        waiting.put(None)
        for helper in helpers if os.getpid() == process else ():
            helper.acquire()
        # An exception's traceback leads back to this frame. That cycle would keep the caller's arrays in memory.
        outcomes.clear()
        outcome = None
