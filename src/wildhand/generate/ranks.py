"""The rank tables and the position table, from the scans over every hand."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wildhand.errors import WildhandError
from wildhand.generate.kernels import HandScan, PlainRanking
from wildhand.lookup.slots import NON_FLUSH_SLOTS
from wildhand.support.workers import run_chunks

SIZES = (5, 6, 7)
_GROUPS_PER_CHUNK = {5: 2_000, 6: 200_000, 7: 200_000}


@dataclass
class Census:
    """What the scans found under one ranking."""

    slots: NDArray[np.uint16]  # non-flush, then flush
    counts: NDArray[np.int64]  # hands by [cards - 5][jokers held][strength]: as a counting sort has them
    shapes: NDArray[np.uint32]

    def add(self, size: int, slots: NDArray[np.uint16], counts: NDArray[np.int64], conflicts: int) -> None:
        if conflicts or np.any((self.slots != slots) & (self.slots != 0) & (slots != 0)):
            raise WildhandError(f"{size}-card hands that share a slot differ in strength; no table was written")
        self.slots |= slots
        self.counts[size - 5] += counts


def take_census(deck: str, wild: str, threads: int, advance: Callable[[int], None]) -> Census:
    """HandScan every 5, 6 and 7 card hand of a deck with two jokers, reporting how many to `advance`."""
    plain = PlainRanking(deck, wild)
    scan = HandScan(plain, 5, None)
    slots, counts, _ = scan.run(0, 0)
    shapes = np.array([*plain.packed_shapes(), 0], np.uint32)
    census = Census(slots, np.zeros((len(SIZES), *counts.shape), np.int64), shapes)
    for size in SIZES:
        scan = scan if size == 5 else HandScan(plain, size, scan)
        _run_scan(scan, size, census, threads, advance)
    return census


def _run_scan(scan: HandScan, size: int, census: Census, threads: int, advance: Callable[[int], None]) -> None:
    def collect(found: tuple[NDArray[np.uint16], NDArray[np.int64], int]) -> None:
        census.add(size, *found)
        advance(int(found[1].sum()))

    step = _GROUPS_PER_CHUNK[size]
    run_chunks(lambda at: scan.run(at, min(at + step, scan.groups)), range(0, scan.groups, step), threads, collect)


def rank_payload(census: Census) -> bytes:
    # No scanned hand has eight of a suit. Such a suit is as good as its best part, so spread each value to supersets.
    flush = census.slots[NON_FLUSH_SLOTS:].copy()
    for rank in range(13):
        halves = flush.reshape(-1, 2, 1 << rank)
        np.maximum(halves[:, 1], halves[:, 0], out=halves[:, 1])
    shapes = census.shapes * census.counts.any(axis=(0, 1))  # five of a kind exists only under some rules
    return census.slots[:NON_FLUSH_SLOTS].tobytes() + flush.tobytes() + shapes.tobytes()


def position_payload(census: Census) -> bytes:
    naturals, one_joker, two_jokers = census.counts.transpose(1, 0, 2)
    # The scan counts a hand with one joker twice, once for each joker of its deck.
    decks = np.stack([naturals, naturals + one_joker // 2, naturals + one_joker + two_jokers], axis=1)
    reached = (decks[:, 2] > 0).astype(np.int64)
    return b"".join((np.cumsum(counts, axis=-1) - counts).astype(np.uint32).tobytes() for counts in (reached, decks))
