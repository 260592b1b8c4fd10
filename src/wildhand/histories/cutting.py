"""Cuts the text of a file into its hands, in constant memory."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from wildhand.histories.faults import BadHand
from wildhand.histories.hand import PlayedHand
from wildhand.messages.message import Message

LONGEST_HAND = 1_000_000
_MOST_SKIPPED = 32 * LONGEST_HAND  # in search of the next hand
_LONGEST_START = 300

Reading = Callable[[], PlayedHand | None]  # It reads one hand, or gives None for text that is no hand.


def hands_starting_with(
    start: re.Pattern[str], read_hand: Callable[[str], PlayedHand | None], blocks: Iterator[str]
) -> Iterator[tuple[int, Reading]]:
    for line, text in hand_texts(blocks, start):
        yield line, refuse_long_hand if text is None else partial(read_hand, text)


def refuse_long_hand() -> None:
    raise BadHand(Message("hand_too_long"))


def hand_texts(blocks: Iterator[str], start: re.Pattern[str]) -> Iterator[tuple[int, str | None]]:
    """Each with the number of its first line. One that is too long is None, as soon as that is known."""
    rest, line, skipped = "\n", 0, 0
    for block in chain(blocks, [None]):
        rest += block or ""
        cuts = [match.start() for match in start.finditer(rest, 1)]
        if block is None:
            cuts.append(len(rest))
        at = 0
        for cut in cuts:
            if not skipped:
                yield line + rest.startswith("\n", at), rest[at:cut] if cut - at <= LONGEST_HAND else None
            line, at, skipped = line + rest.count("\n", at, cut), cut, 0
        rest = rest[at:]
        if skipped or len(rest) > LONGEST_HAND:
            if not skipped:
                yield line + rest.startswith("\n"), None
            line, skipped = line + rest.count("\n", 0, -_LONGEST_START), skipped + len(rest)
            rest = rest[-_LONGEST_START:]
        if skipped > _MOST_SKIPPED:
            raise ValueError(Message("no_hand_starts", megabytes=_MOST_SKIPPED // LONGEST_HAND))
