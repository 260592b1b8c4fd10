"""The routes. Ranking takes microseconds, and runs on the event loop; longer work runs on threads, without the GIL."""

import time
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Response
from starlette.concurrency import run_in_threadpool

from wildhand import Game, GameError, backend, get_max, hand_probability, showdown
from wildhand.cores import usable_cores
from wildhand.json_forms import equity_document, hand_document, probability_document
from wildhand.odds.limits import read_limits
from wildhand.odds.solve import solve
from wildhand.server import schemas
from wildhand.server.guards import add_guards, answer


def create_app(ranking_game: Game, equity_game: Game, max_seconds: float) -> FastAPI:
    """The games give the defaults for a request's `game`."""
    refusals: dict[int | str, dict[str, Any]] = {status: {"model": schemas.Refusal} for status in (413, 422)}
    app = FastAPI(title="wildhand", version=version("wildhand"), summary="Poker hands and odds, with jokers")
    add_guards(app)
    post = partial(app.post, responses=refusals)
    most_running, running = min(max(4, usable_cores()), 32), 0  # below the thread pool's 40, so none queues

    @app.get("/health")
    async def health() -> Response:
        limits = {"max_seconds": max_seconds, "max_running": most_running}
        return answer({"status": "ok", "backend": backend(), "running": running, **limits})

    @post("/rank-hand", response_model=schemas.HandAnswer)
    async def rank_hand(request: schemas.HandRequest) -> Response:
        """The best five of the cards."""
        hand = hand_document(get_max(request.cards, request.board, game=request.game_over(ranking_game)))
        return answer({"score": hand.pop("strength"), "hand": hand.pop("cards"), **hand})

    @post("/rank-table", response_model=schemas.TableAnswer)
    async def rank_table(request: schemas.TableRequest) -> Response:
        """The winning seats, and the hand of the first of them."""
        result = showdown(request.holes, request.river, game=request.game_over(ranking_game))
        winners = result.winners
        hand = hand_document(result.hands[winners[0]])
        return answer({"winners": winners, "winner": winners[0], "hand": hand["cards"], "score": hand["strength"]})

    @post("/probability", response_model=schemas.ProbabilityAnswer)
    async def probability(request: schemas.ProbabilityRequest) -> Response:
        """Two hole cards against one unknown hand. Without `exact` it is an estimate, and often far off."""
        game = request.game_over(ranking_game)
        if game != Game(jokers=game.jokers):
            raise GameError("/probability has hold'em's default rules; ask /equity about other games")
        jokers = game.jokers if request.jokers is None else request.jokers
        compute = partial(hand_probability, request.hole, request.board, jokers=jokers, exact=request.exact)
        found = await run_in_threadpool(compute) if request.exact else compute()
        return answer(probability_document(found, request.exact, jokers))

    @app.post("/equity", response_model=schemas.EquityAnswer, responses={**refusals, 503: {"model": schemas.Refusal}})
    async def equity(request: schemas.EquityRequest) -> Response:
        """How often each player wins and ties. A sample stops at the time limit, and a longer count is refused."""
        nonlocal running
        limits = read_limits(request.method, request.trials, request.stderr, request.seconds, request.seed)
        spot = request.players, request.board, request.dead, request.game_over(equity_game)
        if running >= most_running:
            return answer(
                {"detail": f"{most_running} equity requests are running; try again"}, 503, {"Retry-After": "1"}
            )
        running += 1  # only the event loop touches it
        try:
            deadline = time.monotonic() + max_seconds
            result = await run_in_threadpool(solve, *spot, request.method, limits, request.detail, 1, None, deadline)
        finally:
            running -= 1
        return answer(equity_document(result))

    return app
