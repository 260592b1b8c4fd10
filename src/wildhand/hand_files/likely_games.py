"""Hints for a heap of cards that hold'em ranks as asked, but that may have been dealt in another game."""

from wildhand import Game
from wildhand.ranking.misfits import fitting_variant


def likelier_game(game: Game, count: int) -> str | None:
    """For so many cards, the board included, if they call for a hint."""
    if game.variant != "holdem" or count <= 7:
        return None
    omaha = fitting_variant(game, count - 5, True) if count >= 9 else None
    advice = f"for Omaha, give the hole and the board apart, and pass --variant {omaha or 'omaha'}"
    if count == 10:
        advice = f"for two hands of five, use wildhand showdown --file FILE --variant draw; {advice}"
    return f"{count} cards are ranked as one hand; {advice}"
