"""`equity` on several boards: counts against the second evaluator, and samples against counts."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from helpers import assert_interruptible, game_name, golden
from oracle.plain_equity import enumerate_deals, random_case
from wildhand import CardError, Game, GameError, equity, equity_many

GAMES = [
    Game(),
    Game(jokers=2),
    Game(jokers=1, wild="bug"),
    Game(deck="short"),
    Game(wild_cards="2", wild="any"),
    Game("omaha"),
    Game("omaha-hi-lo"),
    Game("omaha-hi-lo", jokers=2),
    Game("omaha5", jokers=1),
]
# How many cards the boards share, how many more each has, and the kinds of the seats.
SHAPES = [
    (3, (0, 0), "kkk"),
    (0, (3, 3), "kk"),
    (0, (4, 3), "kkk"),
    (3, (0, 1), "kp"),
    (0, (5, 5), "uk"),
    (0, (5, 4), "rr"),
    (4, (0, 0), "rkp"),
    (0, (5, 3, 4), "kkk"),
    (4, (0, 0, 0), "uk"),
    (3, (1, 1, 2), "kr"),
    (4, (0, 0, 0, 0), "kkk"),
    (3, (2, 1, 0, 1), "pk"),
]
FLOPS = ["2c 7h 9h", "Ks 8d 3c"]


def arguments_of(case):
    """Any folded player sits last."""
    folded = [None] * (len(case.bets or case.seats) - len(case.seats))
    money = {"bets": case.bets, "dead_money": case.dead_money}
    return {"players": case.players + folded, "boards": case.boards, "dead": case.dead, "game": case.game, **money}


def random_cases(game, most_deals):
    """A third of them have no bets, a third side pots, and a third also a folded player."""
    generator = np.random.default_rng(sum(map(ord, game_name(game))))
    for shared, tails, kinds in SHAPES:
        case = random_case(generator, game, shared, kinds, most_deals, tails)
        if style := generator.integers(3):
            case.bets = generator.choice([3, 20.5, 20.5, 71], len(kinds)).tolist() + [3] * (style - 1)
            case.dead_money = 2.25
        yield case


def figures(result, name):
    return [getattr(player, name) for player in result.players]


@pytest.mark.parametrize("row", golden("boards-equity"), ids=lambda row: row["boards"])
def test_golden_counts(row):
    result = equity(
        row["players"].split("|"),
        boards=row["boards"].split("|"),
        game=Game(row["variant"], jokers=int(row["jokers"])),
        bets=map(int, row["bets"].split("|")),
        dead_money=int(row["dead_money"]),
        method="exact",
    )
    assert (result.exact, result.deals) == (True, int(row["deals"]))
    for name, tolerance in ("win", 1e-9), ("tie", 1e-9), ("equity", 1e-9), ("chips", 1e-7):
        assert figures(result, name) == pytest.approx([*map(float, row[name].split("|"))], abs=tolerance)


@pytest.mark.parametrize("game", GAMES, ids=game_name)
def test_counts_agree_with_the_second_evaluator(game):
    for case in random_cases(game, 4000 if game.hole_size == 2 else 600):
        truth, seats = enumerate_deals(case), len(case.seats)
        for detail in False, True:
            result = equity(**arguments_of(case), method="exact", detail=detail)
            assert (result.exact, result.deals) == (True, truth.deals), case
            for name, values in truth.figures.items():
                assert figures(result, name)[:seats] == pytest.approx(values, abs=1e-9), (name, case)
        assert result.outcomes == pytest.approx(truth.outcomes), case
        assert figures(result, "hand_types")[:seats] == [*map(pytest.approx, truth.types)], case


@pytest.mark.parametrize("game", GAMES, ids=game_name)
def test_samples_agree_with_counts_on_every_back_end(game, each_backend):
    for seed, case in enumerate(random_cases(game, 100_000)):
        spot = {**arguments_of(case), "detail": bool(seed % 2)}
        exact = equity(**spot, method="exact")
        sampled, *others = [equity(**spot, trials=5001, seed=seed) for _ in each_backend()]
        assert all(other == sampled for other in others)
        assert (sampled.exact, sampled.deals) == (False, 5001)
        slack = 2.5 / sampled.deals**0.5
        for ours, truth in zip(sampled.players, exact.players, strict=True):
            assert abs(ours.equity - truth.equity) <= 4.5 * ours.stderr + 3 / sampled.deals, case
            for name in "win", "tie", "high_win", "high_tie", "low_win", "low_tie":
                assert getattr(ours, name) == pytest.approx(getattr(truth, name), abs=slack), (name, case)
            assert ours.chips == pytest.approx(truth.chips, abs=slack * sum(case.bets or [0])), case
            for kind, share in (truth.hand_types or {}).items():
                assert ours.hand_types[kind] == pytest.approx(share, abs=slack), case
        for seats, share in (exact.outcomes or {}).items():
            assert sampled.outcomes[seats] == pytest.approx(share, abs=slack), case


@pytest.mark.parametrize("game", GAMES, ids=game_name)
def test_running_it_again_leaves_each_equity_as_it_was(game):
    generator = np.random.default_rng(sum(map(ord, game_name(game))))
    for shared, runs, kinds in (3, 2, "kkk"), (4, 2, "rp"), (4, 3, "pk"), (4, 4, "kkk"), (0, 2, "kk"):
        case = random_case(generator, game, shared, kinds, 3_000_000, [0] * runs)
        spot = {"dead": case.dead, "game": game, "bets": [5, 40, 90][: len(kinds)], "method": "exact"}
        once, again = equity(case.players, case.board, **spot), equity(case.players, boards=case.boards, **spot)
        for name in "equity", "chips", "high_win", "low_tie":
            assert figures(again, name) == pytest.approx(figures(once, name), abs=1e-9)
        assert (np.array(figures(again, "win")) <= np.array(figures(once, "win")) + 1e-12).all()


def test_running_it_twice_from_the_start_samples_by_itself():
    players = ["AhKh", "QsQc"]
    twice = equity(players, boards=["", ""], seed=1, stderr=0.002)
    assert twice.equities == pytest.approx(equity(players).equities, abs=4 * twice.stderr)
    assert not equity(players, boards=[""] * 4, progress=lambda _: False).exact


@pytest.mark.parametrize(
    ("players", "boards"), [(["AhKh", "QsQc"], FLOPS), (["JJ:0.2,76s", "AKs"], ["2c 7h 9h Td"] * 3)]
)
def test_standard_errors_are_honest(players, boards):
    """A mean over boards varies less than one board does, and the error must know it."""
    truth = equity(players, boards=boards, method="exact").equities[0]
    runs = [equity(players, boards=boards, trials=1000, seed=seed).players[0] for seed in range(500)]
    scores = np.array([(player.equity - truth) / player.stderr for player in runs])
    assert 0.9 < scores.std() < 1.1
    assert abs(scores.mean()) < 0.15


@pytest.mark.usefixtures("many_cores")
@pytest.mark.parametrize("limits", [{"trials": 300_000, "seed": 3}, {"stderr": 0.001, "seed": 3}, {"method": "exact"}])
def test_threads_change_nothing(limits):
    spot = {"players": ["AhKh", "QQ", "5s5d"], "boards": FLOPS, "bets": [1, 2, 3], **limits}
    assert equity(**spot, threads=1) == equity(**spot, threads=5)


def test_one_board_in_a_list_is_that_board():
    for limits in {}, {"trials": 500, "seed": 1}:
        assert equity(["AhKh", "QQ"], boards=FLOPS[:1], **limits) == equity(["AhKh", "QQ"], FLOPS[0], **limits)


def test_a_folded_seat_keeps_its_number_and_what_nobody_matched():
    spot = {"boards": FLOPS, "dead_money": 4, "detail": True}
    live = equity(["AhKh", "QsQc"], bets=[15, 15], **spot)
    result = equity([None, "AhKh", "QsQc"], bets=[17, 10, 10], **spot)
    assert figures(result, "chips") == pytest.approx([7, *figures(live, "chips")])
    assert result.outcomes == {tuple(seat + 1 for seat in seats): share for seats, share in live.outcomes.items()}
    assert pickle.loads(pickle.dumps(result)) == result
    assert f"{result.players[1].chips:.2f}" in result._repr_html_()
    assert figures(equity([None, "AhKh"], bets=[17, 10], **spot), "chips") == pytest.approx([7, 24])


def test_equity_many_takes_boards_and_dead_money():
    players, money = ["AhKh", "QsQc"], {"bets": [1.5, 2], "dead_money": 3}
    expected = [equity(players, boards=FLOPS, **money)] * 2
    with ThreadPoolExecutor(1) as pool:
        for executor in None, pool:
            spots = [{"players": players}, {"players": players}]
            boards = (iter(board.split()) for board in FLOPS)
            assert list(equity_many(spots, boards=boards, executor=executor, **money)) == expected
            assert (
                list(equity_many([{"players": players, "boards": FLOPS, **money}], executor=executor)) == expected[:1]
            )


def test_boards_that_cannot_be_dealt_are_refused():
    with pytest.raises(GameError, match=r"boards: .* seats 16"):
        equity(["random"] * 17, boards=[""] * 4)
    for boards, dead, field in (["", "2c3c4c5c6c7c"], None, "boards[1]"), (FLOPS, "8d", "dead"):
        with pytest.raises(CardError) as refused:
            equity(["AhKh", "QsQc"], boards=boards, dead=dead)
        assert refused.value.field == field
    with pytest.raises((CardError, GameError)) as refused:
        equity(["AhKh2c", "QsQc2d"], boards=["", ""], game=Game("stud"))
    assert refused.value.field == "boards"


def test_a_long_count_can_be_interrupted():
    assert_interruptible(lambda: equity(["AhKh", "random", "random"], boards=FLOPS, method="exact"))


def test_a_joker_in_a_street_that_differs_is_a_second_joker():
    game, hands = Game(jokers=2), ["AsAd", "QhJh"]
    double = equity(hands, boards=["W 2h 7d", "W 3s 8s"], game=game, method="exact")
    assert round(double.equities[0], 4) == 0.7680
    assert double.equities == equity(hands, boards=["2h W 7d", "3s 8s W"], game=game, method="exact").equities
    with pytest.raises(CardError, match="Ah is on an earlier board"):
        equity(hands, boards=["Ah 2h 7d", "Ah 3s 8s"])


def test_board_has_the_shared_cards_and_boards_their_own():
    hands, game = ["AsAd", "QhJh"], Game(jokers=2)
    twice = equity(hands, boards=["2c 7h 9h Td", "9h 2c 7h"])
    assert str(twice) == str(equity(hands, "2c 7h 9h", boards=["Td", ""]))
    one_joker = equity(hands, boards=["2c 7h 9h W", "2c 7h 9h W"], game=game)
    two_jokers = equity(hands, "2c 7h 9h", boards=["W", "W"], game=game)
    assert (one_joker.deals, two_jokers.deals) == (46 * 45, 45 * 44)
    assert equity(hands, "Ah", boards=["2h 7d 3c 4c", "3s 8s 5d"]).deals == 40
    with pytest.raises(CardError, match=r"boards\[1]: 2c is given twice"):
        equity(hands, "2c 7h 9h", boards=["Td", "2c"])
