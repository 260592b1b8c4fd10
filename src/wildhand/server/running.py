"""Runs the application under uvicorn, in this process or in several that share its socket."""

import multiprocessing
import signal
import socket
import sys
from contextlib import suppress
from multiprocessing.connection import wait

import uvicorn

from wildhand.errors import WildhandError
from wildhand.messages.message import Message
from wildhand.operations.forms.request import Defaults
from wildhand.server.app import create_app
from wildhand.server.bodies import BodyLimits
from wildhand.server.slots import QUEUE_SECONDS


class _Server(uvicorn.Server):
    async def on_tick(self, counter: int) -> bool:
        """A worker also ends if its parent was killed, and so could not tell it to."""
        parent = multiprocessing.parent_process()
        return await super().on_tick(counter) or (parent is not None and not parent.is_alive())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        assert isinstance(self.config.app, BodyLimits)
        self.config.app.close()
        await super().shutdown(sockets)


def serve(defaults: Defaults, listener: socket.socket, workers: int) -> None:
    """When told to stop, it drops unfinished bodies at once, and gives the work under way its time."""
    if workers == 1:
        return _serve_here(defaults, listener)
    # Uvicorn's own workers would run its plain `Server`, and would outlive a parent that is killed.
    context = multiprocessing.get_context("spawn")
    processes = [context.Process(target=_work, args=(defaults, listener)) for _ in range(workers)]
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        for process in processes:
            process.start()
        wait([process.sentinel for process in processes])
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        listener.close()
        for worker in multiprocessing.active_children():
            worker.terminate()
        for worker in multiprocessing.active_children():
            worker.join()
    raise WildhandError(Message("worker_ended"))


def _work(defaults: Defaults, listener: socket.socket) -> None:
    with suppress(KeyboardInterrupt):  # Ctrl-C reaches every process, and the parent reports it.
        _serve_here(defaults, listener)


def _serve_here(defaults: Defaults, listener: socket.socket) -> None:
    patience = int(min(defaults.max_seconds, 86_400)) + QUEUE_SECONDS + 2  # A client may also not read its answer.
    config = uvicorn.Config(create_app(defaults), log_level="warning", timeout_graceful_shutdown=patience)
    _Server(config).run([listener])
