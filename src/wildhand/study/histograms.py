"""`strength_histograms`: the feature by which poker programs group hands."""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wildhand.cards.card import Cards
from wildhand.cards.reader import optional_cards
from wildhand.errors import GameError
from wildhand.messages.message import Message, Quoted
from wildhand.odds.model.players import read_spot
from wildhand.ranges.range import Range
from wildhand.rules.game import PLAIN_GAME, Game, strict_game, structure_of
from wildhand.study.board_equities import BoardEquities
from wildhand.support.options import whole_number
from wildhand.support.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

MOST_BINS = 1000
_HAND_NUMBERS = 1431
_BOARD_NANOSECONDS = 10_000

_Sums = tuple[NDArray[np.int32], NDArray[np.float64]]


class Histograms(NamedTuple):
    """A row for each hand. One that the villain always blocks has no counts, and means of NaN."""

    hands: NDArray[np.uint8]  # (n, 2), in the order of a `Range`
    counts: NDArray[np.int32]  # (n, bins): of complete boards
    mean: NDArray[np.float64]
    mean_square: NDArray[np.float64]


def strength_histograms(
    board: Cards | None = None,
    villain: Cards | Range = "random",
    *,
    bins: int = 50,
    game: Game = PLAIN_GAME,
    threads: int | None = None,
) -> Histograms:
    """Return, for every hold'em hand that `board` leaves, a histogram of its equity over the complete boards.

    Each equity is exact, and against `villain`, which is cards or a range. The result has the ids of the `.hands` (n,
    2), the `.counts` of boards (n, bins), and the equity's `.mean` and `.mean_square`. Bins are equal and closed below,
    and the last holds 1.

    >>> found = strength_histograms("Ks 7h 2h", bins=5)
    >>> format_cards(found.hands[0]), found.counts[0].tolist()
    ('As Ah', [0, 0, 0, 7, 1074])
    """
    game, bins = strict_game(game), whole_number("bins", bins, 1, MOST_BINS)
    if not structure_of(game).is_holdem:
        raise GameError(Message("histograms_need_holdem", "game", variant=Quoted(str(game.variant))))
    shared = optional_cards(board, "board")
    kernel = BoardEquities(read_spot(["random", villain], shared, None, game, ["hero", "villain"]), bins)
    cost = _BOARD_NANOSECONDS * (2 if game.wild_cards else 1) * kernel.boards / kernel.order_count
    parts = ceil(cost / min(CHUNK_NANOSECONDS, max(cost / 4, 1e6)))  # on any threads, so that sums round alike

    def nothing_yet() -> _Sums:
        return np.zeros((_HAND_NUMBERS, bins), np.int32), np.zeros((_HAND_NUMBERS, 2))

    def work(part: int) -> _Sums:
        sums = nothing_yet()
        kernel.run(part, parts, *sums)
        return sums

    def collect(part: _Sums) -> None:
        np.add(counts, part[0], out=counts)
        np.add(moments, part[1], out=moments)

    counts, moments = nothing_yet()
    run_chunks(work, range(parts), thread_count(threads, cost), collect)

    hands, _ = Range("random", game).without(shared).arrays()
    images = np.empty((kernel.order_count, len(hands)), np.int32)
    kernel.images(hands.tobytes(), images)
    pooled = sum((counts[image] for image in images[1:]), counts[images[0]])
    with np.errstate(invalid="ignore"):
        mean, mean_square = np.ascontiguousarray(moments[images].sum(axis=0).T / pooled.sum(axis=1))
    return Histograms(hands, pooled // kernel.order_count, mean, mean_square)
