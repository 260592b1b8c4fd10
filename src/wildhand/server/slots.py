"""Runs long work on threads: so many at once, with a short queue, and only for as long as the client waits."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from fastapi import Request
from starlette.concurrency import run_in_threadpool

from wildhand.errors import WildhandError
from wildhand.messages.message import Message

_Result = TypeVar("_Result")

QUEUE_SECONDS = 1
MOST_WAITING = 64


class NoFreeSlot(WildhandError):
    """The request may be sound, but too many others are running."""


class Slots:
    """Only the event loop touches the counts."""

    def __init__(self, most: int) -> None:
        self.most, self.running, self.waiting = most, 0, 0
        self.free = asyncio.Semaphore(most)

    async def run(self, request: Request, work: Callable[[Callable[[], bool]], _Result]) -> _Result:
        """`work` gets a function that returns False once the client has gone."""
        if not await self._take():
            raise NoFreeSlot(Message("server_is_busy", count=self.most))
        self.running += 1
        gone = asyncio.ensure_future(request.receive())  # After the body, the only message is that it has gone.
        try:
            return await run_in_threadpool(work, lambda: not gone.done())
        finally:
            gone.cancel()
            self.running -= 1
            self.free.release()

    async def _take(self) -> bool:
        if self.waiting >= MOST_WAITING:
            return False
        self.waiting += 1
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(QUEUE_SECONDS):
                    return await self.free.acquire()
            return False
        finally:
            self.waiting -= 1
