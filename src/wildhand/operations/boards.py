"""Whether cards that were given in several parts are one board or several."""

from collections.abc import Sequence

from wildhand.cards.card import Cards
from wildhand.cards.reader import count_cards
from wildhand.errors import CardError
from wildhand.messages.message import Message
from wildhand.rules.game import Game
from wildhand.support.options import shown

FLOP_SIZE = 3


def fit_one_board(parts: Sequence[str], game: Game) -> bool:
    """A game without a board never has several."""
    return len(parts) < 2 or not game.board_size or sum(map(count_cards, parts)) <= game.board_size


def one_or_several(parts: Sequence[str], game: Game) -> list[str]:
    """The parts are the streets of one board if they fit one, and are otherwise a board each."""
    return [" ".join(parts)] if fit_one_board(parts, game) else whole_boards(parts)


def whole_boards(boards: Sequence[str]) -> list[str]:
    """Beside another board, one or two cards are more likely a street too many than a board."""
    for board in boards if len(boards) > 1 else ():
        if 0 < count_cards(board) < FLOP_SIZE:
            raise CardError(Message("board_less_than_flop", given=shown(board)))
    return list(boards)


def board_arguments(boards: list[str]) -> tuple[str | None, list[Cards] | None]:
    """The library's `board` and `boards`. Equal boards are one that is run several times, even if it has no flop."""
    if len(boards) == 1:
        return boards[0], None
    return (boards[0], [""] * len(boards)) if len(set(boards)) == 1 else (None, [*boards])
