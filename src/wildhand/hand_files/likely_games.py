"""Cards that hold'em can rank, but that were probably dealt in another game."""

from collections.abc import Callable
from functools import cache

from wildhand import Game
from wildhand.rules.variants import VARIANTS


def likelier_game(game: Game, own: int, board: int) -> str | None:
    """A warning for so many own and board cards, if they call for one."""
    if game.variant != "holdem":
        return None
    omahas = {variant.streets[-1].hole: name for name, variant in reversed(VARIANTS.items()) if variant.hole_plays}
    if board >= 3 and own in omahas:
        return f"{own} hole cards are ranked as hold'em, where any five play; for Omaha, pass --variant {omahas[own]}"
    if own + board <= 7:
        return None
    advice = "give the hole and the board apart, and pass --variant " + omahas.get(own + board - 5, "omaha")
    two_hands = "for two hands of five, use wildhand showdown --file FILE --variant draw; " * (own + board == 10)
    return f"{own + board} cards are ranked as one hand; {two_hands}for Omaha, {advice}"


def size_checker(game: Game, warn: Callable[[str], object]) -> Callable[[tuple[int, int], int], None]:
    """A function of a row's two sizes and its line, which warns of the first doubtful row alone."""
    doubt_of, warned = cache(lambda sizes: likelier_game(game, *sizes)), False

    def check(sizes: tuple[int, int], line: int) -> None:
        nonlocal warned
        if not warned and (doubt := doubt_of(sizes)):
            warned = True
            warn(f"line {line}: {doubt}")

    return check
