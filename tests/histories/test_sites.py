"""What is particular to each site. test_luck.py has the totals of the plain samples."""

import csv
import io
import re
from datetime import datetime
from decimal import Decimal

import pytest

from helpers.histories import SAMPLES, read_text
from wildhand import format_cards
from wildhand.histories.faults import BadHand
from wildhand.histories.money import local_amount


@pytest.fixture
def read(tmp_path):
    def read_last(text, *changes):
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        hands, errors = read_text(tmp_path, text)
        if errors:
            raise errors[0]
        return hands[-1]

    return read_last


def nets(hand):
    return " ".join(f"{(won - paid).normalize():f}" for won, paid in zip(hand.won, hand.paid, strict=True))


@pytest.mark.parametrize(
    ("name", "site", "stacks", "button"),
    [
        ("888", "888poker", (100, 100), 0),
        ("coinpoker", "CoinPoker", (100, 150), 0),
        ("ignition", "Ignition", (100, 100, 100), 2),
        ("ipoker", "iPoker", (1480, 100), 0),
        ("partypoker", "partypoker", (100, 100), 0),
        ("pokernow", "PokerNow", (100, 100), 0),
        ("winamax", "Winamax", (100, 100), 0),
    ],
)
def test_headings(read, name, site, stacks, button):
    hand = read(SAMPLES[name])
    assert (hand.site, hand.stacks, hand.button, hand.hero, hand.big_blind) == (site, stacks, button, 0, 2)
    assert (hand.time, hand.tournament) == (datetime(2026, 3, 5, 20), "77" if name == "coinpoker" else None)
    assert hand.actions[:2] == ((0, 0, "post", 1), (1, 0, "post", 2))
    assert read(SAMPLES[name], ("\n", "\r\n\r\n")) == hand


@pytest.mark.parametrize("name", ["888", "winamax", "coinpoker", "pokernow"])
def test_a_hand_that_is_cut_off_is_never_read_wrongly(tmp_path, name):
    lines = SAMPLES[name].splitlines(keepends=True)
    whole = {hand.id: hand.won for hand in read_text(tmp_path, SAMPLES[name])[0]}
    for end in range(len(lines)):
        kept = [lines[0], *lines[end + 1 :]] if name == "pokernow" else lines[:end]
        assert all(hand.won == whole[hand.id] for hand in read_text(tmp_path, "".join(kept))[0])


def test_amounts_as_a_locale_writes_them():
    for text, amount in {
        "0,02": "0.02",
        "1 480": "1480",
        "3.243": "3243",
        "15\xa0788,50": "15788.5",
        "1,00,000": "100000",
        "1'000.5": "1000.5",
    }.items():
        assert local_amount(text) == Decimal(amount)
    for text in "0.001", "1,2,3", "1.000.50", "1 0":
        with pytest.raises(BadHand):
            local_amount(text)


def test_888_in_other_languages(read):
    plain, text = read(SAMPLES["888"]), SAMPLES["888"]
    german = re.sub(r"\$([0-9]+)", r"\1,00 $", text).replace("As, Ah", "APik, AHerz").replace("Kd", "KKaro")
    assert read(german) == plain
    assert format_cards(read(text, ("Ks, Kh", "Hs, Hh"), ("Kd", "Vd")).boards[0]).endswith("Qd")
    with pytest.raises(ValueError, match="queen in Dutch and a jack in French"):
        read(text, ("3s", "Vs"))


def test_what_did_not_come_out_is_the_rake_unless_a_winner_or_an_action_is_missing(read):
    assert read(SAMPLES["888"], ("$200", "$197")).rake == 3
    with pytest.raises(ValueError, match="does not add up"):
        read(SAMPLES["888"], ("$200", "$100"))
    with pytest.raises(ValueError, match="cannot read the action 'doubles"):
        read(SAMPLES["888"], ("** Dealing down", "Bo doubles [$2]\n** Dealing down"))


def test_coinpoker_has_an_early_blind_that_a_raise_leaves_out(read):
    changes = ("Hero: raises 4 to 6", "Hero: AUTOBB 2\nHero: raises 1 to 4"), ("Tournament 'Evening'", "Table")
    hand = read(SAMPLES["coinpoker"], *changes)
    assert (hand.unit, nets(hand), [action.kind for action in hand.actions[-3:]]) == (
        "USDT",
        "-100 100",
        ["raise", "raise", "call"],
    )


PARTY = """***** Hand History for Game 5 *****
NL Texas Hold'em Trny: 71 Level: 1 Blinds(20/40) - Friday, July 27, 23:00:33 CET 2012
Table Freeroll (71) Table #1 (Real Money)
Seat 5 is the button
Seat 7: Ann Lee ( 3,000 )
Seat 5: Bo ( 3,000 )
Seat 2: Cy ( 1,000 )
** Dealing down cards **
Dealt to Bo [  9c 3c ]
Bo raises [100]
Ann Lee will be using his time bank for this hand.
Ann Lee: Bo folds
Ann Lee folds
Cy is all-In  [960]
Bo folds
Cy does not show cards.Cy wins 1,120 chips
"""


def test_partypoker_leaves_out_blinds_and_newcomers(read):
    hand = read(PARTY)
    assert (hand.tournament, hand.unit, hand.hero, nets(hand)) == ("71", "chips", 1, "-20 -100 120")
    changes = ("** Dealing", "Di posts big blind (2)\n** Dealing"), ("Hero folds", "Di folds\nHero folds")
    joined = read(SAMPLES["partypoker"], *changes)
    assert (joined.players[2], joined.stacks[2], nets(joined)) == ("Di", None, "-1 3 -2")


IGNITION = """Bovada Hand #9 TBL#1 HOLDEM No Limit - 2012-05-22 14:54:12
Seat 1: Dealer ($50 in chips)
Seat 3: Small Blind ($10 in chips)
Seat 5: Big Blind [ME] ($50 in chips)
Small Blind : Ante/Small Blind $1
Big Blind  [ME] : Big blind/Bring in $2
*** HOLE CARDS ***
Dealer : Card dealt to a spot [Kc Kd]
Small Blind : Card dealt to a spot [Ks Kh]
Big Blind  [ME] : Card dealt to a spot [As Ah]
Dealer : Folds(timeout)
Small Blind : Raises $4
Small Blind : Raises $4
Big Blind  [ME] : Calls $2
Small Blind : Checks
Big Blind  [ME] : Checks
Small Blind : All-in $6
Big Blind  [ME] : Calls $6
Small Blind : Mucks [Ks Kh] (One pair)
Big Blind  [ME] : Hand result $20
*** SUMMARY ***
Total Pot($20)
Board [2c 7d 9h 3s 4d]
"""


def test_ignition_with_no_marks_of_streets_and_folded_cards_that_are_not_dead(read):
    hand = read(IGNITION)
    assert (hand.players, hand.hero, nets(hand)) == (("Dealer", "Small Blind", "Hero"), 2, "0 -10 10")
    assert [action.street for action in hand.actions] == [0, 0, 0, 0, 0, 1, 1, 2, 2]
    assert hand.expected == pytest.approx((0, 20 * 2 / 44, 20 * 42 / 44))


def test_ipoker_expands_no_entity_and_reads_a_hand_with_no_end_tag(read):
    text = SAMPLES["ipoker"]
    assert read(text, ("</game></session>", ""), ("Oak", "Sit & Go")) == read(text)
    with pytest.raises(ValueError, match="undefined entity"):
        read('<!DOCTYPE session [<!ENTITY x "Bo">]>' + text, ('"Bo"', '"&x;"'))
    with pytest.raises(ValueError, match="cannot read the action 'type 99'"):
        read(text, ('type="0"', 'type="99"'))


@pytest.mark.parametrize(("version", "win"), [("", "€3"), ("<client_version>21</client_version>", "€2")])
def test_ipoker_pays_back_an_uncalled_bet_or_not_by_its_version(read, version, win):
    assert nets(read(SAMPLES["ipoker"], ("<nickname>", version + "<nickname>"), ('win="€3"', f'win="{win}"'))) == "-1 1"


def test_poker_now_finds_its_owner_anywhere_in_the_log(tmp_path):
    header, *rows = SAMPLES["pokernow"].splitlines(keepends=True)
    earlier = [row.replace("aaa111", "b").replace("T20", "T19") for row in rows if "shows a A" not in row]
    hands, errors = read_text(tmp_path, "".join([header, *rows, *earlier]))
    assert ([(hand.id, hand.players[hand.hero]) for hand in hands], errors) == ([("b", "Ann"), ("aaa111", "Ann")], [])
    assert format_cards(hands[0].holes[0]) == "As Ah"
    assert read_text(tmp_path, "".join([header, *earlier]))[0][0].hero is None


@pytest.mark.parametrize("separator", ";\t")
def test_poker_now_as_a_spreadsheet_saves_it(read, separator):
    header, *rows = csv.reader(io.StringIO(SAMPLES["pokernow"]))
    csv.writer(saved := io.StringIO(), delimiter=separator).writerows(
        [["Friday"], map(str.title, header), [], *rows[::-1]]
    )
    assert read(saved.getvalue()) == read(SAMPLES["pokernow"])
