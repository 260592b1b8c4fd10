"""Compiles and wraps oracle.c and oracle_orders.c, the tests' own exhaustive evaluator."""

import ctypes
import functools
import itertools
import os
import shlex
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from oracle import plain_threes
from wildhand.rules.variants import VARIANTS

DECKS = ("full", "short", "short-trips")
WILDS = ("unique", "any", "bug")
JUDGES = {"high": 0, "a-5": 1, "eight-low": 1, "2-7": 2, "badugi": 3, "ace-high-badugi": 4}  # as in oracle_orders.c
WORST_EIGHT = 6175 - 55  # There are C(8, 5) lows of eight or better.
POINTER, INT, LONG = ctypes.c_void_p, ctypes.c_int, ctypes.c_long


@functools.cache
def library():
    """ORACLE_LIBRARY names one that is compiled already, for a system with no compiler."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # Windows keeps a loaded library's file.
        if not (built := os.environ.get("ORACLE_LIBRARY")):
            built, source = Path(folder, "oracle.so"), Path(__file__).with_name("oracle_orders.c")
            compiler = shlex.split(os.environ.get("CC", "cc"))
            subprocess.run([*compiler, "-O3", "-shared", "-fPIC", "-o", built, source], check=True)
        loaded = ctypes.CDLL(str(built))
    loaded.oracle_new.restype = loaded.oracle_types.restype = POINTER
    loaded.oracle_types.argtypes = [POINTER]
    loaded.oracle_rank.argtypes = [POINTER, POINTER, LONG, INT, POINTER]
    loaded.oracle_combinations.argtypes = [POINTER, INT, INT, POINTER, LONG]
    loaded.oracle_combinations.restype = LONG
    loaded.judge_new.restype, loaded.judge_new.argtypes = POINTER, [POINTER, INT]
    loaded.judge_rank.argtypes = loaded.oracle_rank.argtypes
    return loaded


@functools.cache
def handle(deck, wild):
    return library().oracle_new(DECKS.index(deck), WILDS.index(wild))


def first_card(deck):
    return 0 if deck == "full" else 16


def types(deck="full"):
    """The type number of each strength."""
    return np.frombuffer(ctypes.string_at(library().oracle_types(handle(deck, "unique")), 8000), np.uint8)


def rank_sorted(rows, deck="full", wild="unique"):
    out = np.empty(rows.shape[:-1], np.int16)
    library().oracle_rank(handle(deck, wild), rows.ctypes.data, out.size, rows.shape[-1], out.ctypes.data)
    return out


def rank(rows, deck="full", wild="unique"):
    """The best five of each row. Two jokers may both be 52."""
    rows = np.ascontiguousarray(np.sort(np.array(rows, np.uint8), axis=-1))
    rows[..., -1] += (rows[..., -2] == 52) & (rows[..., -1] == 52)
    rows[..., -2] -= rows[..., -2] == 53
    return rank_sorted(rows, deck, wild)


def rank_in_game(holes, boards, game):
    """Rows of hole cards with rows of board cards, under any game's rule for which cards play."""
    holes, boards = np.asarray(holes, np.uint8), np.asarray(boards, np.uint8)
    if game.variant == "holdem":
        return rank(np.concatenate([holes, boards], axis=-1), game.deck, game.wild)
    choices = itertools.product(
        itertools.combinations(range(holes.shape[-1]), 2), itertools.combinations(range(boards.shape[-1]), 3)
    )
    fives = [np.concatenate([holes[..., two], boards[..., three]], axis=-1) for two, three in choices]
    return rank(fives, game.deck, game.wild).max(axis=0)


@functools.cache
def judge(order, deck, wild):
    return library().judge_new(handle(deck, wild), order)


def variant_of(game):
    """The golden files check the fields of our own variants."""
    return VARIANTS[game.variant]() if isinstance(game.variant, str) else game.variant


def sides_of(game):
    """The values of `low` that it takes."""
    return (False, True)[: len(variant_of(game).orders)]


def limits_of(game):
    """The least and the most hole cards that play."""
    plays = variant_of(game).plays
    return (0, 12) if plays is None else (plays, plays) if isinstance(plays, int) else plays


def size_of(order):
    return 3 if order in plain_threes.ABOVE_A_PAIR else 4 if order.endswith("badugi") else 5


def rank_in_any_game(holes, boards, game, low=False):
    """As `rank_in_game`, with wild cards, for any variant."""
    order, (least, most) = variant_of(game).orders[low], limits_of(game)
    holes, boards = (
        np.where(np.isin(ids, [*game.wild_cards, 53]), 52, ids).astype(np.uint8) for ids in (holes, boards)
    )
    if game.own_wild:
        ranks = np.ma.masked_equal(holes // 4, 13)
        own = (ranks.min if game.own_wild == "lowest" else ranks.max)(axis=-1, keepdims=True).filled(13)
        holes = np.where(holes // 4 == own, 52, holes).astype(np.uint8)
    choices = [(slice(None), slice(None))]
    if variant_of(game).plays is not None:
        choices = [
            (list(own), list(shared))
            for count in range(least, min(most, size_of(order)) + 1)
            for own in itertools.combinations(range(holes.shape[-1]), count)
            for shared in itertools.combinations(range(boards.shape[-1]), size_of(order) - count)
        ]
    rows = np.sort([np.concatenate([holes[..., own], boards[..., shared]], axis=-1) for own, shared in choices])
    if size_of(order) == 3:
        return plain_threes.rank(rows, order, game.wild).max(axis=0)
    if game.wild == "bug" and order == "high":
        return rank(rows, game.deck, "bug").max(axis=0)
    rows, out = np.ascontiguousarray(rows), np.empty(rows.shape[:-1], np.int16)
    kind = judge(JUDGES[order], game.deck, game.wild if order == "high" else "unique")
    library().judge_rank(kind, rows.ctypes.data, out.size, rows.shape[-1], out.ctypes.data)
    return eight_or_better(out.max(axis=0)) if order == "eight-low" else out.max(axis=0)


def eight_or_better(strengths):
    return np.where(strengths >= WORST_EIGHT, strengths, 0)


def every_hand(size, deck="full", chunk=1_000_003):
    """Every combination of the deck with two jokers, as sorted rows, a chunk at a time."""
    upcoming = np.arange(first_card(deck), first_card(deck) + size, dtype=np.uint8)
    while True:
        rows = np.empty((chunk, size), np.uint8)
        count = library().oracle_combinations(upcoming.ctypes.data, size, 54, rows.ctypes.data, chunk)
        if not count:
            return
        yield rows[:count]
