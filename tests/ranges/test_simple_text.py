"""The quick reader of ranges gives up, or agrees with the parser."""

import random

import pytest

from wildhand import Game, Range, equity
from wildhand.ranges.parser import read_holdem
from wildhand.ranges.reading import Reading
from wildhand.ranges.simple_text import read_simple_text


def random_entry(generator):
    def hands():
        high, low = generator.choices("23456789TJQKA", k=2)
        suits = generator.choices("cdhs", k=2)
        return generator.choice([high * 2, high + low, f"{high}{low}s", f"A{low}s", f"{high}{low}o", f"K{low}o",
                                 high + suits[0] + low + suits[1]])  # fmt: skip

    weight = generator.choice(["", "", "", ":0.5", ":0", ":1", ":0.", ":1.5", ":0.1e1", ":01"])
    return hands() + generator.choice(["", "", "+", "-" + hands()]) + weight


@pytest.mark.parametrize("game", [Game(), Game(jokers=2), Game(deck="short")], ids=repr)
def test_it_agrees_with_the_parser(game):
    generator, answered = random.Random(1), 0
    for _ in range(20_000):
        entries = [random_entry(generator) for _ in range(generator.randint(1, 3))]
        text = generator.choice([",", ",", ", ", " ", "", ",,"]).join(entries)
        if quick := read_simple_text(text, game):
            parsed = read_holdem(text, game, Reading())
            assert (quick.hands, quick.weights) == (parsed.hands, parsed.weights), text
            answered += 1
    assert answered > 1000


@pytest.mark.parametrize("text", ["QQ+,AKs,AKo", " AK ", "KsKh", "KsKh,QQ", "AhKh, QQ", "AhKh:0.5", "JJ-99  A5s:0.5"])
def test_text_gives_the_equity_of_its_range(text):
    given, read = (equity([hands, "77+,AJs"], "2h 7d 9c") for hands in (text, Range(text)))
    assert (given.equities, given.deals) == (pytest.approx(read.equities), read.deals)
