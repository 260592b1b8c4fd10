"""Cards that hold'em can rank, but that were probably dealt in another game."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from wildhand import Game

_OMAHAS = {4: "omaha", 5: "omaha5", 6: "omaha6"}  # by the size of the hole


def likelier_game(game: Game, own: int, board: int) -> str | None:
    """A warning for so many own and board cards, if they call for one."""
    if game.variant != "holdem":
        return None
    if board >= 3 and own in _OMAHAS:
        return f"{own} hole cards are ranked as hold'em, where any five play; for Omaha, pass --variant {_OMAHAS[own]}"
    if own + board <= 7:
        return None
    advice = "give the hole and the board apart, and pass --variant " + _OMAHAS.get(own + board - 5, "omaha")
    two_hands = "for two hands of five, use wildhand showdown --file FILE --variant draw; " * (own + board == 10)
    return f"{own + board} cards are ranked as one hand; {two_hands}for Omaha, {advice}"


def table_doubt(game: Game, holes: Iterable[int], board: int, warnings: Sequence[str]) -> str | None:
    """The one warning for a table of these sizes. A likelier game says more than the library's `warnings` do."""
    guesses = [likelier_game(game, hole, board) for hole in holes if board <= game.board_size or not warnings]
    doubt = next(filter(None, [*guesses, *warnings]), None)
    return doubt and re.sub(r"hands\[([0-9]+)]", lambda hand: f"seat {int(hand[1]) + 1}", doubt)


def size_checker(game: Game, warn: Callable[[str], object]) -> Callable[[tuple[int, int], int, Sequence[str]], None]:
    """A function of a row's two sizes, its line and its warnings, which warns of the first doubtful row alone."""
    doubt_of, warned = cache(lambda sizes, warnings: table_doubt(game, sizes[:1], sizes[1], warnings)), False

    def check(sizes: tuple[int, int], line: int, warnings: Sequence[str]) -> None:
        nonlocal warned
        if not warned and (doubt := doubt_of(sizes, tuple(warnings))):
            warned = True
            warn(f"line {line}: {doubt}")

    return check
