"""Holes that are too large for a game, and the variant for which they were probably meant."""

from wildhand.errors import CardError
from wildhand.messages.message import Message
from wildhand.rules.game import Game, checked_game, structure_of
from wildhand.rules.variants import VARIANTS


def fitting_variant(game: Game | None, hole: int, has_board: bool) -> str | None:
    """One of ours that deals so many cards. It has the game's orders, if there is such a one."""
    orders = structure_of(game).orders
    games = [Game(name) for name in VARIANTS]
    fitting = [each for each in games if each.hole_size == hole and bool(each.board_size) == has_board]
    alike = [each for each in fitting if structure_of(each).orders == orders]
    return str((alike or fitting)[0].variant) if fitting else None


def variant_advice(game: Game | None, hole: int, has_board: bool) -> Message | str:
    """For the end of an error. It is empty if no variant fits."""
    variant = fitting_variant(game, hole, has_board)
    return Message("advice_variant", count=hole, variant=variant) if variant else ""


def oversized_hole(game: Game | None, hole: int, has_board: bool, where: str) -> CardError:
    advice = variant_advice(game, hole, has_board or structure_of(game).has_plays)
    return CardError(Message("hole_too_large", where, expected=checked_game(game).hole_size, count=hole, advice=advice))
