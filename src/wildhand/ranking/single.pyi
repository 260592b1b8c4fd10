from collections.abc import Iterable
from typing import Literal, overload

from wildhand.cards.card import Cards
from wildhand.pots.amounts import AnyAmount
from wildhand.ranking.hand import Hand
from wildhand.ranking.showdown import Showdown
from wildhand.rules.game import Game
from wildhand.rules.hand_type import HandType

def get_win_type(
    cards: Cards, board: Cards | None = None, *, game: Game | None = None, partial: bool = False
) -> HandType: ...
def compare(
    a: Cards,
    b: Cards,
    board: Cards | None = None,
    *,
    game: Game | None = None,
    low: bool = False,
    partial: bool = False,
) -> int: ...
def best_in_words(
    cards: Cards, board: Cards | None, game: Game | None, partial: bool
) -> tuple[int, str, tuple[int, int]]: ...
@overload
def get_max(
    cards: Cards,
    board: Cards | None = None,
    *,
    game: Game | None = None,
    low: Literal[False] = False,
    partial: bool = False,
) -> Hand: ...
@overload
def get_max(
    cards: Cards, board: Cards | None = None, *, game: Game | None = None, low: bool, partial: bool = False
) -> Hand | None: ...
def showdown(
    hands: Iterable[Cards | None],
    board: Cards | None = None,
    *,
    game: Game | None = None,
    bets: Iterable[AnyAmount] | None = None,
    button: int | None = None,
    boards: Iterable[Cards] | None = None,
    dead_money: AnyAmount = 0,
    rake: AnyAmount = 0,
    chip: AnyAmount | None = None,
    odd_chips: str = "seat",
) -> Showdown: ...
def showdown_of_whole_hands(
    hands: Iterable[Cards | None],
    board: Cards | None = None,
    *,
    game: Game | None = None,
    bets: Iterable[AnyAmount] | None = None,
    button: int | None = None,
    boards: Iterable[Cards] | None = None,
    dead_money: AnyAmount = 0,
    rake: AnyAmount = 0,
    chip: AnyAmount | None = None,
    odd_chips: str = "seat",
) -> Showdown: ...
def get_win_position(cards: Cards, board: Cards | None = None) -> int: ...
def get_win_probability(cards: Cards, board: Cards | None = None, *, jokers: int = 2) -> float: ...
def get_win_max(cards: Cards, board: Cards | None = None) -> int: ...
def categories(hole: Cards, board: Cards, *, game: Game | None = None) -> frozenset[str]: ...
