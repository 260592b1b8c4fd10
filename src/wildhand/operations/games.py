"""The games and the pay tables that a request may name."""

from typing import Annotated

from typing_extensions import TypedDict

from wildhand.draw.pay_tables import NAMED_TABLES, PayTable
from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.fields import About, Amount
from wildhand.operations.forms.game_fields import GameAnswer, game_document
from wildhand.operations.forms.request import Allowance, Request
from wildhand.rules.decks import LOWEST_RANKS, WILD_RULES
from wildhand.rules.game import Game, structure_of
from wildhand.rules.variants import OTHER_SPELLINGS, VARIANTS


class VariantAnswer(TypedDict):
    hole_size: int
    board_size: int
    has_draw: bool


class GamesAnswer(TypedDict):
    default: GameAnswer
    variants: Annotated[dict[str, VariantAnswer], About("A default that is an object is listed too, as house.")]
    decks: list[str]
    wild: list[str]
    pays: dict[str, GameAnswer]
    pay_lines: Annotated[dict[str, dict[str, Amount]], About("What each line of each pay table pays for a coin.")]
    spellings: Annotated[dict[str, str], About("Other names for variants.")]
    max_seconds: float


def list_games(request: Request, allowance: Allowance) -> Answer[None, GamesAnswer]:
    """What a request's `game` and `pays` may be, and the default game of /equity."""
    listed = {name: Game(name) for name in VARIANTS}
    if not isinstance(request.game.variant, str):
        listed["house"] = request.game
    document = GamesAnswer(
        default=game_document(request.game),
        variants={name: _variant_document(game) for name, game in listed.items()},
        decks=list(LOWEST_RANKS),
        wild=list(WILD_RULES),
        pays={name: game_document(game) for name, (game, _) in NAMED_TABLES.items()},
        pay_lines={name: dict(PayTable(name).lines) for name in NAMED_TABLES},
        spellings=dict(OTHER_SPELLINGS),
        max_seconds=allowance.seconds,
    )
    return Answer(None, lambda: document)


def _variant_document(game: Game) -> VariantAnswer:
    return VariantAnswer(hole_size=game.hole_size, board_size=game.board_size, has_draw=structure_of(game).has_draw)
