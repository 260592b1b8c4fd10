"""What to keep of a hand, by a pay table or against other players."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict

from wildhand.draw.advice import holds, holds_against
from wildhand.draw.drawing import LINES
from wildhand.draw.hold import Hold, lows_made
from wildhand.draw.pay_tables import NAMED_TABLES, PayTable
from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.operations.forms.answer import Answer, Document, card_names
from wildhand.operations.forms.fields import About, Cards, Dead
from wildhand.operations.forms.game_fields import game_document
from wildhand.operations.forms.request import UNLIMITED, Allowance, Defaults, DrawingRequest
from wildhand.rules.game import Game, changed_game, structure_of
from wildhand.support.options import one_of


@dataclass(kw_only=True)
class HoldRequest(DrawingRequest):
    hand: Cards
    pays: Annotated[str | None, About("Play video poker by this table, in its own game.", choices=NAMED_TABLES)] = None
    lines: Annotated[dict[str, int | float] | None, About("Changes to the table's lines.")] = None
    against: Annotated[
        list[Cards] | None, About("What each opponent keeps. By default, one is dealt a hand and draws.")
    ] = None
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
    makes: NotRequired[
        Annotated[dict[str, float], About("In a low: what the next draw makes, by its highest rank or its type.")]
    ]


class HoldsAnswer(TypedDict):
    holds: list[HoldAnswer]


def find_holds(request: HoldRequest, allowance: Allowance = UNLIMITED) -> Answer[tuple[Hold, ...], HoldsAnswer]:
    """Every way to keep some cards and draw, best first. The holds share the time limit."""
    given = {name: getattr(request, name) for name in ("trials", "stderr", "draws", "keep", "stand")}
    options: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if request.pays is not None:  # The library refuses opponents, another game and a sample's limits.
        lines = {one_of("lines", line, LINES): pay for line, pay in (request.lines or {}).items()}
        table = PayTable(request.pays, **lines)
        found = holds(
            request.hand, pays=table, game=request.game, against=request.against, dead=request.dead, **options
        )
    elif request.lines:
        raise GameError(Message("lines_without_pays", "lines"))
    else:
        options |= {"seed": request.seed, "threads": allowance.threads}
        found = holds_against(request.hand, request.game, request.against, request.dead, options, allowance.seconds)
    return Answer(found, lambda: {"holds": [*map(_hold_document, found)]})


def _hold_document(hold: Hold) -> HoldAnswer:
    document = HoldAnswer(
        keep=card_names(hold.keep), discard=card_names(hold.discard), value=hold.value, stderr=hold.stderr
    )
    if made := lows_made(hold):
        document["makes"] = made
    return document


def pay_table_document(table: PayTable) -> Document:
    """The table, with its analysis."""
    own: Document = {"name": table.name, "game": game_document(table.game), "lines": dict(table.lines)}
    return own | table.analyze()._asdict()
