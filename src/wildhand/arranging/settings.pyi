from typing import Self, final

from wildhand.cards.card import Card
from wildhand.rules.game import Game
from wildhand.rules.hand_type import HandType

@final
class RowJudge:
    def __new__(cls, game: Game, wheel_is_second: bool) -> Self: ...
    def rank(self, row: tuple[Card, ...]) -> tuple[int, HandType, tuple[int, ...]]: ...
    def best_settings(self, cards: tuple[Card, ...]) -> list[tuple[tuple[Card, ...], ...]]: ...
