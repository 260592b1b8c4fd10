"""`PayTable` and `holds`, against the right answers and against dealing every draw."""

import itertools
import json
import pickle
import random
from collections import Counter

import numpy as np
import pytest

import oracle
from helpers import golden, random_rows, run_python
from wildhand import CardError, Game, GameError, HandType, PayTable, equity, holds, parse_cards
from wildhand.draw.drawing import LINES

NAMES = [row["name"] for row in golden("pay_tables")]


def lines_of(cards):
    """The lines that five natural cards contain. They may repeat a card."""
    ranks = Counter(card // 4 for card in cards)
    (top, most), *others = ranks.most_common()
    paired = {rank for rank, count in ranks.items() if count > 1}
    flush = len({card % 4 for card in cards}) == 1 and most == 1
    straight = most == 1 and (max(ranks) - min(ranks) == 4 or set(ranks) == {0, 1, 2, 3, 12})
    kicker = not others or others[0][0] in (0, 1, 2, 12)
    met = {
        "royal_flush": flush and min(ranks) == 8,
        "five_of_a_kind": most == 5,
        "four_aces_with_kicker": most >= 4 and top == 12 and kicker,
        "four_low_with_kicker": most >= 4 and top < 3 and kicker,
        "four_aces": most >= 4 and top == 12,
        "four_low": most >= 4 and top < 3,
        "straight_flush": straight and flush,
        "four_of_a_kind": most >= 4,
        "full_house": most == 3 and len(paired) == 2,
        "flush": flush,
        "straight": straight,
        "three_of_a_kind": most >= 3,
        "two_pair": len(paired) == 2,
        "kings_or_better": max(paired, default=0) >= 11,
        "jacks_or_better": max(paired, default=0) >= 9,
        "tens_or_better": max(paired, default=0) >= 8,
    }
    return {line for line in met if met[line]}


def lines_under_any_substitution(cards, game):
    tame = [card for card in cards if card < 52 and card not in game.wild_cards]
    suit = tame[0] % 4 if tame else 0  # no other suit can help
    choices = itertools.combinations_with_replacement(range(suit, 52, 4), 5 - len(tame))
    lines = set().union(*(lines_of([*tame, *chosen]) for chosen in choices))
    if len(tame) < 5 and "royal_flush" in lines:
        lines ^= {"royal_flush", "wild_royal"}
    return lines | ({"five_wilds"} if not tame else set()) | ({"four_deuces"} if {0, 1, 2, 3} <= set(cards) else set())


@pytest.mark.parametrize("name", ["bonus", "joker-kings", "double-joker", "deuces-wild", "deuces-and-joker"])
def test_each_line_alone_is_met_by_the_hands_that_contain_it(name):
    game, source = PayTable(name).game, random.Random(name)
    tables = {line: PayTable(name, **dict.fromkeys(LINES, 0) | {line: 7}) for line in LINES}
    deck = range(52 + game.jokers)
    few_ranks = [[card for card in deck if card // 4 in (0, 13, *source.sample(range(13), 2))] for _ in range(20)]
    pools = [*few_ranks, [card for card in deck if card < 12 or card >= 48], [*range(4), *range(35, 52, 4), *deck[52:]]]
    hands = random_rows(1, 300, 5, jokers=game.jokers, crowded=True).tolist()
    hands += [source.sample(pool, 5) for pool in pools + pools[-2:] * 8 for _ in range(15) if len(pool) >= 5]
    for hand in hands:
        assert {line for line in LINES if tables[line].pay(hand)} == lines_under_any_substitution(hand, game), hand


@pytest.mark.parametrize("row", golden("pay_tables"), ids=NAMES)
def test_golden_returns(row):
    table = PayTable(row["name"])
    analysis = table.analyze()
    assert analysis.expected_return == pytest.approx(float(row["expected_return"]), abs=1e-8)
    assert analysis.variance == pytest.approx(float(row["variance"]), abs=0.02)
    assert list(analysis.frequencies) == list(table.lines)


def test_a_changed_table_has_its_published_return():
    table = PayTable("jacks-or-better", full_house=8, flush=5)
    assert round(table.analyze().expected_return, 6) == 0.972984
    assert round(1 / PayTable("jacks-or-better").analyze().frequencies["royal_flush"]) == 40391
    assert pickle.loads(pickle.dumps(table)) == table != PayTable("jacks-or-better")
    assert repr(table) == "PayTable('jacks-or-better', full_house=8, flush=5)"
    assert "two_pair" not in pickle.loads(pickle.dumps(PayTable("bonus", two_pair=0))).lines
    with pytest.raises(TypeError):
        table.lines["flush"] = 9


def test_golden_holds():
    for row in golden("holds"):
        found = holds(row["hand"], pays=row["name"])
        values = {frozenset(hold.keep): hold.value for hold in found}
        assert (
            found[0].value
            == values[frozenset(parse_cards(row["keep"]))]
            == pytest.approx(float(row["value"]), abs=1e-8)
        )
        assert sum(values.values()) == pytest.approx(float(row["sum_of_32_values"]), abs=1e-8)
        assert list(values.values()) == sorted(values.values(), reverse=True)


@pytest.mark.parametrize("name", NAMES)
def test_holds_agree_with_dealing_every_draw(name):
    table = PayTable(name, straight=2.5)
    for row in random_rows(len(name), 3, 18, jokers=table.game.jokers, crowded=True).tolist():
        hand, stub, dead = row[:5], row[5:], set(range(52 + table.game.jokers)) - set(row)
        for hold in holds(hand, pays=table, dead=dead):
            draws = [hold.keep + drawn for drawn in itertools.combinations(stub, len(hold.discard))]
            assert hold.value == pytest.approx(np.mean([table.pay(draw) for draw in draws]), abs=1e-12)
            strengths = oracle.rank_in_any_game(
                np.array(draws, np.uint8), np.empty((len(draws), 0), np.uint8), table.game
            )
            types = Counter(oracle.types()[strengths].tolist())
            assert hold.hand_types == pytest.approx({kind: count / len(draws) for kind, count in types.items()})


@pytest.mark.parametrize(
    "game", [Game("draw", jokers=2), Game("a-5", jokers=2), Game("2-7", wild_cards="9"), Game("badugi", jokers=1)]
)
def test_holds_against_an_opponent_agree_with_dealing_every_draw(game):
    row, size = random_rows(3, 1, 8 + 2 * game.hole_size, jokers=game.jokers, crowded=True)[0].tolist(), game.hole_size
    hand, rival, stub = row[:size], row[size : 2 * size - 1], row[2 * size - 1 :]
    found = holds(hand, game=game, against=[rival], dead=set(range(52 + game.jokers)) - set(row))
    assert len(found) == 2**size
    for hold in found:
        draws = itertools.combinations(stub, len(hold.discard))
        deals = [[[*hold.keep, *own], [*rival, card]] for own in draws for card in stub if card not in own]
        hands = np.minimum(np.array(deals, np.uint8).reshape(-1, size), 52)
        ours, theirs = oracle.rank_in_any_game(hands, hands[:, :0], game).reshape(-1, 2).T
        assert (hold.value, hold.stderr) == (pytest.approx(np.mean((ours > theirs) + (ours == theirs) / 2)), 0)


def test_options_are_passed_on():
    best = holds("7c 5d 4h 2s 2d", game=Game("2-7"), against=["random"], trials=20_000, seed=1)[0]
    assert (best.keep[:3], len(best.discard)) == (parse_cards("7c 5d 4h"), 1)
    same = equity([best.keep, "random"], dead=best.discard, game=Game("2-7"), trials=20_000, seed=1).players[0]
    assert (best.value, best.stderr) == (same.equity, same.stderr)
    assert best.hand_types[HandType.ONE_PAIR] == 11 / 47
    assert pickle.loads(pickle.dumps(best)) == best


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: PayTable("jacks"), "name must be one of"),
        (lambda: PayTable("bonus", fullhouse=8), "a line must be one of"),
        (lambda: PayTable("bonus", flush=-1), "flush must pay"),
        (lambda: PayTable("bonus", flush=float("nan")), "flush must pay"),
        (lambda: PayTable("bonus").pay("As Ks Qs Js W"), "bonus has no joker"),
        (lambda: holds("As Ks Qs Js", pays="bonus"), "hand: expected 5 cards, not 4"),
        (lambda: holds("As Ks Qs Js 2c", pays="bonus", dead="As"), "dead: As is given twice"),
        (lambda: holds(range(5), pays="bonus", dead=range(9, 52)), "leaves 4 cards"),
        (lambda: holds(range(5), pays="bonus", trials=5), "cannot go with trials"),
        (lambda: holds(range(5), pays="bonus", game=Game("2-7")), "a game of its own"),
        (lambda: holds(range(5), game=Game("stud")), "for the draw games"),
        (lambda: holds(range(5), against=["As", "As"]), r"against\[1\]: As is given twice"),
        (lambda: holds(range(5), against=[]), "at least one"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises((CardError, GameError), match=message):
        call()


def test_the_commands(command):
    hand = ["hold", "As", "Ks", "Qs", "Js", "Jd"]
    best = json.loads(command(*hand, "--pays", "bonus", "--json")[1])["holds"][0]
    assert best == {"keep": hand[1:5], "discard": ["Jd"], "value": pytest.approx(863 / 47), "stderr": 0}
    assert [len(command(*hand, "--pays", "bonus", *more)[1].splitlines()) for more in ([], ["--all"])] == [7, 34]
    assert command(*hand, "--against", "2c", "2d", "2h", "--trials", 5000)[1].splitlines()[2].startswith("As Ks Qs Js ")
    assert command(*hand, "--pays", "bonus", "--jokers", 1)[0] == 2
    assert [table["name"] for table in json.loads(command("pays", "--json")[1])["tables"]] == NAMES
    assert "Return 98.3927%" in command("pays", "jacks-or-better", "--line", "full_house=8")[1]
    assert "like full_house=8" in command("pays", "bonus", "--line", "flush")[2]


def test_play_advises_on_a_full_hand():
    lines = run_python("-m", "wildhand", "play", "--variant", "2-7", stdin="7c 5d 4h 2s\n7d\n").stdout.splitlines()
    assert sum(line.startswith("Keep") for line in lines) == 1
    assert lines[-3].split()[4] in ("7c", "7d")
    assert lines[-3].split()[5].endswith("%")
