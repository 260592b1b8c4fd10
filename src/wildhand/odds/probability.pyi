from wildhand.cards.card import Cards

FORMULAS: tuple[str, ...]

def hand_probability(
    hole: Cards, board: Cards | None = None, *, jokers: int = 2, exact: bool = False, formula: str = "tables"
) -> float: ...
