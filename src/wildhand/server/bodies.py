"""Reads each body before the application does, within limits on its size and time, and on all unfinished ones."""

import asyncio
from dataclasses import dataclass, field

from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from wildhand.messages.message import Message
from wildhand.operations.forms.answer import json_text
from wildhand.operations.routing.route import refusal

MOST_BODY_BYTES = 1_000_000
BODY_SECONDS = 10
MOST_UNFINISHED = 256
MOST_UNFINISHED_BYTES = 32_000_000


def refused(message: Message, status: int = 422, headers: dict[str, str] | None = None) -> Response:
    """For a request whose body is not parsed, and so names no language."""
    return Response(json_text(refusal(message)), status, headers, "application/json")


@dataclass(eq=False)
class _Upload:
    timer: asyncio.Timeout
    body: bytearray = field(default_factory=bytearray)


class BodyLimits:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.unfinished: dict[_Upload, int] = {}  # The oldest is first, and each has its bytes so far.
        self.closing = False

    def close(self) -> None:
        """Wait for no more of any body."""
        self.closing = True
        self._drop_oldest()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        try:
            announced = int(dict(scope["headers"]).get(b"content-length", 0))
            body = b"" if announced > MOST_BODY_BYTES else await self._read(receive)
        except TimeoutError:
            return await refused(Message("body_too_slow"), 408, {"Connection": "close"})(scope, receive, send)
        if body is None:
            return None
        if max(announced, len(body)) > MOST_BODY_BYTES:
            return await refused(Message("body_too_large", most=MOST_BODY_BYTES), 413)(scope, receive, send)
        unread: list[Event] = [{"type": "http.request", "body": body}]

        async def replay() -> Event:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send)

    async def _read(self, receive: Receive) -> bytes | None:
        """None if the client has gone. It stops soon after the limit."""
        async with asyncio.timeout(BODY_SECONDS) as timer:
            upload = _Upload(timer)
            self.unfinished[upload] = 0
            self._drop_oldest()
            try:
                while (message := await receive())["type"] != "http.disconnect":
                    upload.body += message.get("body", b"")
                    if not message.get("more_body") or len(upload.body) > MOST_BODY_BYTES:
                        return bytes(upload.body)
                    if upload in self.unfinished:
                        self.unfinished[upload] = len(upload.body)
                    self._drop_oldest()
            finally:
                self.unfinished.pop(upload, None)
        return None

    def _drop_oldest(self) -> None:
        """Not the newest, or a few stalled clients would shut everybody else out."""
        while self.unfinished and (
            self.closing
            or len(self.unfinished) > MOST_UNFINISHED
            or sum(self.unfinished.values()) > MOST_UNFINISHED_BYTES
        ):
            oldest = next(iter(self.unfinished))
            del self.unfinished[oldest]
            if not oldest.timer.expired():
                oldest.timer.reschedule(0)
