"""What to keep of a hand, by a pay table or against other players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from typing_extensions import TypedDict

from wildhand.draw.advice import holds, holds_against
from wildhand.draw.drawing import LINES
from wildhand.draw.hold import Hold
from wildhand.draw.pay_tables import NAMED_TABLES, PayTable
from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.model.result import Equity
from wildhand.odds.solve import Question, solve
from wildhand.operations.forms.answer import Answer, Document, card_names
from wildhand.operations.forms.fields import About, Cards, Dead
from wildhand.operations.forms.game_fields import game_document
from wildhand.operations.forms.request import UNLIMITED, Allowance, Defaults, SamplingRequest
from wildhand.rules.game import Game, changed_game, structure_of
from wildhand.support.options import one_of


@dataclass(kw_only=True)
class HoldRequest(SamplingRequest):
    hand: Cards
    pays: Annotated[str | None, About("Play video poker by this table, in its own game.", choices=NAMED_TABLES)] = None
    lines: Annotated[dict[str, int | float] | None, About("Changes to the table's lines.")] = None
    against: Annotated[list[Cards] | None, About("What each opponent keeps. One random hand by default.")] = None
    dead: Dead = None

    @staticmethod
    def default_game(values: Mapping[str, Any], defaults: Defaults) -> Game:
        if values.get("pays") is not None:
            return PayTable(one_of("pays", values["pays"], NAMED_TABLES)).game
        game = defaults.equity_game
        return game if structure_of(game).has_draw else changed_game(game, variant="draw")


class HoldAnswer(TypedDict):
    keep: list[str]
    discard: list[str]
    value: float
    stderr: float


class HoldsAnswer(TypedDict):
    holds: list[HoldAnswer]


def find_holds(request: HoldRequest, allowance: Allowance = UNLIMITED) -> Answer[tuple[Hold, ...], HoldsAnswer]:
    """Every way to keep some cards and draw, best first. The holds share the time limit."""
    given = {"trials": request.trials, "stderr": request.stderr}
    limits: dict[str, Any] = {name: limit for name, limit in given.items() if limit is not None}

    def equity_of(players: Sequence[Cards], dead: Cards, game: Game) -> Equity:
        deadline = allowance.deadline(1 / 2 ** max(5, game.hole_size))
        seed, threads = request.seed, allowance.threads
        return solve(Question(players, dead=dead, game=game, seed=seed, threads=threads, deadline=deadline, **limits))

    if request.pays is not None:  # The library refuses opponents, another game and a sample's limits.
        lines = {one_of("lines", line, LINES): pay for line, pay in (request.lines or {}).items()}
        table = PayTable(request.pays, **lines)
        found = holds(request.hand, pays=table, game=request.game, against=request.against, dead=request.dead, **limits)
    elif request.lines:
        raise GameError(Message("lines_without_pays", "lines"))
    else:
        found = holds_against(request.hand, request.game, request.against, request.dead, equity_of)
    return Answer(found, lambda: {"holds": [*map(_hold_document, found)]})


def _hold_document(hold: Hold) -> HoldAnswer:
    return HoldAnswer(
        keep=card_names(hold.keep), discard=card_names(hold.discard), value=hold.value, stderr=hold.stderr
    )


def pay_table_document(table: PayTable) -> Document:
    """The table, with its analysis."""
    own: Document = {"name": table.name, "game": game_document(table.game), "lines": dict(table.lines)}
    return own | table.analyze()._asdict()
