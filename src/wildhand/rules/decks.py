"""The decks, and the rules for what a joker may be."""

LOWEST_RANKS = {"full": 0, "short": 4, "short-trips": 4}
WILD_RULES = ("unique", "any", "bug")
OWN_WILD_RULES = ("lowest", "highest")  # as `OwnWild` in game.pxd

# Each (deck, wild) orders hands in its own way. The first is the default.
RANKINGS = tuple((deck, wild) for deck in LOWEST_RANKS for wild in WILD_RULES)
