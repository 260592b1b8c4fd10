from wildhand.ranges.hand_lists import HandList
from wildhand.rules.game import Game

def read_simple_text(text: str, game: Game) -> HandList | None: ...
