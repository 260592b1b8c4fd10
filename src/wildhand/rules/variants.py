"""Our own games, by the names that `Game`, the commands and the routes take."""

from wildhand.rules.variant import Variant

_HI_LO = ("high", "eight-low")
_STUD = [(hole, 0) for hole in range(3, 8)]
_COURCHEVEL = [(5, board) for board in (1, 3, 4, 5)]

VARIANTS = {
    "holdem": Variant("hold'em", 2, 5),
    "omaha": Variant("Omaha", 4, 5, plays=2),
    "omaha5": Variant("5-card Omaha", 5, 5, plays=2),
    "omaha6": Variant("6-card Omaha", 6, 5, plays=2),
    "omaha-hi-lo": Variant("Omaha hi-lo", 4, 5, plays=2, orders=_HI_LO),
    "omaha5-hi-lo": Variant("5-card Omaha hi-lo", 5, 5, plays=2, orders=_HI_LO),
    "omaha6-hi-lo": Variant("6-card Omaha hi-lo", 6, 5, plays=2, orders=_HI_LO),
    "stud": Variant("7-card stud", 7, streets=_STUD),
    "stud-hi-lo": Variant("stud hi-lo", 7, orders=_HI_LO, streets=_STUD),
    "razz": Variant("razz", 7, orders=["a-5"], streets=_STUD),
    "draw": Variant("5-card draw", 5),
    "a-5": Variant("ace-to-five draw", 5, orders=["a-5"]),
    "2-7": Variant("deuce-to-seven draw", 5, orders=["2-7"]),
    "badugi": Variant("badugi", 4, orders=["badugi"]),
    "badacey": Variant("badacey", 5, orders=["a-5", "badugi"]),
    "lazy-pineapple": Variant("lazy pineapple", 3, 5, plays=(0, 2)),
    "greek": Variant("Greek hold'em", 2, 5, plays=2),
    "holdem-hi-lo": Variant("hold'em hi-lo", 2, 5, orders=_HI_LO),
    "courchevel": Variant("Courchevel", 5, 5, plays=2, streets=_COURCHEVEL),
    "courchevel-hi-lo": Variant("Courchevel hi-lo", 5, 5, plays=2, orders=_HI_LO, streets=_COURCHEVEL),
    "three-card": Variant("three-card poker", 3, orders=["three-card"]),
    "teen-patti": Variant("teen patti", 3, orders=["teen-patti"]),
    "zhajinhua": Variant("zhajinhua", 3, orders=["zhajinhua"]),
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
