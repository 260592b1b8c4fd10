"""Where a row stands in an array, for error messages."""


def place_of(row: int, shape: tuple[int, ...]) -> tuple[int, ...]:
    """Of the row with this number in C order."""
    place: list[int] = []
    for length in reversed(shape):
        row, index = divmod(row, length)
        place.insert(0, index)
    return tuple(place)


def row_name(noun: str, row: int, shape: tuple[int, ...]) -> str:
    """The start of a message."""
    place = place_of(row, shape)
    return f"{noun} {place[0] if len(place) == 1 else place}, " if place else ""
