"""Whether cards that were given in several parts are one board or several."""

from collections.abc import Sequence

from wildhand.cards.reader import count_cards
from wildhand.rules.game import Game


def fit_one_board(parts: Sequence[str], game: Game) -> bool:
    """A game without a board never has several."""
    return len(parts) < 2 or not game.board_size or sum(map(count_cards, parts)) <= game.board_size


def one_or_several(parts: Sequence[str], game: Game) -> list[str]:
    """The parts are the streets of one board if they fit one, and are otherwise a board each."""
    return [" ".join(parts)] if fit_one_board(parts, game) else list(parts)


def board_arguments(boards: list[str]) -> tuple[str | None, list[str] | None]:
    """The library's `board` and `boards`, of which one is None."""
    return (boards[0], None) if len(boards) == 1 else (None, boards)
