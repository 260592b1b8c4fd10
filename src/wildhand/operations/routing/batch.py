"""Many requests in one, for a client that would otherwise spend most of its time on the trips."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, NotRequired, Self

from typing_extensions import TypedDict

from wildhand.errors import GameError, message_of
from wildhand.messages.message import Message
from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.fields import NOT_IN_JSON, About
from wildhand.operations.forms.request import Allowance, Defaults, Request
from wildhand.operations.routing.limits import ranges_limited
from wildhand.operations.routing.route import BAD_INPUT, Refusal, Route, refusal
from wildhand.operations.routing.table import SINGLE_ROUTES
from wildhand.support.checkpoints import checkpoint
from wildhand.support.options import shown

MOST_REQUESTS = 1000


class BatchItem(TypedDict):
    route: Annotated[str, About("Such as /rank-table. It cannot be /batch.")]
    body: NotRequired[dict[str, Any]]


@dataclass(kw_only=True)
class BatchRequest(Request):
    requests: Annotated[list[BatchItem], About(f"Up to {MOST_REQUESTS:,}.")]
    defaults: Annotated[Defaults, NOT_IN_JSON] = field(default_factory=Defaults)
    shared: Annotated[dict[str, Any], NOT_IN_JSON] = field(default_factory=dict)  # Each body starts with these fields.

    @classmethod
    def from_json(cls, values: Mapping[str, Any], defaults: Defaults) -> Self:
        shared = {name: value for name, value in values.items() if name != "requests"}
        return cls(requests=values["requests"], defaults=defaults, shared=shared)


class BatchAnswer(TypedDict):
    answers: Annotated[list[Refusal | dict[str, Any]], About("In order, each route's own answer or its refusal.")]


def answer_batch(request: BatchRequest, allowance: Allowance) -> Answer[None, BatchAnswer]:
    """Answers each request in turn. They share one time limit, and those that it does not reach are refused.

    A request that has no `game` or no `language` takes that of the batch.
    """
    end = allowance.deadline()

    def answer(item: BatchItem) -> Any:
        path, body = item["route"], request.shared | item.get("body", {})
        if body.get("pays") is not None:  # A pay table has its own game.
            body["game"] = item["body"].get("game")
        if path not in SINGLE_ROUTES:
            unknown = Message("unknown_route", "route", given=shown(path), routes=tuple(SINGLE_ROUTES))
            return refusal(Message("batch_in_batch", "route") if path == "/batch" else unknown, body)
        route, seconds = SINGLE_ROUTES[path], end - time.monotonic()
        if seconds <= 0:
            return refusal(Message("batch_out_of_time"), body)
        try:
            checkpoint()
            own = route.read(body, request.defaults)
            if not route.is_long:
                return route.operation(own, allowance).document()
            with ranges_limited(allowance.seconds):
                return route.operation(own, allowance._replace(seconds=seconds)).document()
        except BAD_INPUT as error:
            if message_of(error).kind == "client_has_gone":
                raise
            return route.refusal(message_of(error), body)

    answers = [*map(answer, request.requests)]
    return Answer(None, lambda: {"answers": answers})


class _BatchRoute(Route):
    def check_size(self, body: dict[str, object]) -> None:
        """The limit on values is each request's own."""
        requests = body.get("requests")
        if isinstance(requests, list) and len(requests) > MOST_REQUESTS:
            raise GameError(Message("too_many_items", "requests", most=MOST_REQUESTS))
        super().check_size(body | {"requests": None})


_EXAMPLES = [{"route": path, "body": SINGLE_ROUTES[path].example} for path in ("/rank-hand", "/rank-table")]
BATCH_ROUTE = _BatchRoute(answer_batch, {"requests": _EXAMPLES})
