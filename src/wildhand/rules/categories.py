"""The names of what a hand has made on a board, and of its draws."""

from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message, Quoted
from wildhand.rules.game import Game
from wildhand.rules.hand_type import HandType

DRAWS = ("flush_draw", "backdoor_flush_draw", "open_ended", "gutshot", "overcards")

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
    if game.board_size < 3:
        raise GameError(Message("categories_need_board", "game", variant=Quoted(game.variant)))
    if not 3 <= cards <= game.board_size:
        raise CardError(Message("card_count_outside", "board", least=3, most=game.board_size, count=cards))
