from collections.abc import Callable
from typing import final

from wildhand.odds.model.result import Equity
from wildhand.rules.game import Game

MOST_EXACT_DEALS: int
AUTO_EXACT_NANOSECONDS: int

@final
class Question:
    def __init__(
        self,
        players: object,
        board: object = None,
        dead: object = None,
        game: Game = ...,
        method: str = "auto",
        trials: object = None,
        stderr: object = None,
        seconds: object = None,
        seed: object = None,
        detail: object = False,
        threads: object = None,
        progress: Callable[[Equity], object] | None = None,
        bets: object = None,
        boards: object = None,
        dead_money: object = 0,
        draws: object = 1,
        keep: object = None,
        stand: object = None,
        deadline: float = ...,
    ) -> None: ...

def solve(question: Question) -> Equity: ...
