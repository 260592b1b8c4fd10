# cython: boundscheck=True
"""`Phrases`: a table of patterns, each with what a line that starts so does to a hand; and the loop over the lines."""

cimport cython

import re

cdef str CARDS = r"\[([^][]{0,80})\]"
cdef Py_ssize_t MOST_REMEMBERED = 1024


@cython.final
cdef class Phrases:
    """In a pattern, <amount> and <cards> each stand for a group.

    The table has the name of a method of `owner` for each, and the first pattern that matches counts.
    """

    cdef object match
    cdef dict rows        # by the number of the empty group that closes a pattern: its method and its own groups
    cdef dict remembered  # Most lines come again and again in the very same words.

    def __cinit__(self, table, str amount, type owner, flags=0):
        patterns = [each.replace("<amount>", amount).replace("<cards>", CARDS) for each in table]
        self.match = re.compile("|".join([f"(?:{each})()" for each in patterns]), flags).match
        self.rows, self.remembered, first = {}, {}, 0
        for pattern, method in zip(patterns, table.values()):
            end = first + re.compile(pattern).groups
            self.rows[end + 1] = getattr(owner, method), slice(first, end)
            first = end + 1

    cdef tuple meaning_of(self, str line):
        """The method and the groups; or nothing."""
        cdef tuple meaning = self.remembered.get(line)
        if meaning is None:
            meaning, match = (), self.match(line)
            if match is not None:
                method, groups = <tuple>self.rows[match.lastindex]
                meaning = method, match.groups()[groups]
            if len(self.remembered) >= MOST_REMEMBERED:
                self.remembered.clear()
            self.remembered[line] = meaning
        return meaning


def follow_lines(hand, str text, dict seats, str separator, Phrases deeds not None, Phrases news not None):
    """Calls the hand's method for each line. Returns the deeds that no pattern matches.

    A name may have the separator in it, and then the longest that fits counts.
    """
    cdef tuple meaning, parted = tuple([name + separator for name in seats if separator in <str>name])
    cdef list unknown = []
    cdef Py_ssize_t end
    cdef str line
    for line in text.split("\n"):
        line = line.strip()
        if not line:
            continue
        end = line.find(separator)
        if parted and line.startswith(parted):
            end = max([len(start) for start in parted if line.startswith(start)]) - len(separator)
        seat = seats.get(line[:end]) if end > 0 else None
        meaning = () if seat is None else deeds.meaning_of(line[end + len(separator):])
        if meaning:
            meaning[0](*((hand, seat) + <tuple>meaning[1]))
            continue
        meaning = news.meaning_of(line)
        if meaning:
            meaning[0](*((hand,) + <tuple>meaning[1]))
        elif seat is not None:
            unknown.append(line[end + len(separator):])
    return unknown
