"""The routes. Ranking takes microseconds, and runs on the event loop; longer work runs on threads, without the GIL."""

import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import Request, Response
from fastapi_offline import FastAPIOffline
from starlette.concurrency import run_in_threadpool

from wildhand import (
    CardError,
    Equity,
    Game,
    GameError,
    Hold,
    PayTable,
    backend,
    get_max,
    hand_probability,
    holds,
    showdown,
)
from wildhand import equity as library_equity
from wildhand.cards.reader import named_cards
from wildhand.cores import usable_cores
from wildhand.draw.advice import holds_against
from wildhand.draw.drawing import LINES
from wildhand.draw.pay_tables import NAMED_TABLES
from wildhand.json_forms import (
    equity_document,
    hand_document,
    holds_document,
    low_document,
    probability_document,
    showdown_document,
)
from wildhand.odds.limits import read_limits
from wildhand.odds.solve import solve
from wildhand.options import one_of
from wildhand.rules.variants import VARIANTS
from wildhand.server import schemas
from wildhand.server.bodies import BodyLimits
from wildhand.server.guards import add_guards, answer
from wildhand.server.slots import Slots


def create_app(ranking_game: Game, equity_game: Game, max_seconds: float) -> BodyLimits:
    """The games give the defaults for a request's `game`."""
    refusals: dict[int | str, dict[str, Any]] = {status: {"model": schemas.Refusal} for status in (408, 413, 422)}
    app = FastAPIOffline(title="wildhand", version=version("wildhand"), summary="Poker hands and odds, with jokers")
    add_guards(app)
    post = partial(app.post, responses=refusals)
    slow_post = partial(app.post, responses={**refusals, 503: {"model": schemas.Refusal}})
    slots = Slots(min(max(4, usable_cores()), 32))  # below the thread pool's 40
    variant = equity_game.variant if VARIANTS[equity_game.variant].has_draw else "draw"
    draw_game = Game(variant, equity_game.deck, equity_game.jokers, equity_game.wild, equity_game.wild_cards)

    @app.get("/health")
    async def health() -> Response:
        limits = {"max_seconds": max_seconds, "max_running": slots.most}
        return answer({"status": "ok", "backend": backend(), "running": slots.running, **limits})

    @post("/rank-hand", response_model=schemas.HandAnswer)
    async def rank_hand(request: schemas.HandRequest) -> Response:
        """The best five of the cards."""
        game = request.game_over(ranking_game)
        best = get_max(request.cards, request.board, game=game, partial=request.partial)
        hand = hand_document(best, request.language) | low_document(
            request.cards, request.board, game, request.language
        )
        return answer({"score": hand.pop("strength"), "hand": hand.pop("cards"), **hand})

    @post("/rank-table", response_model=schemas.TableAnswer)
    async def rank_table(request: schemas.TableRequest) -> Response:
        """The winning seats, the hand of the first of them, and every seat's hand, share and payout."""
        game = request.game_over(ranking_game)
        result = showdown(request.holes, request.river, game=game, bets=request.bets, button=request.button)
        winners = result.winners
        hand = hand_document(best) if (best := result.hands[winners[0]]) else {}
        first = {"winners": winners, "winner": winners[0], "hand": hand.get("cards"), "score": hand.get("strength")}
        return answer(first | showdown_document(result, request.language))

    @slow_post("/probability", response_model=schemas.ProbabilityAnswer)
    async def probability(request: schemas.ProbabilityRequest, connection: Request) -> Response:
        """Two hole cards against one unknown hand. Without `exact` it is an estimate, and often far off.

        Only hold'em's default rules have an estimate. Under the server's own other rules the answer is always exact.
        """
        game = request.game_over(ranking_game)
        jokers = game.jokers if request.jokers is None else request.jokers
        own_rules = game.deck == ranking_game.deck and game.wild in (ranking_game.wild, "unique")
        if game.variant != "holdem" or game.wild_cards or not (own_rules or game == Game(jokers=game.jokers)):
            raise GameError(
                "/probability has hold'em under the default rules or the server's; ask /equity about others"
            )
        game = Game("holdem", game.deck, jokers, game.wild if jokers else "unique")
        if game != Game(jokers=jokers):
            found = await slots.run(connection, lambda _: _exact_probability(request.hole, request.board, game))
            return answer(probability_document(found, True, jokers))
        compute = partial(hand_probability, request.hole, request.board, jokers=jokers, exact=request.exact)
        found = await run_in_threadpool(compute) if request.exact else compute()
        return answer(probability_document(found, request.exact, jokers))

    @slow_post("/equity", response_model=schemas.EquityAnswer)
    async def equity(request: schemas.EquityRequest, connection: Request) -> Response:
        """How often each player wins and ties. A sample stops at the time limit, and a longer count is refused."""
        limits = read_limits(request.method, request.trials, request.stderr, request.seconds, request.seed)
        if request.bets is None and None in request.players:
            raise GameError(f"players[{request.players.index(None)}]: null is a folded seat, which needs bets")
        spot = request.players, request.board, request.dead, request.game_over(equity_game)

        def work(progress: Callable[[object], bool]) -> Equity:
            deadline = time.monotonic() + max_seconds
            return solve(*spot, request.method, limits, request.detail, 1, progress, deadline, request.bets)

        return answer(equity_document(await slots.run(connection, work)))

    @slow_post("/hold", response_model=schemas.HoldsAnswer)
    async def hold(request: schemas.HoldRequest, connection: Request) -> Response:
        """Every way to keep some cards and draw, best first. The holds share the time limit."""
        work = partial(_holds, request, draw_game, max_seconds)
        return answer(holds_document(await slots.run(connection, work)))

    return BodyLimits(app)


def _holds(
    request: schemas.HoldRequest, default: Game, seconds: float, progress: Callable[[object], bool]
) -> tuple[Hold, ...]:
    if request.pays is not None:
        table = PayTable(
            one_of("pays", request.pays, NAMED_TABLES),
            **{one_of("lines", line, LINES): pay for line, pay in request.lines.items()},
        )
        game = request.game_over(table.game)
        limits = request.model_dump(include={"trials", "stderr"}, exclude_none=True)
        return holds(request.hand, pays=table, game=game, against=request.against, dead=request.dead, **limits)
    if request.lines:
        raise GameError("lines go with pays")
    ends = read_limits("auto", request.trials, request.stderr, None, request.seed)

    def equity_of(players: object, dead: object, game: Game) -> Equity:
        if not progress(None):
            raise GameError("the client has gone")
        return solve(players, None, dead, game, "auto", ends, False, 1, None, time.monotonic() + seconds / 32)

    return holds_against(request.hand, request.game_over(default), request.against, request.dead, equity_of)


def _exact_probability(hole: schemas.Cards, board: schemas.Cards | None, game: Game) -> float:
    cards = named_cards(hole, "hole")
    if len(cards) != 2:
        raise CardError(f"hole: expected 2 cards, not {len(cards)}")
    return library_equity([cards, "random"], board, game=game, method="exact", threads=1).equities[0]
