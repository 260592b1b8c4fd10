"""Runs the application under uvicorn, in this process or in several that share its port."""

import gc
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


def listen(host: str, port: int, workers: int) -> list[socket.socket]:
    """A socket for each worker.

    Where they share one, the first to wake may take all of a client's connections. Linux can deal them out instead.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listeners = [socket.create_server((host, port), family=family)] * workers  # This fails if the port is in use.
    if workers > 1 and sys.platform == "linux":
        with listeners[0] as first:
            address = first.getsockname()
        listeners = [socket.create_server(address, family=family, reuse_port=True) for _ in range(workers)]
    for listener in listeners:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio does so only for sockets that it makes
    return listeners


def serve(defaults: Defaults, listeners: list[socket.socket]) -> None:
    """When told to stop, it drops unfinished bodies at once, and gives the work under way its time."""
    if len(listeners) == 1:
        return _serve_here(defaults, listeners[0])
    # Uvicorn's own workers would run its plain `Server`, and would outlive a parent that is killed.
    context = multiprocessing.get_context("spawn")
    processes = [context.Process(target=_work, args=(defaults, listener)) for listener in listeners]
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        for process in processes:
            process.start()
        wait([process.sentinel for process in processes])
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for listener in listeners:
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
    gc.freeze()  # A batch makes so many objects that it would set off a search through all of the framework's.
    _Server(config).run([listener])
