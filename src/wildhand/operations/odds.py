"""The equities of one spot."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.limits import METHODS
from wildhand.odds.model.result import Equity, PlayerEquity
from wildhand.odds.solve import Question, solve
from wildhand.operations.forms.answer import Answer, type_name
from wildhand.operations.forms.fields import About, Bets, Board, Boards, Dead, DeadMoney, Player
from wildhand.operations.forms.request import UNLIMITED, Allowance, DrawingRequest, Request, SamplingRequest
from wildhand.rules.draws import DEALT


@dataclass(kw_only=True)
class SpotRequest(Request):
    players: Annotated[list[Player | None], About("One that is null has folded.")]
    board: Board = None
    dead: Dead = None
    bets: Bets = None
    dead_money: DeadMoney = 0


@dataclass(kw_only=True)
class OddsRequest(SpotRequest, SamplingRequest):
    """Its fields go to the engine's `Question` by their names."""

    method: Annotated[str, About("Count every deal, or sample; auto counts if that is quick.", choices=METHODS)] = (
        "auto"
    )
    seconds: Annotated[float | None, About("Sample for this long.")] = None

    def __post_init__(self) -> None:
        for seat, player in enumerate(self.players):
            if player is None and self.bets is None:
                raise GameError(Message("folded_without_bets", f"players[{seat}]"))

    def question(self, **changes: Any) -> Question:
        arguments = vars(self) | changes
        del arguments["language"]
        return Question(**arguments)


@dataclass(kw_only=True)
class EquityRequest(OddsRequest, DrawingRequest):
    boards: Boards = None
    detail: Annotated[bool, About("Add each player's hand types, and who wins together.")] = False


class PlayerAnswer(TypedDict):
    win: float
    tie: float
    equity: float
    stderr: Annotated[float | None, About(json=float)]  # Only a count that was stopped has none.
    high_win: NotRequired[float]
    high_tie: NotRequired[float]
    low_win: NotRequired[float]
    low_tie: NotRequired[float]
    chips: NotRequired[float]
    hand_types: NotRequired[dict[str, float]]


class OutcomeAnswer(TypedDict):
    winners: list[int]
    share: float


class EquityAnswer(TypedDict):
    players: list[PlayerAnswer]
    exact: bool
    deals: int
    seed: int | None
    outcomes: NotRequired[list[OutcomeAnswer]]


def find_equity(request: EquityRequest, allowance: Allowance = UNLIMITED) -> Answer[Equity, EquityAnswer]:
    """How often each player wins and ties. A sample stops at the time limit, and a longer count is refused."""
    question = request.question(threads=allowance.threads, progress=allowance.progress, deadline=allowance.deadline())
    result = solve(question)
    return Answer(result, partial(equity_document, result))


def _player_document(player: PlayerEquity) -> PlayerAnswer:
    document = PlayerAnswer(win=player.win, tie=player.tie, equity=player.equity, stderr=player.stderr)
    for name in "high_win", "high_tie", "low_win", "low_tie", "chips":
        if (figure := getattr(player, name)) is not None:
            document[name] = figure
    if player.hand_types is not None:
        document["hand_types"] = {type_name(kind): share for kind, share in player.hand_types.items()}
    return document


def equity_document(result: Equity) -> EquityAnswer:
    players = [_player_document(player) for player in result.players]
    document = EquityAnswer(players=players, exact=result.exact, deals=result.deals, seed=result.seed)
    if result.outcomes is not None:
        document["outcomes"] = [{"winners": list(seats), "share": share} for seats, share in result.outcomes.items()]
    return document


def added_opponent(options: Mapping[str, Any]) -> str:
    """A player that a front end adds has every draw that is to come."""
    return "random" if options.get("draws", 1) == 1 else DEALT
