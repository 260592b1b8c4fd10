"""Fits the two ends of each key, and lays out the keys as a chance table has them."""

import numpy as np
from numpy.typing import NDArray

from wildhand.generate.chances.key_census import BAND, EXACT_UNIT, PLACES, SPARE_PLACES, STEPS, UNIT, KeyCensus

ENDS = np.dtype([("key", "<u4"), ("low", "<i2"), ("high", "<i2")])
_KEYS_AT_ONCE = 1 << 15
_STEEPEST = 2  # With this much between them, both ends fit their 16 bits.


def best_ends(census: KeyCensus, bound: float, most: int) -> NDArray[np.void]:
    """Of the keys whose spots all come within the bound, the `most` with the greatest weight."""
    parts = [slice(at, min(at + _KEYS_AT_ONCE, census.count)) for at in range(0, census.count, _KEYS_AT_ONCE)]
    low, high, fits = np.concatenate([_fitted(census, part, bound) for part in parts], axis=1)
    heaviest = np.argsort(-census.moments[: census.count, 0], kind="stable")
    kept = heaviest[fits[heaviest] > 0][:most]
    ends = np.zeros(len(kept), ENDS)
    ends["key"], ends["low"], ends["high"] = census.keys[kept], np.rint(low[kept] * UNIT), np.rint(high[kept] * UNIT)
    return ends


def _fitted(census: KeyCensus, keys: slice, bound: float) -> NDArray[np.float64]:
    """Each key's low end, its high end, and whether they keep the bound.

    The line between them is that of least squares, moved up or down as far as the bound needs.
    """
    weight, *sums = census.moments[keys].T
    steps, square_steps, exact, product = np.array(sums) / weight
    spread = square_steps - steps * steps
    rise = np.where(spread > 1e-6, STEPS * (product - steps * exact) / np.maximum(spread, 1e-6), 0)
    rise = rise.clip(-_STEEPEST, _STEEPEST)
    low = exact - rise * steps / STEPS
    band = np.rint(steps)[:, None] // BAND * BAND + np.arange(BAND)
    line = low[:, None] + rise[:, None] * band / STEPS
    above_highest, below_lowest = np.moveaxis(census.extremes[keys].astype(float), -1, 0)
    too_low = np.where(above_highest, (above_highest - 1) / EXACT_UNIT - line, -1).max(axis=1)
    too_high = np.where(below_lowest, line - 1 + (below_lowest - 1) / EXACT_UNIT, -1).max(axis=1)
    low += np.maximum(too_low - bound, 0) - np.maximum(too_high - bound, 0)
    return np.array([low, low + rise, too_low + too_high <= 2 * bound])


def hashed(ends: NDArray[np.void]) -> bytes:
    """In the order of the keys, each goes to the first empty place from its `first_place` on."""
    ends = ends[np.argsort(ends["key"])]
    order = np.arange(len(ends))
    wanted = ends["key"].astype(np.int64) * PLACES >> 32
    table = np.zeros(PLACES + SPARE_PLACES, ENDS)
    table[:-1][np.maximum.accumulate(wanted - order) + order] = ends  # The last place stays empty.
    return table.tobytes()
