import json
import subprocess
import sys

import numpy as np
import pytest

from helpers import assert_interruptible
from helpers.terminal import Terminal
from wildhand import Game, GameError, deal, evaluate

DECKS = [(Game(), range(52)), (Game(jokers=2), range(54)), (Game(deck="short", jokers=1), range(16, 53))]


def assert_uniform(counts):
    """Chi-squared within five standard deviations of its mean."""
    counts = np.asarray(counts, float)
    freedom = len(counts) - 1
    assert ((counts - counts.mean()) ** 2 / counts.mean()).sum() < freedom + 5 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(("game", "ids"), DECKS)
@pytest.mark.parametrize("decks", [1, 2, 3, 7, 100])
def test_the_most_players_for_every_hand_size(game, ids, decks):
    for cards in range(1, len(ids) + 1):
        players = decks * len(ids) // cards
        deals = deal(players, cards, decks=decks, size=12, game=game, seed=cards)
        assert (deals.shape, deals.dtype) == ((12, players, cards), np.uint8)
        assert ids[0] <= deals.min() <= deals.max() <= ids[-1]
        assert np.diff(np.sort(deals), axis=-1).all()
        assert max(np.bincount(one.ravel()).max() for one in deals) <= decks
        with pytest.raises(GameError, match=f"at most {players},"):
            deal(players + 1, cards, decks=decks, game=game)


@pytest.mark.parametrize(("players", "cards", "decks"), [(10, 5, 1), (22, 7, 3), (4, 39, 3), (2, 5, 1000)])
def test_each_hand_is_uniform(players, cards, decks):
    deals = deal(players, cards, decks=decks, size=60_000, seed=1).astype(int)
    different = ~np.eye(52, dtype=bool).ravel()
    for seat in (0, players // 2, players - 1):
        assert_uniform(np.bincount(deals[:, seat].ravel()))
        for first, second in [(0, 1), (0, cards - 1), (cards - 2, cards - 1)]:
            assert_uniform(
                np.bincount(52 * deals[:, seat, first] + deals[:, seat, second], minlength=52 * 52)[different]
            )
    assert_uniform(np.bincount(52 * deals[:-1:2, 0, 0] + deals[1::2, 0, 0]))  # one deal tells nothing of the next


def test_hands_share_cards_as_from_a_real_shoe():
    deals = deal(2, 1, decks=2, size=500_000, seed=1)
    assert np.mean(deals[:, 0] == deals[:, 1]) == pytest.approx(1 / 103, abs=6e-4)


def test_seeds_and_shapes():
    assert np.array_equal(deal(3, 5, seed=7), deal(3, 5, seed=7))
    assert not np.array_equal(deal(9, 5, seed=7), deal(9, 5, seed=8))
    assert not np.array_equal(deal(9, 5), deal(9, 5))
    assert deal(3, 5, decks=10**30).shape == (3, 5)
    assert deal(3, 5, size=0).shape == (0, 3, 5)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("players", 0),
        ("cards", 0),
        ("cards", 53),
        ("cards", 5.0),
        ("decks", 0),
        ("size", -1),
        ("seed", -1),
        ("game", 1),
    ],
)
def test_bad_arguments(name, value):
    with pytest.raises(GameError, match=name):
        deal(**{"players": 2, "cards": 5, name: value})


def test_the_limit():
    with pytest.raises(GameError, match="10\\^9"):
        deal(10, 5, size=20_000_001)


def test_ctrl_c_ends_a_deal_before_its_last_hand(monkeypatch):
    hands = np.zeros((200_000_000, 5), np.uint8)
    monkeypatch.setattr(np, "empty", lambda *_: hands)
    assert_interruptible(lambda: deal(10, 5, size=20_000_000), started=hands[0].any)
    assert not hands[-1].any()


def test_the_command_as_json(command):
    options = ["--shoe", 40, "--cards", 7, "--players", "max", "--jokers", 2, "--seed", 5]
    document = json.loads(command("deal", *options, "--stats", "--json")[1])
    strengths = [evaluate(hand) for hand in deal(308, 7, decks=40, game=Game(jokers=2), seed=5)]
    assert (document["players"], document["cards"], document["decks"], document["seed"]) == (308, 7, 40, 5)
    for name, extreme in [("best", max(strengths)), ("worst", min(strengths))]:
        assert [hand["seat"] for hand in document[name]] == [n for n, value in enumerate(strengths) if value == extreme]
        assert {hand["strength"] for hand in document[name]} == {extreme}
    assert document["average"] == {"strength": pytest.approx(np.mean(strengths)), "type": "one_pair"}
    assert sum(document["hand_types"].values()) == pytest.approx(1)
    assert sorted(row["seat"] for row in document["ranking"]) == list(range(308))
    for row in document["ranking"]:
        assert row["strength"] == evaluate(row["dealt"]) == strengths[row["seat"]]
        assert row["place"] == 1 + sum(other > row["strength"] for other in strengths)
    assert list(document["seconds"]) == ["shoe", "dealing", "counting", "total"]
    assert "ranking" not in json.loads(command("deal", *options, "--json")[1])


def test_the_command_shows_ties_as_ties(command):
    output = command("deal", "--shoe", 12, "--cards", 52, "--stats")[1]
    for part in ("Best, a tie of 12 players: Royal flush", "and 2 more", "7462.0 (royal flush)", "#" * 40, "in all"):
        assert part in output
    assert output.count("\n    1  ") == 12
    assert command("deal")[1].startswith("Players: 10   Cards: 5   Decks: 1")


@pytest.mark.parametrize(
    "arguments",
    ["--players 11", "--players 0", "--players many", "--cards 4", "--cards 40 --deck short", "--variant omaha"],
)
def test_bad_options(command, arguments):
    status, output, errors = command("deal", *arguments.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("most", "stats"), [("m", "y"), ("mx", "off"), ("MAX", "True"), ("maximum", "0")])
def test_a_terminal_is_asked_for_what_was_left_out(most, stats):
    with Terminal("deal", "--seed", 1) as terminal:
        for question, answers in [
            ("Decks in the shoe", ["two", "0", "2"]),
            ("Cards in a hand (5 to 52)", ["53", "7"]),
            ("Players (at most 14)", ["15", most]),
            ("Show statistics?", ["perhaps", stats]),
        ]:
            for answer in answers:
                terminal.expect(question)
                terminal.type(answer + "\n")
        assert terminal.finish() == 0
        assert "Players: 14   Cards: 7   Decks: 2" in terminal.seen
        assert ("Average strength" in terminal.seen) == (stats in ("y", "True"))


def test_a_closed_pipe_ends_quietly():
    arguments = [sys.executable, "-m", "wildhand", "deal", "--shoe", "5000", "--stats"]
    with subprocess.Popen(
        arguments, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_dead_cards_are_never_dealt():
    hands = deal(17, 3, size=50, game=Game(jokers=2), dead="As 2c W", seed=1)
    assert all(sorted(each.ravel()) == [*range(1, 51), 52] for each in hands)
    assert np.array_equal(deal(3, 5, dead="", seed=4), deal(3, 5, seed=4))
    with pytest.raises(GameError, match="at most 25"):
        deal(26, 2, dead="As")
    with pytest.raises(ValueError, match="dead"):
        deal(2, 2, dead="W")


def test_a_numpy_generator_is_a_seed_that_moves_on():
    first, second = np.random.default_rng(1), np.random.default_rng(1)
    deals = [deal(4, 7, seed=generator).tolist() for generator in (first, second, first)]
    assert deals[0] == deals[1] != deals[2]
