"""Split games, stud, lowball, badugi and wild cards."""

import ctypes
from collections.abc import Iterator
from functools import partial

from pokerfast import equity as ompeval

from benchmarks import peers
from benchmarks.odds import counted, sampled
from benchmarks.ranking import random_hands
from benchmarks.timing import Row, against_fastest, duration, race, require, speedup
from wildhand import Game, equity, evaluate, evaluate_batch, parse_cards

PEER_NAMES = {"omaha-hi-lo": "omaha_hi_lo", "stud-hi-lo": "stud_hi_lo", "2-7": "deuce_seven"}
THIRD_STREET = ["As2d3c", "7h8hKd"]
PEER_TRIALS, OWN_TRIALS, ROWS = 100_000, 1_000_000, 2_000_000


def for_peer(variant: str, players: list[str]) -> tuple[str, list[str]]:
    size = Game(variant).hole_size
    return PEER_NAMES.get(variant, variant), [hand + "*" * (size - len(parse_cards(hand))) for hand in players]


def exact_rows() -> Iterator[Row]:
    for variant, players, target in [
        ("omaha-hi-lo", ["As2sKd3d", "QhQcJhTc"], 100),
        ("stud", ["AsAdKc5d2c", "9h8h7h6s2d"], 100),
        ("razz", ["As2d3c7hJs", "4h5d6s8cKd"], 100),
        ("stud-hi-lo", ["As2d3c7hJs", "KhKd9s9c4d"], 30),
        ("2-7", ["7h5c2d", "8s6d3c"], 100),
        ("badugi", ["As2d", "3c4h"], 100),
    ]:
        work, peer = (
            f"exact {variant} `{players[0]}`, `{players[1]}`",
            partial(peers.poker_equity_exact, *for_peer(variant, players)),
        )
        plain, jokers = (partial(counted, players, game=Game(variant, jokers=count)) for count in (0, 2))
        require(abs(plain() - peer()) < 1e-9, work)
        require(abs(jokers() - sampled(players, OWN_TRIALS, game=Game(variant, jokers=2))) < 3e-3, work)
        ours, with_jokers, theirs = race(plain, jokers, peer, rounds=5)
        yield speedup(work, ours, "poker-equity", theirs, target)
        yield speedup("… and two jokers in our deck", with_jokers, "poker-equity", theirs, target // 2)
    for variant in "stud", "razz":
        for jokers in 0, 2:
            call = partial(equity, THIRD_STREET, game=Game(variant, jokers=jokers), threads=1)
            work = f"{variant} from third street, {jokers} jokers, by `auto`"
            yield Row(work, duration(race(call, rounds=5)[0]), "poker-equity", "declines", "", "exact", call().exact)
    ours = partial(counted, ["AhKh", "QsQc"], game=Game(wild_cards="2"))
    require(abs(ours() - sampled(["AhKh", "QsQc"], OWN_TRIALS, game=Game(wild_cards="2"))) < 3e-3, "deuces wild")
    rivals = {f"{peers.OMPEVAL}, none wild": partial(peers.ompeval_exact, ["AhKh", "QsQc"])}
    yield against_fastest("exact hold'em `AhKh`, `QsQc`, deuces wild", ours, rivals, 2, tolerance=1)


def sample_rows() -> Iterator[Row]:
    for variant, players, target in [
        ("omaha-hi-lo", ["As2sKd3d", ""], 15),
        *[(variant, THIRD_STREET, 12) for variant in ("stud", "stud-hi-lo", "razz")],
        ("2-7", ["7h5c2d", "8s6d3c"], 10),
        ("badugi", ["As2d", "3c4h"], 10),
    ]:
        work, (name, hands) = f"a trial of {variant}", for_peer(variant, players)
        peer = partial(peers.poker_equity_sample, name, hands, PEER_TRIALS)
        plain, jokers = (partial(sampled, hands, OWN_TRIALS, game=Game(variant, jokers=count)) for count in (0, 2))
        require(abs(plain() - peer()) < 0.01, work)
        ours, with_jokers, theirs = race(plain, jokers, peer, rounds=7)
        yield speedup(work, ours / OWN_TRIALS, "poker-equity", theirs / PEER_TRIALS, target)
        yield speedup(
            "… and two jokers in our deck", with_jokers / OWN_TRIALS, "poker-equity", theirs / PEER_TRIALS, target / 2
        )


def batch_rows() -> Iterator[Row]:
    sevens = random_hands(ROWS, 7, 52)
    for work, game, size in [
        ("razz of 7", Game("razz"), 7),
        ("2-7 of 5", Game("2-7"), 5),
        ("7 cards, deuces wild", Game("stud", wild="any", wild_cards="2"), 7),
    ]:
        rows = sevens[:, :size].copy()
        peer = partial(ompeval._load().pf_evaluate, rows.tobytes(), ROWS, size, (ctypes.c_uint16 * ROWS)())
        batch = partial(evaluate_batch, rows, game=game, threads=1)
        require(batch()[::50].tolist() == [evaluate(row, game=game) for row in rows[::50].tolist()], work)
        ours, theirs = race(batch, peer)
        yield speedup(
            f"a row of `evaluate_batch`: {work}", ours / ROWS, f"{peers.OMPEVAL}, plain high", theirs / ROWS, 3
        )


def rows() -> Iterator[Row]:
    yield from exact_rows()
    yield from sample_rows()
    yield from batch_rows()
