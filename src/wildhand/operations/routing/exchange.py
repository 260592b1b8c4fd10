"""From the name of a route and JSON, to JSON."""

import json
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from wildhand.errors import GameError, message_of
from wildhand.messages.message import Message
from wildhand.operations.forms.answer import json_text
from wildhand.operations.forms.request import Allowance, Defaults, Request
from wildhand.operations.routing.batch import BATCH_ROUTE
from wildhand.operations.routing.limits import ranges_limited, stopped_in_time
from wildhand.operations.routing.route import BAD_INPUT, refusal
from wildhand.operations.routing.table import SINGLE_ROUTES
from wildhand.support.options import shown

ROUTES = SINGLE_ROUTES | {"/batch": BATCH_ROUTE}


class Reply(NamedTuple):
    text: str
    status: int  # As in HTTP, it is 200 for an answer and 422 for bad input.


class Exchange:
    """A request that has been read. A front end may look at `is_long` to choose where `reply` runs."""

    def __init__(self, path: str, text: str | bytes, defaults: Defaults) -> None:
        self._route, self._seconds = ROUTES[path], defaults.max_seconds
        self._body: object = None
        self._request: Request | Message
        try:
            self._body = _parsed(text)
            self._request = self._route.read(self._body, defaults)
        except BAD_INPUT as error:
            self._request = message_of(error)
        self.is_long = self._route.is_long and isinstance(self._request, Request) and not self._request.is_quick

    def reply(self, is_wanted: Callable[[], bool] = lambda: True, may_overrun: bool = False) -> Reply:
        """Long work uses one thread, until the time limit or until it is no longer wanted.

        With `may_overrun`, a count that was expected to fit in the limit goes on to its end.
        """
        if isinstance(self._request, Message):
            return self.refuse(self._request)
        try:
            if not self.is_long:
                return self._answer(self._request)
            with stopped_in_time(inf if may_overrun else self._seconds, is_wanted), ranges_limited(self._seconds):
                return self._answer(self._request)
        except BAD_INPUT as error:
            return self.refuse(message_of(error))

    def _answer(self, request: Request) -> Reply:
        return Reply(json_text(self._route.operation(request, Allowance(self._seconds, 1)).document()), 200)

    def refuse(self, message: Message, status: int = 422) -> Reply:
        return Reply(json_text(self._route.refusal(message, self._body)), status)


def answer_json(path: str, text: str | bytes, defaults: Defaults) -> Reply:
    """All that a front end needs if it has no work to do meanwhile."""
    if path not in ROUTES:
        return Reply(json_text(refusal(Message("unknown_route", given=shown(path), routes=tuple(ROUTES)))), 404)
    return Exchange(path, text, defaults).reply()


def _parsed(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        raise GameError(Message("body_not_object")) from None
    except (ValueError, RecursionError):  # It is not UTF-8, has too long a number, or is nested too deeply.
        raise GameError(Message("body_not_json")) from None
