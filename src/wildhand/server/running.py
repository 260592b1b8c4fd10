"""Runs the application under uvicorn."""

import socket

import uvicorn

from wildhand.server.bodies import BodyLimits
from wildhand.server.slots import QUEUE_SECONDS


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        assert isinstance(self.config.app, BodyLimits)
        self.config.app.close()
        await super().shutdown(sockets)


def serve(app: BodyLimits, listener: socket.socket, max_seconds: float) -> None:
    """When told to stop, it drops unfinished bodies at once, and gives the work under way its time."""
    patience = int(min(max_seconds, 86_400)) + QUEUE_SECONDS + 2  # also for a client that does not read its answer
    _Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=patience)).run([listener])
