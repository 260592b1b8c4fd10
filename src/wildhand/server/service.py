"""What the routes share: the default games, and the limits on long work."""

import time
from collections.abc import Callable
from typing import Any

from fastapi import Request, Response

from wildhand import Game, GameError
from wildhand.messages.message import Message
from wildhand.operations.forms.effort import Allowance
from wildhand.operations.json_forms import Document
from wildhand.ranges.reading import Reading, shared_reading
from wildhand.rules.game import structure_of
from wildhand.server.guards import answer
from wildhand.server.schemas import Refusal
from wildhand.server.slots import Slots
from wildhand.support.checkpoints import checked_by
from wildhand.support.cores import usable_cores

MOST_RANGE_HANDS = 6_000_000  # So many in the Omaha ranges of one request take some 200 MB.
GRACE_SECONDS = 0.5  # A sample stops by itself at the time limit, and needs a moment to answer.

BAD_LANGUAGE: dict[int | str, dict[str, Any]] = {422: {"model": Refusal}}
REFUSALS = BAD_LANGUAGE | {status: {"model": Refusal} for status in (408, 413)}
SLOW_REFUSALS = REFUSALS | {503: {"model": Refusal}}


class Service:
    """The games give the defaults for a request's `game`."""

    def __init__(self, ranking_game: Game, equity_game: Game, max_seconds: float) -> None:
        self.ranking_game, self.equity_game, self.max_seconds = ranking_game, equity_game, max_seconds
        variant = equity_game.variant if structure_of(equity_game).has_draw else "draw"
        self.draw_game = Game(variant, equity_game.deck, equity_game.jokers, equity_game.wild, equity_game.wild_cards)
        self.slots = Slots(min(max(4, usable_cores()), 32))  # The thread pool has 40.

    async def on_a_thread(self, connection: Request, work: Callable[[Allowance], Document]) -> Response:
        """`work` may use one thread, until the time limit or until the client goes. Its ranges share one limit."""

        def within_limits(is_wanted: Callable[[], bool]) -> Response:
            end = time.monotonic() + self.max_seconds + GRACE_SECONDS

            def check() -> None:
                if not is_wanted():
                    raise GameError(Message("client_has_gone"))
                if time.monotonic() > end:
                    raise GameError(Message("request_too_long"))

            limit = Reading(1e9 * min(max(self.max_seconds, 1), 5), MOST_RANGE_HANDS)
            with checked_by(check), shared_reading(limit):
                return answer(work(Allowance(self.max_seconds, 1)))

        return await self.slots.run(connection, within_limits)
