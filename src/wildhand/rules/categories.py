"""The names of what a hand has made on a board, and of its draws."""

from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message, Quoted
from wildhand.rules.game import Game, structure_of
from wildhand.rules.hand_type import HandType
from wildhand.rules.orders import BADUGIS

DRAWS = ("flush_draw", "backdoor_flush_draw", "open_ended", "wrap", "gutshot", "overcards")

# By bit, as in ranking/hands/category_bits.pxd. two_pair is there twice: as a type, and as both hole cards paired.
CATEGORIES = (
    *(HandType(number).name.lower() for number in range(HandType.FIVE_OF_A_KIND, 0, -1)),
    "set",
    "trips",
    "two_pair",
    "overpair",
    "underpair",
    "top_pair",
    "second_pair",
    "weak_pair",
    "ace_high",
    "nothing",
    *DRAWS,
)


def check_board(game: Game, cards: int) -> None:
    structure = structure_of(game)
    if game.board_size < 3:
        raise GameError(Message("categories_need_board", "game", variant=Quoted(str(game.variant))))
    if structure.orders[0].kind in BADUGIS:
        raise GameError(Message("categories_of_badugi", "game"))
    least = max(3, structure.least_board)
    if not least <= cards <= game.board_size:
        raise CardError(Message("card_count_outside", "board", least=least, most=game.board_size, count=cards))
