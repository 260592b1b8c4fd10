"""Where a row stands in an array, for error messages."""

from wildhand.messages.message import Message


def place_of(row: int, shape: tuple[int, ...]) -> tuple[int, ...]:
    """Of the row with this number in C order."""
    place: list[int] = []
    for length in reversed(shape):
        row, index = divmod(row, length)
        place.insert(0, index)
    return tuple(place)


def row_place(row: int, shape: tuple[int, ...]) -> Message | None:
    """An array that is a single row needs no place."""
    return Message("in_row", place=_written_place(row, shape)) if shape else None


def spot_place(spot: int, shape: tuple[int, ...]) -> Message | None:
    return Message("in_spot", place=_written_place(spot, shape)) if shape else None


def table_place(table: int, shape: tuple[int, ...]) -> Message | None:
    return Message("in_table", place=_written_place(table, shape)) if shape else None


def _written_place(row: int, shape: tuple[int, ...]) -> int | str:
    return row if len(shape) == 1 else str(place_of(row, shape))
