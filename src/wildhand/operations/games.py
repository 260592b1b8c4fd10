"""The games and the pay tables that a request may name."""

from typing import Annotated

from typing_extensions import TypedDict

from wildhand.cards.card import CARDS
from wildhand.draw.pay_tables import NAMED_TABLES, PayTable
from wildhand.messages.game_names import IN_CHINESE
from wildhand.operations.forms.answer import Answer, card_names
from wildhand.operations.forms.fields import About, Amount
from wildhand.operations.forms.game_fields import GameAnswer, game_document
from wildhand.operations.forms.request import Allowance, Request
from wildhand.ranges.hand_classes import grid_names
from wildhand.rules.decks import LOWEST_RANKS, OWN_WILD_RULES, WILD_RULES
from wildhand.rules.draws import most_draws
from wildhand.rules.game import Game, deck_ids, structure_of
from wildhand.rules.variants import OTHER_SPELLINGS, VARIANTS


class VariantAnswer(TypedDict):
    hole_size: int
    board_size: int
    has_draw: bool
    most_draws: int
    takes_own_wild: bool
    sides: Annotated[list[str], About("What people call the halves of a split pot.")]
    chinese: Annotated[str | None, About("Its name in Chinese.")]


class GamesAnswer(TypedDict):
    default: GameAnswer
    variants: Annotated[dict[str, VariantAnswer], About("A default that is an object is listed too, as house.")]
    decks: list[str]
    cards: Annotated[dict[str, list[str]], About("Those of each deck, ascending and without jokers.")]
    grids: Annotated[dict[str, list[list[list[str]]]], About("By deck, then by jokers: the rows of hold'em's classes.")]
    wild: list[str]
    own_wild: list[str]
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
        cards={deck: card_names(CARDS[card] for card in deck_ids(Game(deck=deck))) for deck in LOWEST_RANKS},
        grids={deck: [grid_names(Game(deck=deck, jokers=jokers)) for jokers in range(3)] for deck in LOWEST_RANKS},
        wild=list(WILD_RULES),
        own_wild=list(OWN_WILD_RULES),
        pays={name: game_document(game) for name, (game, _) in NAMED_TABLES.items()},
        pay_lines={name: dict(PayTable(name).lines) for name in NAMED_TABLES},
        spellings=dict(OTHER_SPELLINGS),
        max_seconds=allowance.seconds,
    )
    return Answer(None, lambda: document)


def _variant_document(game: Game) -> VariantAnswer:
    structure = structure_of(game)
    return VariantAnswer(
        hole_size=game.hole_size,
        board_size=game.board_size,
        has_draw=structure.has_draw,
        most_draws=most_draws(game),
        takes_own_wild=not (structure.board or structure.is_split or structure.orders[0].is_low),
        sides=list(structure.side_names),
        chinese=IN_CHINESE.get(game.variant) if isinstance(game.variant, str) else None,
    )
