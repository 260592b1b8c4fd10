from wildhand.cards.card import Cards
from wildhand.rules.game import Game

def evaluate(cards: Cards, board: Cards | None = None, *, game: Game | None = None, low: bool = False) -> int: ...
