"""The draws that `categories` finds by trying cards, and `Range.flops`."""

from collections import Counter
from itertools import combinations

import pytest

from helpers import golden, random_rows
from wildhand import Game, HandType, Range, RangeError, Variant, categories, get_max

FLUSHES = HandType.FLUSH, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH


def draws_of(hole, board, game):
    return set(categories(hole, board, game=game)) & {"flush_draw", "gutshot", "open_ended", "wrap"}


def test_golden_draws():
    for row in golden("categories-draws"):
        game = Game(row["variant"], jokers=int(row["jokers"]))
        assert draws_of(row["hole"], row["board"], game) == set(row["draws"].split()), row


def draws_by_trying_every_card(hole, board, game, has_plays):
    made, ranks, found = get_max(hole, board, game=game).type, set(), set()
    for card in set(range(52)) - {*hole, *board, *game.wild_cards}:
        kind = get_max(hole, [*board, card], game=game).type
        if len(board) == 4 and not has_plays and get_max([*board, card], game=game).type == kind:
            continue
        if made < HandType.FLUSH and kind in FLUSHES:
            found.add("flush_draw")
        if made < HandType.STRAIGHT == kind:
            ranks.add(card // 4)
    return found | [set(), {"gutshot"}, {"open_ended"}, {"open_ended", "wrap"}][min(3, len(ranks))]


@pytest.mark.parametrize("shared", [3, 4])
@pytest.mark.parametrize(
    ("game", "has_plays"),
    [
        (Game(jokers=2), False),
        (Game(jokers=1, wild="bug"), False),
        (Game(wild="any", wild_cards="2 Jh"), False),
        (Game("omaha5-hi-lo", jokers=2), True),
        (Game("lazy-pineapple"), True),
        (Game(Variant("any four", 4, 5)), False),
    ],
    ids=str,
)
def test_draws_are_what_trying_every_card_finds(game, has_plays, shared):
    for cards in (
        random_rows(shared, 300, game.hole_size + shared, jokers=game.jokers, crowded=True).clip(0, 52).tolist()
    ):
        hole, board = cards[shared:], cards[:shared]
        assert draws_of(hole, board, game) == draws_by_trying_every_card(hole, board, game, has_plays), cards


def test_golden_flops():
    rows = golden("flops")
    for text in {row["range"] for row in rows}:
        expected = {row["category"]: float(row["share"]) for row in rows if row["range"] == text}
        assert Range(text).flops() == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("game", [Game(deck="short"), Game(deck="short", jokers=2, wild_cards="Jh")], ids=str)
def test_flops_are_the_categories_of_every_flop_by_weight(game):
    deck, counts = [*range(16, 52), *[52] * game.jokers], Counter()
    for hole, weight in ([51, 47], 1), ([38, 33], 0.25):
        flops = list(combinations([card for card in deck if card not in hole], 3))
        for flop in flops:
            counts.update(dict.fromkeys(categories(hole, flop, game=game), weight / 1.25 / len(flops)))
    assert Range("AsKs,JhTd:0.25", game).flops() == pytest.approx(dict(counts))


def test_flops_need_hands_of_two_cards():
    with pytest.raises(RangeError, match="two"):
        Range("AAKK", Game("omaha")).flops()


def test_the_command_prints_them(command):
    assert "Top pair" in command("range", "AKs", "--flops")[1]
