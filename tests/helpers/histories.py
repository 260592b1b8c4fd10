"""Small hands that we wrote, in each format."""

import json

from helpers import ROOT
from wildhand import read_hands

FOLDER = ROOT / "tests/data/histories"
HOLDEM = "Hold'em No Limit ($1/$2 USD)"
BLINDS = "Ann: posts small blind $1\nBob: posts big blind $2\n*** HOLE CARDS ***\nDealt to Ann [As Ah]\n"
# Ann's aces have 42 of the 44 rivers, and lose.
ALL_IN = """Cy: folds
Ann: calls $1
Bob: checks
*** FLOP *** [2c 7d 9h]
Ann: checks
Bob: checks
*** TURN *** [2c 7d 9h] [3s]
Ann: bets $42 and is all-in
Bob: calls $42
*** RIVER *** [2c 7d 9h 3s] [Kd]
*** SHOW DOWN ***
Ann: shows [As Ah] (a pair of Aces)
Bob: shows [Ks Kh] (three of a kind, Kings)
Bob collected $88 from pot
"""
BOARD = "Board [2c 7d 9h 3s Kd]\n"
PHH = """variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [44, 100, 100]
players = ['Ann', 'Bob', 'Cy']
actions = ['d dh p1 AsAh', 'd dh p2 KsKh', 'd dh p3 ????', 'p3 f', 'p1 cc', 'p2 cc', 'd db 2c7d9h', 'p1 cc', 'p2 cc',
  'd db 3s', 'p1 cbr 42', 'p2 cc', 'p1 sm AsAh', 'p2 sm KsKh', 'd db Kd']
"""


def stars(play=BLINDS + ALL_IN, summary=BOARD, *, fees="Rake $0", game=HOLDEM, names=("Ann", "Bob", "Cy"), number=1):
    seats = "".join(f"Seat {seat}: {name} ($100 in chips)\n" for seat, name in enumerate(names, 1))
    return (
        f"PokerStars Hand #{number}:  {game} - 2026/01/02 3:04:05 ET\nTable 'T' 6-max Seat #3 is the button\n"
        f"{seats}{play}*** SUMMARY ***\nTotal pot $1 | {fees}\n{summary}\n\n"
    )


def ohh(**changes):
    def act(player, action, amount=0, cards=None):
        return {"player_id": player, "action": action, "amount": amount, "cards": cards and cards.split()}

    start = [act(5, "Post SB", 1), act(6, "Post BB", 2), act(5, "Dealt Cards", cards="As Ah"), act(7, "Fold")]
    fields = {
        "site_name": "Home",
        "game_number": "1",
        "start_date_utc": "2026-01-02T03:04:05Z",
        "game_type": "Holdem",
        "currency": "USD",
        "big_blind_amount": 2,
        "hero_player_id": 5,
        "players": [{"id": 5 + at, "seat": at, "name": name} for at, name in enumerate(["Ann", "Bob", "Cy"])],
        "rounds": [
            {"street": "Preflop", "actions": [*start, act(5, "Call", 1), act(6, "Check")]},
            {"street": "Flop", "cards": ["2c", "7d", "9h"], "actions": [act(5, "Check"), act(6, "Check")]},
            {"street": "Turn", "cards": ["3s"], "actions": [act(5, "Bet", 42), act(6, "Call", 42)]},
            {"street": "River", "cards": ["Kd"], "actions": []},
            {"street": "Showdown", "actions": [act(6, "Shows Cards", cards="Ks Kh")]},
        ],
        "pots": [{"rake": 0, "player_wins": [{"player_id": 6, "win_amount": 88}]}],
    }
    return json.dumps({"ohh": fields | changes}, indent=1) + "\n\n"


def read_text(folder, text):
    """The hands of a file with these contents, and its errors."""
    path, errors = folder / "hands.txt", []
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return list(read_hands(path, on_error=errors.append)), errors


SITES = ("888.txt", "coinpoker.txt", "ignition.txt", "ipoker.xml", "partypoker.txt", "pokernow.csv", "winamax.txt")
SAMPLES = {"stars": stars(), "phh": PHH, "ohh": ohh()}
SAMPLES |= {name.partition(".")[0]: (FOLDER / name).read_text(encoding="utf-8") for name in SITES}
