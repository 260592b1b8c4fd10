from collections.abc import Sequence
from typing import Self, TypeVar, final

from wildhand.rules.game import Game

_Hold = TypeVar("_Hold")

LINES: tuple[str, ...]

@final
class PayCounts:
    def __new__(cls, game: Game, pays: Sequence[float]) -> Self: ...
    def pay(self, cards: Sequence[int]) -> int: ...
    def hold_moments(self, hand: Sequence[int], dead: Sequence[int]) -> tuple[list[float], list[float]]: ...

def line_frequencies(table: PayCounts) -> list[float]: ...
def count_types(game: Game, keep: tuple[int, ...], gone: tuple[int, ...]) -> list[list[int]]: ...
def ranked_holds(
    kind: type[_Hold], deal: tuple[object, ...], values: list[float], spreads: list[float], errors: list[float] | None
) -> tuple[_Hold, ...]: ...
