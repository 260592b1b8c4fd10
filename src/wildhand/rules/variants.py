"""Our own games, by the names that `Game`, the commands and the routes take."""

from _collections_abc import Callable

from wildhand.rules.variant import Variant

_HI_LO = ("high", "eight-low")
_STUD = [(hole, 0) for hole in range(3, 8)]
_COURCHEVEL = [(5, board) for board in (1, 3, 4, 5)]

# Each is made when a game first names it, since checking them all would be a tenth of the time to a first strength.
VARIANTS: dict[str, Callable[[], Variant]] = {
    "holdem": lambda: Variant("hold'em", 2, 5),
    "omaha": lambda: Variant("Omaha", 4, 5, plays=2),
    "omaha5": lambda: Variant("5-card Omaha", 5, 5, plays=2),
    "omaha6": lambda: Variant("6-card Omaha", 6, 5, plays=2),
    "omaha-hi-lo": lambda: Variant("Omaha hi-lo", 4, 5, plays=2, orders=_HI_LO),
    "omaha5-hi-lo": lambda: Variant("5-card Omaha hi-lo", 5, 5, plays=2, orders=_HI_LO),
    "omaha6-hi-lo": lambda: Variant("6-card Omaha hi-lo", 6, 5, plays=2, orders=_HI_LO),
    "stud": lambda: Variant("7-card stud", 7, streets=_STUD),
    "stud-hi-lo": lambda: Variant("stud hi-lo", 7, orders=_HI_LO, streets=_STUD),
    "razz": lambda: Variant("razz", 7, orders=["a-5"], streets=_STUD),
    "draw": lambda: Variant("5-card draw", 5, draw=True),
    "a-5": lambda: Variant("ace-to-five draw", 5, orders=["a-5"], draw=True),
    "2-7": lambda: Variant("deuce-to-seven draw", 5, orders=["2-7"], draw=True),
    "badugi": lambda: Variant("badugi", 4, orders=["badugi"], draw=True),
    "badacey": lambda: Variant("badacey", 5, orders=["a-5", "badugi"], draw=True),
    "badeucy": lambda: Variant("badeucy", 5, orders=["2-7", "ace-high-badugi"], draw=True),
    "lazy-pineapple": lambda: Variant("lazy pineapple", 3, 5, plays=(0, 2)),
    "greek": lambda: Variant("Greek hold'em", 2, 5, plays=2),
    "holdem-hi-lo": lambda: Variant("hold'em hi-lo", 2, 5, orders=_HI_LO),
    "courchevel": lambda: Variant("Courchevel", 5, 5, plays=2, streets=_COURCHEVEL),
    "courchevel-hi-lo": lambda: Variant("Courchevel hi-lo", 5, 5, plays=2, orders=_HI_LO, streets=_COURCHEVEL),
    "three-card": lambda: Variant("three-card poker", 3, orders=["three-card"]),
    "teen-patti": lambda: Variant("teen patti", 3, orders=["teen-patti"]),
    "zhajinhua": lambda: Variant("zhajinhua", 3, orders=["zhajinhua"]),
    "muflis": lambda: Variant("muflis", 3, orders=["muflis"]),
}

OTHER_SPELLINGS = {
    "nlhe": "holdem",
    "plo": "omaha",
    "plo5": "omaha5",
    "plo6": "omaha6",
    "omaha8": "omaha-hi-lo",
    "plo8": "omaha-hi-lo",
    "big-o": "omaha5-hi-lo",
    "stud8": "stud-hi-lo",
    "tahoe": "lazy-pineapple",
    "3-card": "three-card",
    "3-patti": "teen-patti",
    "炸金花": "zhajinhua",
}
