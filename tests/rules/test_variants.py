"""Lows, split games and wild cards, against right answers and the tests' own evaluator."""

import itertools
import json
import pickle
from functools import partial

import numpy as np
import pytest

import oracle
from helpers import golden, random_rows
from helpers.best_cards import check_cards_that_play
from helpers.counting import every_count
from oracle import sides_of
from wildhand import (
    Card,
    CardError,
    Game,
    GameError,
    HandType,
    PokerTable,
    RangeError,
    compare,
    equity,
    equity_batch,
    evaluate,
    evaluate_batch,
    get_max,
    get_win_type,
    hand_types,
    parse_cards,
    showdown,
)
from wildhand.odds.model.equity_sums import empty_sums
from wildhand.odds.model.players import read_spot
from wildhand.odds.sampling.sampler import sample
from wildhand.odds.sampling.seeds import generator_state
from wildhand.rules.game import structure_of
from wildhand.rules.variants import VARIANTS

WILDS = [("unique", None), ("bug", None), ("any", "2"), ("unique", "3 9 J A")]
GAMES = [Game(variant, "full", 2, *wild) for variant in VARIANTS if "courchevel" not in variant for wild in WILDS]
GAMES += [Game("stud", deck, 2, wild, "6 7 Q") for deck in ("short", "short-trips") for wild in ("unique", "any")]


def game_of(row, jokers):
    return Game(row["variant"], "full", int(jokers), row["wild"], row["wild_cards"])


def test_the_rules_by_example():
    lowball, razz, badugi = (partial(compare, game=Game(variant, jokers=1)) for variant in ("2-7", "razz", "badugi"))
    assert (lowball("Ac2d3h4s5c", "2c2d7h8s9c"), lowball("Ac2d3h4s5c", "Kc5d4h3s2c")) == (1, -1)
    assert get_max("6s5h4d3cW", game=Game("2-7", jokers=1)).description == "8-6-5-4-3 low"
    assert razz("4s3d2d8s3s5s6c", "As6h3cJcAh7d5d") == badugi("4c4d5s6h", "Tc3s2s7h") == 1
    result = showdown(["AsQd4d2s", "AhKhQs2c"], "7h4c8cJd9h", game=Game("plo8"))
    assert (result.shares, result.winners, result.low_winners) == ((0.75, 0.25), (0,), (0, 1))
    assert pickle.loads(pickle.dumps(result)) == result
    hand = get_max("KhTcAs3s2h", game=Game("draw", wild_cards="2"))
    assert (hand.description, str(hand), hand.substitutes) == ("Pair of aces", "As 2h Kh Tc 3s", (Card("Ah"),))
    assert pickle.loads(pickle.dumps(hand)).ranks == (12, 12, 11, 8, 1)
    assert get_max("2c2d2h2s9c", game=Game("draw", wild="any", wild_cards="2")).description == "Five of a kind, nines"


def test_a_low_qualifies_from_the_worst_eight():
    assert [evaluate(cards, game=Game("stud8"), low=True) > 0 for cards in ("8c7d6h5s4c", "9c4d3h2sAc")] == [1, 0]


def test_golden_hands():
    for row in golden("variants-hands") + golden("house-hands"):
        game = game_of(row, 2)
        found = [evaluate(row["hole"], row["board"], game=game, low=low) for low in sides_of(game)]
        assert found == [int(row[name]) for name in ("strength", "low") if row[name]], row


@pytest.mark.parametrize(
    "row",
    [
        pytest.param(row, marks=[pytest.mark.exhaustive] * (row["cards"] == "7"), id=" ".join([*row.values()][:5]))
        for row in golden("variants-frequencies")
        if row["cards"] == "7" or row["jokers"] == "2"
    ],
)
def test_every_hand(row):
    game, counts = game_of(row, row["jokers"]), np.zeros(7477, np.int64)
    for rows in oracle.every_hand(int(row["cards"])):
        rows = rows[rows[:, -1] < 52 + game.jokers]
        found = evaluate_batch(rows, game=game)
        counts += np.bincount(found, minlength=len(counts))
        if game.jokers == 2:
            assert np.array_equal(found, oracle.rank_in_any_game(rows, rows[:, :0], game))
    (reached,) = np.nonzero(counts)
    assert [counts.sum(), len(reached), counts @ np.arange(len(counts))] == [
        int(row[name]) for name in ("hands", "distinct", "strength_sum")
    ]
    by_type = np.bincount(hand_types(reached, game=game), counts[reached], 16)
    assert by_type[1:].tolist() == [int(row[f"type{kind}"]) for kind in range(1, 16)]


@pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))
def test_a_sample_of_hands_in_every_call(game, each_backend):
    structure, size = structure_of(game), game.hole_size
    lengths = [length for length in range(3, 8) if length in structure.hand_sizes]
    if structure.has_plays:
        lengths = [size + structure.least_board, size + game.board_size]
    for length, low in itertools.product(lengths + [10] * (game.variant == "stud"), sides_of(game)):
        rows = np.minimum(random_rows(length, 600, length, game.deck, crowded=True), 52)
        holes, boards = rows[:, : min(size, length)], rows[:, size:]
        expected = oracle.rank_in_any_game(holes, boards, game, low)
        for _ in each_backend():
            assert np.array_equal(evaluate_batch(holes, boards, game=game, low=low), expected)
        for hole, board, strength in zip(holes[:150].tolist(), boards.tolist(), expected, strict=False):
            hand = get_max(hole, board, game=game, low=low)
            assert evaluate(hole, board, game=game, low=low) == (hand.strength if hand else 0) == strength
            if hand:
                check_cards_that_play(hand, hole, board, game, low)


@pytest.mark.parametrize("row", golden("variants-equity"), ids=lambda row: f"{row['variant']} {row['players']}")
def test_golden_equities(row):
    game = game_of(row, row["jokers"])
    players = [text + "*" * (game.hole_size - len(text.split())) for text in row["players"].split("|")]
    bets = [int(bet) for bet in row["bets"].split("|")] if row["bets"] else None
    spot = {"board": row["board"], "dead": row["dead"], "game": game, "bets": bets}
    result = equity(players if game.board_size else row["players"].split("|"), **spot, method="exact")
    sampled = equity(players, **spot, trials=50_000, seed=1)
    assert result.deals == int(row["deals"])
    assert pickle.loads(pickle.dumps(result)) == result
    for name in "win", "tie", "equity", "high_win", "high_tie", "low_win", "low_tie":
        expected = [float(share) for share in row[name].split("|")] if row[name] else [None] * len(players)
        assert [getattr(player, name) for player in result.players] == pytest.approx(expected, abs=1e-9)
        assert [getattr(player, name) for player in sampled.players] == pytest.approx(expected, abs=0.01)
    chips = [float(chips) for chips in row["chips"].split("|")] if bets else [None] * len(players)
    assert [player.chips for player in result.players] == pytest.approx(chips, abs=1e-7)
    assert [player.chips for player in sampled.players] == pytest.approx(chips, abs=2)
    if not row["dead"] and result.deals < 200_000:
        holes = [[*parse_cards(text), *[-1] * game.hole_size][: game.hole_size] for text in row["players"].split("|")]
        assert equity_batch(holes, row["board"], game=game) == pytest.approx(result.equities)


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))
def test_sampling_gives_exactly_what_the_plain_path_does(game):
    for players in 2, 3, 4 + (game.deck == "full"):
        parsed = read_spot(["As" + "*" * (game.hole_size - 1), *["random"] * (players - 1)], None, "Kc", game)
        fast, plain = (sample(None, generator_state(1, 0), 700, 0, empty_sums(parsed), way) for way in (False, True))
        assert fast.result(1, 1) == plain.result(1, 1)


@pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))
def test_every_way_of_counting_gives_what_the_plain_one_does(game):
    """Dead cards leave a small deck, in which wild cards and a few ranks are common."""
    generator, size, names = np.random.default_rng(GAMES.index(game)), game.hole_size, set()
    for number, row in enumerate(random_rows(size, 12, 52 + 2 - oracle.first_card(game.deck), game.deck, crowded=True)):
        deck = sorted(
            row.tolist(), key=lambda card: generator.random() > (0.6 if card in (*game.wild_cards, 52, 53) else 0.3)
        )
        players, missing = 2 + number % 3 // 2, min(number % 6, game.board_size)
        unknown = (
            [number % 2, 0, 0]
            if game.board_size
            else [[4, 3], [0, 2], [1, 2, 1], [2, 4], [1, 1], [2, 0, 2]][number % 6]
        )
        free, deck = generator.permutation(deck[:26]).tolist(), deck[26:]
        deck, free = free[11:] + deck, free[:11]
        hands = [[*(deck.pop(0) for _ in range(size - count)), *"*" * min(count, size)] for count in unknown[:players]]
        spot = hands, deck[: game.board_size - missing], deck[game.board_size - missing :], game
        for detail in False, True:
            found = {name: sums.result(1, None) for name, sums in every_count(*spot, detail, most_plain_deals=np.inf)}
            assert all(result == found["plain"] for result in found.values()), (hands, found)
            names |= set(found)
    if not game.board_size:
        assert "last seat" in names
        assert "two hands" in names or len(sides_of(game)) == 2
    else:
        assert names >= {"classes", "series", "last card"}


def test_third_street_is_counted():
    for variant in "stud", "razz":
        spot = {"players": ["As2d3c", "7h8hKd"], "game": Game(variant, jokers=2)}
        exact, sampled = equity(**spot), equity(**spot, trials=10**7, seed=1)
        assert exact.exact
        assert exact.equities == pytest.approx(sampled.equities, abs=4 * sampled.stderr)


def test_errors_are_honest_when_pots_are_quartered():
    spot = {"players": ["As2d3c4hKs9d", "Ah2c3d4sQhQd", "5h6h7d8cJcJd"], "game": Game("stud8")}
    exact = equity(**spot, method="exact").players[0]
    assert exact.low_tie > 0.02
    runs = [equity(**spot, trials=2000, seed=seed).players[0] for seed in range(1000)]
    scores = np.array([(player.equity - exact.equity) / player.stderr for player in runs])
    assert 0.93 < np.mean(abs(scores) < 2) < 0.975


def test_the_game():
    game = Game("plo8", wild="any", wild_cards="jh, Js 2")
    assert (game.variant, game.wild_cards) == ("omaha-hi-lo", parse_cards("2c 2d 2h 2s Jh Js"))
    assert pickle.loads(pickle.dumps(game)) == eval(repr(game)) == Game("omaha8", "full", 0, "any", game.wild_cards)
    assert game != Game("plo8", wild="any", wild_cards="2")
    assert Game(wild_cards="") == Game()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Game(wild="bug", jokers=1, wild_cards="2"), GameError, "cannot go with wild_cards"),
        (lambda: Game(wild_cards="2 3 4 5 6c"), GameError, "at most 16"),
        (lambda: Game(wild_cards="W"), GameError, "always wild"),
        (lambda: Game(wild_cards="deuces"), CardError, "wild_cards: cannot read"),
        (lambda: Game(deck="short", wild_cards="2"), CardError, "short deck"),
        (lambda: Game("stud8", "short"), GameError, "high games only"),
        (lambda: evaluate("AsKsQsJsTs", low=True), GameError, "split games"),
        (lambda: evaluate_batch([range(5)], game=Game("razz"), low=True), GameError, "split games"),
        (lambda: evaluate(range(8), game=Game("razz")), CardError, "at most 7"),
        (lambda: evaluate(range(5), game=Game("badugi")), CardError, "has 4 cards"),
        (lambda: equity(["AsKs", "2c"], "3d", game=Game("stud")), CardError, "stud has none"),
        (lambda: equity(["random"] * 8, game=Game("stud")), GameError, "seats 7"),
        (lambda: equity(["15%", "AA"], game=Game(wild_cards="2")), RangeError, "wild cards"),
        (lambda: get_max("AsKs2c2d", game=Game("omaha"), partial=True), CardError, "3 to 5 board cards"),
        (lambda: get_max("", partial=True), CardError, "not 0"),
        (lambda: get_max("AsKsQsJsTs").describe("fr"), GameError, "language"),
    ],
    ids=itertools.count(),
)
def test_what_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_table_of_stud():
    table, sizes = PokerTable(7, game=Game("stud-hi-lo"), seed=1), []
    for _ in range(5):
        table.next_round()
        sizes.append({len(hand) for hand in table.hands})
    assert (sizes, table.board) == ([{3}, {4}, {5}, {6}, {7}], ())
    assert table.simulate().equities == pytest.approx(table.showdown().shares)
    with pytest.raises(GameError, match="every card is dealt"):
        table.next_round()


@pytest.mark.parametrize(
    ("game", "weakest_first"),
    [
        (Game(jokers=2), ["2c", "AsKsQsJs", "QhQdAsKcJd", "KhKs", "KdKc2s", "KdKc2s2d", "KdKcW", "WWAsAd"]),
        (Game(deck="short-trips"), ["AsKdQcJhTs", "6c6d6h", "AsKsQsJs9s"]),
        (Game("razz", jokers=1), ["AsAd", "KsQd", "KsQdJc", "8s7d6c5h4s", "5s4dW", "As"]),
        (Game("2-7", jokers=1), ["2s2d", "As", "7s5d4c3h", "7s5d4c3h2s", "3sW"]),
        (Game("badugi", jokers=1), ["AsKs", "KsQd", "As2s3d", "KsQdW", "KsQdJcTh"]),
    ],
    ids=range(5),
)
def test_partial_hands_in_order(game, weakest_first):
    hands = [get_max(text, game=game, partial=True) for text in weakest_first]
    assert all(weaker < stronger for weaker, stronger in itertools.combinations(hands, 2))
    assert all(compare(a, b, game=game, partial=True) == -1 for a, b in itertools.combinations(weakest_first, 2))


def test_a_partial_hand():
    hand = get_max("Kh 2c W", partial=True)
    assert (str(hand), hand.strength, hand.ranks, hand.substitutes) == ("Kh W 2c", None, (11, 11, 0), (Card("Ks"),))
    assert hand.describe(kickers=True) == "Pair of kings, two kicker"
    assert {hand, get_max("Kc Kd 2s", partial=True), pickle.loads(pickle.dumps(hand))} == {hand}
    assert get_win_type("Kh W", game=Game(jokers=1, wild="bug"), partial=True) == HandType.HIGH_CARD
    assert get_max("As 2d", game=Game("stud8"), low=True, partial=True) is None
    assert [(card.rank, card.suit) for card in parse_cards("2c As W")] == [(0, 0), (12, 3), (13, None)]


def test_descriptions_say_why():
    result = showdown(["As Kd", "Ah Qd", "Ac Qh", "9c 9d"], "Ad 9s 7h 4c 2d")
    assert result.descriptions() == (
        "Pair of aces, king kicker",
        *["Pair of aces, queen kicker"] * 2,
        "Three of a kind, nines",
    )
    assert result.descriptions("zh")[0] == "一对A，踢脚K"
    assert result.hands[0].describe(kickers=True) == "Pair of aces, king-nine-seven kickers"


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("variant", ["holdem", "draw", "razz", "2-7", "badugi"])
def test_seats_share_a_description_only_if_they_tie(variant, language):
    game = Game(variant, jokers=2)
    for row in random_rows(1, 300, game.board_size + 6 * game.hole_size, crowded=True):
        result = showdown(row[game.board_size :].reshape(6, -1), row[: game.board_size], game=game)
        told = set(zip(result.descriptions(language), result.hands, strict=True))
        assert len({words for words, _ in told}) == len(set(result.hands)) == len(told)


def test_commands(command, through):
    spot = ["showdown", "As Qd 4d 2s", "Ah Kh Qs 2c", "--board", "7h 4c 8c Jd 9h", "--variant", "plo8"]
    assert [line.rpartition("  ")[2] for line in command(*spot)[1].splitlines()[2:]] == [
        "wins high, ties low",
        "ties low",
    ]
    document = json.loads(command(*spot, "--json", "--language", "zh")[1])
    assert (document["shares"], document["lows"][1]["description"]) == ([0.75, 0.25], "低牌，8-7-4-2-A")
    assert "Pair of aces: As 2h Kh Tc 3s (2h = Ah)" in command("best", "KhTcAs3s2h", "--wild-cards", 2)[1]
    assert "Pair of kings: Ks Kh" in command("best", "KhKs", "--partial")[1]
    assert "Scoop" in command("odds", "As2d3c7hJs5s", "KhKd9s9c4dQs", "--variant", "stud8")[1]
    assert json.loads(command("deal", "--variant", "badugi", "--stats", "--json")[1])["players"] == 13
    rows = through("KhKs\nAsAd\nAsKsQsJsTs\n", "--partial", "--language", "zh")[1]
    assert [(row[1], row[4]) for row in rows[1:]] == [("", "一对K"), ("", "一对A"), ("7462", "皇家同花顺")]


def test_commands_show_the_low_apart(command, through):
    game = ["--variant", "stud8"]
    assert json.loads(command("best", "As2d3c4h5s", *game, "--json")[1])["low"]["strength"] == 6175
    rows = through("As2d3c4h5s\nAsKsQsJsTs\n", *game)[1]
    assert [row[5:] for row in rows[1:]] == [["6175", "5s 4h 3c 2d As", "5-4-3-2-A low"], ["0", "", ""]]
    header, row = through("player1,player2\nAs2d3c7hJs,KhKd9s9c4d\n", *game, start=("odds", "--file"))[1]
    expected = equity(["As2d3c7hJs", "KhKd9s9c4d"], game=Game("stud8")).players[0].low_win
    assert float(row[header.index("low_win1")]) == pytest.approx(expected)
    assert "Kd * * * * * *" in command("odds", "As2d3c", "Kd", *game, "--trials", 100)[1]
    assert "Seat 2: 5c 3h  from  Qc" in command("deal", "--variant", "badugi", "--players", 3, "--seed", 1)[1]
