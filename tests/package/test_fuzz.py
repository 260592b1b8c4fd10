"""Seeded damage to good input. A parser may refuse it, but only with one of our named errors."""

import contextlib
import gzip
import json
import random
import re

import pytest

from helpers import histories
from wildhand import Game, Range, WildhandError, equity, evaluate, parse_cards, read_hands, showdown
from wildhand.operations.forms.game_fields import variant_from_json

ODD = [
    *"\n\t\0 ,;:!@()[]{}$%*+-.'\"=#/\\09AKxyPW黑♠٣²",
    "-1",
    "1e999",
    "nan",
    "inf",
    "9" * 30,
    "null",
    "true",
    "[]",
    "{}",
    '""',
]
CASES = 400

pytestmark = pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(2, 21))]
)


def damaged(generator, text):
    """With a few of its words or signs dropped, repeated, swapped for others of its own, or replaced."""
    pieces = re.findall(r"[A-Za-z]+|[0-9.]+|[\s\S]" if len(text) > 80 else r"[\s\S]", text)
    for _ in range(generator.choice([1, 1, 2, 4])):
        at, length = generator.randrange(len(pieces) + 1), generator.choice([0, 1, 1, 1, 2, 10])
        own = pieces[at : at + length]
        pieces[at : at + length] = generator.choice(
            [[], own * 2, [generator.choice(ODD)], [generator.choice(pieces or ODD)]]
        )
    return "".join(pieces)


def survives(seed, samples, read):
    """Some of the cases must read and some must not, or the damage tests nothing."""
    generator, good = random.Random(seed), 0
    for _ in range(CASES):
        text = damaged(generator, generator.choice(samples))
        try:
            read(text)
            good += 1
        except WildhandError as error:
            assert str(error)  # noqa: PT017
        except Exception as error:
            error.add_note(repr(text))
            raise
    assert 0 < good < CASES


@pytest.mark.parametrize("sample", histories.SAMPLES.values(), ids=histories.SAMPLES)
def test_histories(tmp_path, sample, seed):
    def read(text):
        (path := tmp_path / "hands.txt").write_bytes(text.encode())
        for hand in read_hands(path):
            assert len(hand.expected) == len(hand.players)
            with contextlib.suppress(WildhandError):
                hand.showdown()

    survives(seed, [sample], read)


def test_packed_histories(tmp_path, seed):
    packed = gzip.compress(histories.stars().encode(), mtime=0).decode("latin-1")

    def read(text):
        (path := tmp_path / "hands.gz").write_bytes(text.encode("latin-1", "replace"))
        list(read_hands(path))

    survives(seed, [packed], read)


@pytest.mark.parametrize(
    ("game", "syntax", "samples"),
    [
        (Game(jokers=1), None, ["QQ+,AKs:0.5,A5s-A2s,15%", "[50]AKs, KK[/50] AW"]),
        (Game("omaha", "short", 2), None, ["PP$ds,[AK-JT][66-88]@50", "(AA,BxEx):xxyy!AAA", "A[KxQx+]ds", "(6789)"]),
        (Game("omaha"), "monker", ["(AK)(AK):0.5, AAAA@25", "(2345) 2345"]),
        (Game(deck="short"), "monker", ["AKs,AA:0.5,(JT)"]),
    ],
)
def test_ranges(game, syntax, samples, seed):
    survives(seed, samples, lambda text: Range(text, game, syntax))


def test_range_files(tmp_path, seed):
    def read(text):
        (path := tmp_path / "0.rng").write_bytes(text.encode())
        Range.read(path, Game("omaha", "short"))

    survives(seed, ["AAAA\n1.0;25\n(AK)QJ\n5.0E-1;-3\n", "AAKK\nQQJJ@50\n"], read)


def test_variants_as_json(seed):
    fields = {"name": "Ours", "hole": 3, "board": 5, "plays": [1, 2], "orders": ["high", "eight-low"]}
    samples = [json.dumps(fields), json.dumps(fields | {"streets": [[2, 0], [3, 3], [3, 5]]})]

    def read(text):
        game = Game(variant_from_json("{" + text))
        equity(["random", "random"], game=game, trials=10, seed=1)

    survives(seed, [sample[1:] for sample in samples], read)


def test_cards_and_ranks_alone(seed):
    survives(seed, ["Flop: [3♦, Q♠] *** TURN *** 黑桃 A", "ACE OF SPADES (As) 鬼牌"], parse_cards)
    game = Game("2-7", jokers=1)
    survives(seed, ["7-5-4-3-2", "A2JKW"], lambda text: (evaluate(text, game=game), showdown([text] * 3, game=game)))
