"""What to keep of a hand, by a pay table or against other players."""

from collections.abc import Mapping, Sequence
from functools import partial

from wildhand.cards.card import Cards
from wildhand.draw.advice import holds, holds_against
from wildhand.draw.drawing import LINES
from wildhand.draw.hold import Hold
from wildhand.draw.pay_tables import NAMED_TABLES, PayTable
from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.model.result import Equity
from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.effort import Allowance, Effort
from wildhand.operations.json_forms import holds_document
from wildhand.operations.odds import Situation, equity_until
from wildhand.rules.game import Game
from wildhand.support.options import one_of


def chosen_pay_table(pays: str | None, lines: Mapping[str, float]) -> PayTable | None:
    """The table of that name, with those lines changed. A request that names none is about a draw game."""
    if pays is None:
        if lines:
            raise GameError(Message("lines_without_pays", "lines"))
        return None
    name = one_of("pays", pays, NAMED_TABLES)
    return PayTable(name, **{one_of("lines", line, LINES): pay for line, pay in lines.items()})


def find_holds(
    hand: Cards,
    table: PayTable | None,
    game: Game,
    against: Sequence[Cards] | None,
    dead: Cards | None,
    effort: Effort,
    allowance: Allowance,
) -> Answer[tuple[Hold, ...]]:
    """The holds share the allowance's seconds. A pay table refuses opponents, another game and a sample's limits."""

    def equity_of(players: Sequence[Cards], dead: Cards, game: Game) -> Equity:
        situation = Situation(players, None, dead, game)
        return equity_until(allowance.deadline(1 / 2 ** max(5, game.hole_size)), situation, effort, allowance.threads)

    if table is None:
        found = holds_against(hand, game, against, dead, equity_of)
    else:
        limits = {"trials": effort.trials, "stderr": effort.stderr}
        given = {name: limit for name, limit in limits.items() if limit is not None}
        found = holds(hand, pays=table, game=game, against=against, dead=dead, **given)
    return Answer(found, partial(holds_document, found))
