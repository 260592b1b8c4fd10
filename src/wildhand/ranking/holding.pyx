"""The message behind holding.pxd's check of how many cards there are."""

from wildhand.errors import CardError


cdef int refuse_counts(const Rules* rules, Py_ssize_t own, Py_ssize_t board, str where) except -1:
    if not rules.omaha:
        raise CardError(f"{where}: a hand needs at least 5 cards, board included, not {own + board}")
    if own != rules.hole:
        raise CardError(f"{where}: this Omaha game needs {rules.hole} hole cards, not {own}")
    raise CardError(f"board: Omaha needs 3 to 5 board cards, not {board}")
