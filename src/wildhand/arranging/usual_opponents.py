"""The opponent under any rules: that of the usual ones is in a table, and any other is found when first needed."""

from functools import lru_cache

from wildhand.arranging.settings import OPPONENT_BYTES_A_ROW, RowJudge
from wildhand.lookup.store import stored_opponents
from wildhand.rules.game import Game, changed_game

# In the order of the table, which has the two rows of seven cards and then the three of thirteen for each.
USUAL_RULES = (
    (Game("draw"), "low"),
    (Game("draw", jokers=2), "low"),
    (Game("draw", jokers=1, wild="bug"), "second"),
)
STORED_HANDS = {7: 60_000, 13: 16_000}  # by the cards in a hand
_HANDS = {7: 20_000, 13: 4000}


def is_usual(game: Game, wheel: str) -> bool:
    return (changed_game(game, variant="draw"), wheel) in USUAL_RULES


@lru_cache(64)
def opponent_for(game: Game, wheel: str, row_count: int) -> bytes:
    plain, size = changed_game(game, variant="draw"), 7 if row_count == 2 else 13
    if (plain, wheel) not in USUAL_RULES:
        return RowJudge(plain, wheel == "second").opponent(size, _HANDS[size])
    start = 5 * USUAL_RULES.index((plain, wheel)) + (0 if size == 7 else 2)
    return stored_opponents()[start * OPPONENT_BYTES_A_ROW : (start + row_count) * OPPONENT_BYTES_A_ROW]
