"""What each format says of a hand."""

import pickle
from datetime import datetime
from decimal import Decimal

import pytest

from helpers.histories import ALL_IN, BLINDS, BOARD, FOLDER, PHH, ohh, read_text, stars
from wildhand import Game, equity, format_cards

WALK = "Cy: folds\nAnn: folds\n"


@pytest.fixture
def read(tmp_path):
    def read_one(text):
        hands, errors = read_text(tmp_path, text)
        assert (len(hands), errors) == (1, [])
        return hands[0]

    return read_one


def amounts(text):
    return tuple(map(Decimal, text.split()))


@pytest.mark.parametrize("text", [stars(), PHH, PHH + "finishing_stacks = [0, 144, 100]", ohh()], ids=range(4))
def test_one_hand_reads_alike_in_every_format(read, text):
    hand = pickle.loads(pickle.dumps(read(text)))
    assert (hand.players, hand.game, hand.big_blind) == (("Ann", "Bob", "Cy"), Game(), 2)
    assert [hole and format_cards(hole) for hole in hand.holes] == ["As Ah", "Ks Kh", None]
    assert (hand.folded, [*map(format_cards, hand.boards)]) == ((False, False, True), ["2c 7d 9h 3s Kd"])
    assert (hand.paid, hand.won, hand.rake) == (amounts("44 44 0"), amounts("0 88 0"), 0)
    assert {type(amount) for amount in (*hand.paid, *hand.won, hand.rake)} == {Decimal}
    assert hand.expected == pytest.approx((84, 4, 0))
    assert (hand.showdown().winners, hand.showdown().payouts) == ((1,), hand.won)


@pytest.mark.parametrize("text", [stars(), PHH, ohh()], ids=range(3))
def test_the_actions_are_alike_in_every_format(read, text):
    told = (
        "0 0 post 1, 1 0 post 2, 2 0 fold 0, 0 0 call 1, 1 0 check 0, 0 1 check 0, 1 1 check 0, 0 2 bet 42, 1 2 call 42"
    )
    actions = read(text).actions
    assert ", ".join(" ".join(map(str, action)) for action in actions) == told
    assert actions[-1]._asdict() == {"seat": 1, "street": 2, "kind": "call", "amount": 42}


def test_stacks_button_and_tournament(read):
    tournament = stars(game="Tournament #7, $1+$0.10 USD Hold'em No Limit - Level I (1/2)")
    facts = [
        (hand.stacks, hand.button, hand.tournament)
        for hand in map(read, (tournament, PHH.replace("100]", "inf]"), ohh()))
    ]
    assert facts == [((100, 100, 100), 2, "7"), ((44, 100, None), 2, None), ((None,) * 3, None, None)]


@pytest.mark.parametrize(("trimming", "won"), [("true", 12), ("false", 24)])
def test_a_short_ante_in_phh(read, trimming, won):
    assert read((FOLDER / "phh-short-ante.phh").read_text().replace("false", trimming)).won[2] == won


def test_headings(read):
    time = datetime(2026, 1, 2, 3, 4, 5)
    facts = [(hand.site, hand.id, hand.time, hand.unit, hand.hero) for hand in map(read, (stars(), ohh(), PHH))]
    assert facts == [("PokerStars", "1", time, "USD", 0), ("Home", "1", time, "USD", 0), ("", "", None, "chips", None)]


@pytest.mark.parametrize(
    ("words", "game", "unit"),
    [
        ("Tournament #7, $1+$0.10 USD Hold'em No Limit - Level I (1/2)", Game(), "chips"),
        ("Omaha Hi/Lo Pot Limit (€1/€2 EUR)", Game("omaha-hi-lo"), "EUR"),
        ("5 Card Omaha Pot Limit (£1/£2)", Game("omaha5"), "GBP"),
        ("PLO 5 ($1/$2)", Game("omaha5"), "USD"),
        ("5-Card PLO Hi-Lo ($1/$2)", Game("omaha5-hi-lo"), "USD"),
        ("Omaha 5/10", Game("omaha"), "chips"),
        ("8-Game (Triple Draw 2-7 Lowball Limit, 2/4)", Game("2-7"), "chips"),
        ("HORSE (Razz Limit, $2/$4 USD)", Game("razz"), "USD"),
        ("6+ Hold'em No Limit (Button Blind $2 - Ante $2 USD)", Game(deck="short"), "USD"),
        ("Badugi Limit ($2/$4 USD)", Game("badugi"), "USD"),
    ],
)
def test_games_and_units(read, words, game, unit):
    hand = read(stars(BLINDS + WALK + "Bob collected $2 from pot\n", "", game=words))
    assert (hand.game, hand.unit, hand.showdown().winners) == (game, unit, (1,))


@pytest.mark.parametrize(
    ("play", "paid", "won"),
    [
        (WALK + "Uncalled bet ($1) returned to Bob\nBob collected $2 from pot", "1 1 0", "0 2 0"),
        (WALK + "Bob collected $3 from pot", "1 1 0", "0 2 0"),  # The uncalled bet goes unmentioned.
        ("Cy: posts small blind $1\n" + WALK + "Bob collected $3 from pot", "1 1 1", "0 3 0"),
        ("Cy: posts small & big blinds $3\n" + WALK + "Bob collected $6 from pot", "1 2 3", "0 6 0"),
        ("Cy: straddle $4\nAnn: folds\nBob: folds\nCy collected $5 from pot", "1 2 2", "0 0 5"),
        ("Bob: posts the ante $2\n" + WALK + "Bob collected $4 from pot", "1 3 0", "0 4 0"),
        ("Cash Drop to Pot : total $10\n" + WALK + "Bob collected $12 from pot", "1 1 0", "0 12 0"),
        ('Cy said, "Ann: raises $9 to $11"\n' + WALK + "Bob collected $2 from pot", "1 1 0", "0 2 0"),
    ],
    ids=range(8),
)
def test_money_before_the_flop(read, play, paid, won):
    hand = read(stars(f"{BLINDS}{play}\n", ""))
    assert (hand.paid, hand.won, hand.expected) == (amounts(paid), amounts(won), amounts(won))


@pytest.mark.parametrize("name", ["Ann: folds", "[x] (y)", "Seat 2: Bob", "a collected $1 from pot", "黑 桃"])
def test_odd_names(read, name):
    hand = read(stars().replace("Bob", name))
    assert (hand.players[1], hand.paid, hand.won) == (name, amounts("44 44 0"), amounts("0 88 0"))


def test_rake_and_fees_come_out_of_what_is_expected(read):
    hand = read(stars(BLINDS + ALL_IN.replace("$88", "$83.60"), fees="Rake $4 | Jackpot $0.40 | Bingo $0"))
    assert (hand.rake, hand.showdown().payouts) == (Decimal("4.4"), amounts("0 83.6 0"))
    assert hand.expected == pytest.approx((84 * 0.95, 4 * 0.95, 0))


def test_a_bet_on_the_river_is_no_all_in(read):
    hand = read(stars(BLINDS + ALL_IN.replace("*** SHOW", "Ann: checks\nBob: checks\n*** SHOW")))
    assert hand.expected == (0, 88, 0)


def test_running_it_twice(read):
    play = ALL_IN.replace("Bob collected $88", "Ann collected $44 from pot\nBob collected $44")
    hand = read(stars(BLINDS + play, f"FIRST {BOARD}SECOND Board [4c]\n"))
    assert [*map(format_cards, hand.boards)] == ["2c 7d 9h 3s Kd", "2c 7d 9h 3s 4c"]
    assert hand.showdown().payouts == hand.won == amounts("44 44 0")
    assert hand.expected == pytest.approx((84, 4, 0))


@pytest.mark.parametrize("line", ["Ann cashed out the hand for $83 | Cash Out Fee $1", "Ann: Receives Cashout ($83)"])
def test_cashing_out(read, line):
    assert read(stars(f"{BLINDS}{ALL_IN}{line}\n")).won == amounts("83 88 0")


def test_a_side_pot(read):
    play = """Cy: raises $8 to $10 and is all-in\nAnn: raises $34 to $44 and is all-in\nBob: calls $42
    *** FLOP *** [2c 7d 9h]\n*** TURN *** [2c 7d 9h] [3s]\n*** RIVER *** [2c 7d 9h 3s] [Kd]
    Ann: shows [As Ah]\nBob: shows [Qs Qh]\nCy: shows [Ks Kh]\nAnn collected $68 from side pot
    Cy collected $30 from main pot\n"""
    hand, exact = read(stars(BLINDS + play)), equity(["AsAh", "QsQh", "KsKh"], bets=[44, 44, 10])
    assert hand.showdown().payouts == hand.won == amounts("68 0 30")
    assert hand.expected == pytest.approx([player.chips for player in exact.players])


def test_stud_and_draws_keep_the_last_cards(read):
    stud = """Ann: posts the ante $1\nBob: posts the ante $1\n*** 3rd STREET ***\nDealt to Ann [As 2s 3s]
    Dealt to Bob [Kd]\nBob: brings in for $1\nAnn: raises $1 to $2\nBob: calls $1\n*** 4th STREET ***
    Dealt to Ann [As 2s 3s] [4s]\nAnn: bets $2\nBob: folds\nAnn collected $6 from pot\n"""
    draw = """Ann: posts small blind $1\nBob: posts big blind $2\nDealt to Ann [As 2d 3c Kc]\nAnn: calls $1
    *** FIRST DRAW ***\nAnn: discards 1 card [Kc]\nDealt to Ann [As 2d 3c] [4h]\nBob: folds
    Ann collected $4 from pot\n"""
    for play, game, hole, paid in (stud, "Razz", "As 2s 3s 4s", "3 3"), (draw, "Badugi", "As 2d 3c 4h", "2 2"):
        hand = read(stars(play, "", game=f"{game} Limit ($2/$4 USD)", names=["Ann", "Bob"]))
        assert (hand.hero, format_cards(hand.holes[0]), hand.paid) == (0, hole, amounts(paid))


def test_phh_heads_up_and_many_to_a_file(tmp_path):
    hand = (
        "variant = 'NT'\nantes = [0, 3]\nblinds_or_straddles = [1, 2]\nstarting_stacks = [9, 9]\nactions = ['p2 f']\n"
    )
    hands, errors = read_text(tmp_path, f"# Two hands\n[1]\n{hand}\n[2]\n{PHH}")
    assert ([each.paid for each in hands], errors) == ([amounts("4 1"), amounts("44 44 0")], [])


def test_ohh_with_rake_and_the_noise_of_floats(read):
    hand = read(ohh(pots=[{"rake": 0.1 + 0.2, "player_wins": [{"player_id": 6, "win_amount": 87.7}]}], tournament=True))
    assert (hand.rake, hand.won[1], hand.unit) == (Decimal("0.3"), Decimal("87.7"), "chips")
