"""Ranking takes a few milliseconds at most, so it runs on the event loop."""

from fastapi import FastAPI, Response

from wildhand.operations.arranging import find_arrangements
from wildhand.operations.json_forms import card_names
from wildhand.operations.ranking import best_hand, settle_table
from wildhand.server import schemas
from wildhand.server.guards import answer
from wildhand.server.service import REFUSALS, Service

_MONEY_FIELDS = ("bets", "dead_money", "rake", "chip", "odd_chips", "button")


def add_ranking_routes(app: FastAPI, service: Service) -> None:
    @app.post("/rank-hand", response_model=schemas.HandAnswer, responses=REFUSALS)
    async def rank_hand(request: schemas.HandRequest) -> Response:
        """The best five of the cards."""
        game = request.game_over(service.ranking_game)
        hand = best_hand(request.cards, request.board, game, request.partial, request.language).document()
        return answer({"score": hand.pop("strength"), "hand": hand.pop("cards"), **hand})

    @app.post("/rank-table", response_model=schemas.TableAnswer, responses=REFUSALS)
    async def rank_table(request: schemas.TableRequest) -> Response:
        """The winning seats, the hand of the first of them, and every seat's hand, share and payout."""
        game = request.game_over(service.ranking_game)
        variant_named = game.variant != "holdem" or bool(request.game and request.game.variant)
        money = {name: getattr(request, name) for name in _MONEY_FIELDS}
        table = settle_table(
            request.holes, request.river, request.boards, game, request.language, variant_named, **money
        )
        winners = table.result.winners
        best = next(board.hands[winners[0]] for board in table.result.boards if winners[0] in board.winners)
        cards, score = (card_names(best.cards), best.strength) if best else (None, None)
        return answer({"winners": winners, "winner": winners[0], "hand": cards, "score": score} | table.document())

    @app.post("/arrange", response_model=schemas.ArrangementsAnswer, responses=REFUSALS)
    async def arrange(request: schemas.ArrangeRequest) -> Response:
        """Every legal setting of the cards in rows that no other beats in one row without losing in another."""
        game = request.game_over(service.ranking_game)
        return answer(find_arrangements(request.cards, game, request.wheel, request.language).document())
