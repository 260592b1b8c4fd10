from collections.abc import Iterable

from wildhand.cards.card import Cards
from wildhand.ranking.hand import Hand, Showdown
from wildhand.rules.game import Game

def get_max(cards: Cards, board: Cards | None = None, *, game: Game | None = None) -> Hand: ...
def showdown(hands: Iterable[Cards], board: Cards | None = None, *, game: Game | None = None) -> Showdown: ...
