"""Odds and holds. They run on threads, without the GIL."""

import time
from functools import partial

from fastapi import FastAPI, Request, Response
from starlette.concurrency import run_in_threadpool

from wildhand import CardError, Equity, Game, GameError, Hold, PayTable, hand_probability, holds
from wildhand import equity as library_equity
from wildhand.cards.reader import named_cards
from wildhand.draw.advice import holds_against
from wildhand.draw.drawing import LINES
from wildhand.draw.pay_tables import NAMED_TABLES
from wildhand.messages.message import Message
from wildhand.odds.limits import read_limits
from wildhand.odds.solve import solve
from wildhand.operations.json_forms import Document, equity_document, holds_document, probability_document
from wildhand.server import schemas
from wildhand.server.guards import answer
from wildhand.server.service import SLOW_REFUSALS, Progress, Service
from wildhand.support.options import one_of


def add_odds_routes(app: FastAPI, service: Service) -> None:
    @app.post("/probability", response_model=schemas.ProbabilityAnswer, responses=SLOW_REFUSALS)
    async def probability(request: schemas.ProbabilityRequest, connection: Request) -> Response:
        """Two hole cards against one unknown hand. Without `exact` it is an estimate, and often far off.

        Only hold'em's default rules have an estimate. Under the server's own other rules the answer is always exact.
        """
        game = request.game_over(service.ranking_game)
        jokers = game.jokers if request.jokers is None else request.jokers
        own_rules = game.deck == service.ranking_game.deck and game.wild in (service.ranking_game.wild, "unique")
        if game.variant != "holdem" or game.wild_cards or not (own_rules or game == Game(jokers=game.jokers)):
            raise GameError(Message("probability_of_other_game", "game"))
        game = Game("holdem", game.deck, jokers, game.wild if jokers else "unique")
        if game != Game(jokers=jokers):
            found = await service.slots.run(connection, lambda _: _exact_probability(request.hole, request.board, game))
            return answer(probability_document(found, True, jokers))
        compute = partial(hand_probability, request.hole, request.board, jokers=jokers, exact=request.exact)
        found = await run_in_threadpool(compute) if request.exact else compute()
        return answer(probability_document(found, request.exact, jokers))

    @app.post("/equity", response_model=schemas.EquityAnswer, responses=SLOW_REFUSALS)
    async def equity(request: schemas.EquityRequest, connection: Request) -> Response:
        """How often each player wins and ties. A sample stops at the time limit, and a longer count is refused."""
        limits = read_limits(request.method, request.trials, request.stderr, request.seconds, request.seed)
        if request.bets is None and None in request.players:
            raise GameError(Message("folded_without_bets", f"players[{request.players.index(None)}]"))
        spot = request.players, request.board, request.dead, request.game_over(service.equity_game)

        def work(progress: Progress) -> Document:
            deadline = time.monotonic() + service.max_seconds
            return equity_document(
                solve(*spot, request.method, limits, request.detail, 1, progress, deadline, request.bets)
            )

        return await service.on_a_thread(connection, work)

    @app.post("/hold", response_model=schemas.HoldsAnswer, responses=SLOW_REFUSALS)
    async def hold(request: schemas.HoldRequest, connection: Request) -> Response:
        """Every way to keep some cards and draw, best first. The holds share the time limit."""
        work = partial(_holds, request, service.draw_game, service.max_seconds)
        return await service.on_a_thread(connection, lambda progress: holds_document(work(progress)))


def _holds(request: schemas.HoldRequest, default: Game, seconds: float, progress: Progress) -> tuple[Hold, ...]:
    if request.pays is not None:
        table = PayTable(
            one_of("pays", request.pays, NAMED_TABLES),
            **{one_of("lines", line, LINES): pay for line, pay in request.lines.items()},
        )
        game = request.game_over(table.game)
        limits = request.model_dump(include={"trials", "stderr"}, exclude_none=True)
        return holds(request.hand, pays=table, game=game, against=request.against, dead=request.dead, **limits)
    if request.lines:
        raise GameError(Message("lines_without_pays", "lines"))
    ends = read_limits("auto", request.trials, request.stderr, None, request.seed)

    def equity_of(players: object, dead: object, game: Game) -> Equity:
        if not progress(None):
            raise GameError(Message("client_has_gone"))
        return solve(players, None, dead, game, "auto", ends, False, 1, None, time.monotonic() + seconds / 32)

    return holds_against(request.hand, request.game_over(default), request.against, request.dead, equity_of)


def _exact_probability(hole: schemas.Cards, board: schemas.Cards | None, game: Game) -> float:
    cards = named_cards(hole, "hole")
    if len(cards) != 2:
        raise CardError(Message("wrong_card_count", "hole", expected=2, count=len(cards)))
    return library_equity([cards, "random"], board, game=game, method="exact", threads=1).equities[0]
