"""The showdown of a table."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Annotated, Any, NotRequired, Self, cast

from typing_extensions import TypedDict

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.operations.forms.answer import Answer, card_names
from wildhand.operations.forms.fields import NOT_IN_JSON, About, Amount, Bets, Boards, Cards, DeadMoney
from wildhand.operations.forms.request import UNLIMITED, Allowance, Defaults, RankingRequest
from wildhand.operations.ranking import SeatHand, hand_document
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import showdown, showdown_of_whole_hands

_EXACT_CENTS_BELOW = 1e13  # A float holds any 15 digits.


@dataclass(kw_only=True)
class TableRequest(RankingRequest):
    hands: Annotated[list[Cards | None], About("A seat that is null or empty has folded.", names=("holes",))]
    board: Annotated[Cards | None, About("The shared cards, under either name.", names=("river", "board"))] = None
    boards: Boards = None
    bets: Bets = None
    dead_money: DeadMoney = 0
    rake: Annotated[Amount, About("With bets: what the house takes, from the main pot first.")] = 0
    chip: Annotated[
        Amount | None, About("The smallest unit. Default: 1, or 0.01 if an amount is written as money, as 2.50 is.")
    ] = None
    odd_chips: Annotated[
        str, About("They go by seat, or by the suit of the highest card that plays.", choices=("seat", "suit"))
    ] = "seat"
    button: Annotated[int | None, About("A seat, from 0. Odd chips start from the seat after it.")] = None
    # Hands without a board are whole hands of any size, unless somebody named the variant.
    variant_named: Annotated[bool, NOT_IN_JSON] = False

    @classmethod
    def from_json(cls, values: Mapping[str, Any], defaults: Defaults) -> Self:
        request = super().from_json(values, defaults)
        request.variant_named = request.game.variant != "holdem" or bool((values.get("game") or {}).get("variant"))
        bets = {f"bets[{seat}]": bet for seat, bet in enumerate(request.bets or ())}
        for field, amount in (bets | {"dead_money": request.dead_money, "rake": request.rake}).items():
            if isinstance(amount, float) and _EXACT_CENTS_BELOW <= amount < inf:  # The parser has rounded it.
                raise GameError(Message("amount_inexact", field))
        return request


class PotAnswer(TypedDict):
    amount: Amount
    seats: list[int]
    payouts: list[Amount]


class BoardAnswer(TypedDict):
    winners: Annotated[list[int], About("Seats, from 0.")]
    hands: list[SeatHand | None]
    descriptions: list[str | None]
    shares: list[float]
    lows: NotRequired[list[SeatHand | None]]
    low_winners: NotRequired[list[int]]


class ShowdownAnswer(BoardAnswer):
    boards: NotRequired[Annotated[list[BoardAnswer], About("With boards: the showdown on each.")]]
    payouts: NotRequired[list[Amount]]
    pots: NotRequired[list[PotAnswer]]


class TableAnswer(ShowdownAnswer):
    winner: Annotated[int, About("The first of the winners. Its hand and score are from the first board that it wins.")]
    hand: list[str] | None
    score: int | None


def settle_table(request: TableRequest) -> Answer[Showdown, ShowdownAnswer]:
    settle = showdown if request.variant_named else showdown_of_whole_hands
    arguments = vars(request).copy()
    del arguments["language"], arguments["variant_named"]
    result = settle(**arguments)
    return Answer(result, partial(_showdown_document, result, request))


def rank_table(request: TableRequest, allowance: Allowance = UNLIMITED) -> Answer[Showdown, TableAnswer]:
    """The winning seats, the hand of the first of them, and every seat's hand, share and payout."""
    result, document = settle_table(request)
    first = result.winners[0]
    board = next(each for each in result.boards if first in each.winners) if request.boards else result
    best = board.hands[first]
    cards, score = (card_names(best.cards), best.strength) if best else (None, None)
    return Answer(result, lambda: {"winner": first, "hand": cards, "score": score, **document()})


def _board_document(result: Showdown, language: str) -> BoardAnswer:
    document = BoardAnswer(
        winners=list(result.winners),
        hands=[hand_document(hand, language) if hand else None for hand in result.hands],
        descriptions=list(result.descriptions(language)),
        shares=list(result.shares),
    )
    if result.lows is not None:
        document["lows"] = [hand_document(low, language) if low else None for low in result.lows]
        document["low_winners"] = list(result.low_winners or ())
    return document


def _showdown_document(result: Showdown, request: TableRequest) -> ShowdownAnswer:
    document = cast(ShowdownAnswer, _board_document(result, request.language))
    if request.boards is not None:
        document["boards"] = [_board_document(board, request.language) for board in result.boards]
    if (pots := result.pots) is not None:
        document["payouts"] = list(result.payouts or ())
        document["pots"] = [PotAnswer(amount=pot.amount, seats=[*pot.seats], payouts=[*pot.payouts]) for pot in pots]
    return document
