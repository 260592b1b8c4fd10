from wildhand.rules.game import Game

TABLE: object

def addresses(game: Game | None, low: bool) -> tuple[int, int]: ...
