"""What users may have kept from a release: its pickles, and the cards that its seeds deal.

Run under that release, this writes the record that test_released.py compares with: `python released.py FILE`.
"""

import base64
import json
import pickle
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

import wildhand as w
from wildhand import Game

JOKERS, OMAHA = Game(jokers=2), Game("omaha5", "short", 1, "bug")
HI_LO = Game("omaha-hi-lo")
LOWEST = Game("teen-patti", own_wild="lowest")
HOUSE = w.Variant("Ours", 3, 5, plays=(1, 2), orders=["high", "a-5"])
BOARDS = ["Ah2h4cKc8c", "2s7s3cQh9c"]
HISTORY = """variant = "NT"
blinds_or_straddles = [1, 2]
starting_stacks = [100, 100]
actions = ["d dh p1 AsAh", "d dh p2 KsKh", "p2 cbr 100", "p1 cc", "d db 2c7d9h", "d db 3s", "d db Kd"]
"""
PROTOCOLS = (0, 2, 5)


def played(rounds, players, **options):
    table = w.PokerTable(players, **options)
    table.add_to_hand(1, "As")
    for _ in range(rounds):
        table.next_round()
    return table


def table_after_a_draw():
    table = played(1, 2, game=Game("2-7"), seed=5, draws=3)
    table.draw(0, table.hands[0][:2])
    return table


def played_hand():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "hand.phh").write_text(HISTORY)
        (hand,) = w.read_hands(folder)
    return hand


def error_of(call, *arguments):
    try:
        call(*arguments)
    except w.WildhandError as error:
        return error


def objects():
    """By name: every public class, and an instance of each class."""
    detailed = w.equity(["AhKh", "QQ", "7d*"], "2c 7h 9h Td", detail=True)
    aces = w.Range("AAKK$ds,AsAhQQ:0.5", HI_LO)
    return {
        **{name: getattr(w, name) for name in w.__all__ if name[0].isupper()},
        "cards": w.parse_cards("As 2c W"),
        "games": (Game(), JOKERS, OMAHA),
        "hand type": w.HandType.FULL_HOUSE,
        "hands": (w.get_max("黑2,黑3", "方2,方A,黑7,黑5,鬼"), w.get_max("As Ks W 7d 8d", "6c 7c 9h", game=OMAHA)),
        "showdown": w.showdown(["As Kd", "W 2c", "Ah Kc"], "Ad 7d 7c 2d 9s"),
        "ranges": (w.Range("QQ+,AKs:0.5,AhQd"), w.Range("AW,WW,76s", JOKERS)),
        "exact equity": w.equity(["AhKh", "QsQc"]),
        "sampled equity": w.equity(["AhKh", "random"], trials=1000, seed=7),
        "equity in detail": detailed,
        "its parts": (detailed.players[0], detailed.outcomes),
        "equity by hand": w.equity_by_hand("AhKh,AsKs", "QQ", "2h 7h 9c Td Jh"),
        "tables": (played(0, 2), played(2, 3, game=JOKERS, seed=5), played(1, 4, game=OMAHA, seed=1)),
        "errors": (
            error_of(w.evaluate, "As"),
            error_of(w.Range, "AA:2"),
            error_of(w.Range, "AsAs"),
            error_of(Game, "bridge"),
            w.TableFileError("x.bin is missing"),
        ),
        # A record has the names of its own release, so add entries and change none.
        "other games": (HI_LO, Game("razz", jokers=1), Game("draw", wild_cards="2c 2d 2h 2s")),
        "lows": (w.get_max("6s 5h 4d 3c W", game=Game("2-7", jokers=1)), w.get_max("As 2d 3c 3h", game=Game("badugi"))),
        "pots": w.showdown(["As2sKd3d", None, "QhQcJhTc"], "4c 5d 8h Qs Kc", game=HI_LO, bets=[11, 5, 40], button=0),
        "expected chips": w.equity(["AsAh", "KsKh", "AdQd"], "2c 7d 9h", bets=[10, 100, 100]),
        "split equity": w.equity(["As2sKd3d", "QhQcJhTc"], "4c 5d 9h", game=HI_LO),
        "computed ranges": (aces, aces.without("Kc"), w.Range("TT+") * 0.5, w.Range("AA") - w.Range("AA")),
        "pay tables": (w.PayTable("jacks-or-better", full_house=8), w.PayTable("deuces-wild").analyze()),
        "best holds": w.holds("As Ks Qs 7h 7d", pays="jacks-or-better")[:2],
        "suit classes": w.SuitClasses(2, 3, game=JOKERS),
        "type of histograms": type(w.strength_histograms("Ks 7h 2h 3c 4d")),  # the rest is NumPy's
        "stud table": played(2, 3, game=Game("stud", jokers=1), seed=5),
        "house games": (HOUSE, Game(HOUSE, jokers=1), Game("teen-patti", jokers=2)),
        "three cards": w.get_max("As Ks W", game=Game("zhajinhua", jokers=1)),
        "settings": (*w.arrange("As Ad Kh Kc 9s 5d 2h"), w.Arrangement(["2c 3d", "As Ad Kh Kc 9s"], wheel="second")),
        "money on two boards": w.showdown(["AsKd", "QdQs"], boards=BOARDS, bets=[100.5, 90], dead_money=5, rake=2),
        "equity on two boards": w.equity(["AsKd", "QdQs"], boards=[board[:8] for board in BOARDS], bets=[10, 10]),
        "outs by pot": w.outs_by_pot(["7s7d", "AsAd", "KsKd"], "7h7c2d3s", bets=[10, 50, 50]),
        "heads up": w.HeadsUp("2h 7h 9c Td"),
        "ranges of solvers": w.Range("(AK)(AK):0.5,AAAA", HI_LO, syntax="monker"),
        "played hand": played_hand(),
        "house table": played(2, 3, game=Game(HOUSE), seed=5),
        "games of 2.0": (Game("badeucy"), Game("muflis"), LOWEST, Game(w.Variant("No draw", 5, draw=False))),
        "hands of 2.0": (
            w.get_max("9c Ks 9h", game=LOWEST),
            w.get_max("5s 4h 3d 2c Kc", game=Game("badeucy"), low=True),
        ),
        "table after a draw": table_after_a_draw(),
        "holds against a hand": w.holds("7c 5d 4h 2s Kd", game=Game("2-7"), against=["8s 6s 3d 2c"])[:2],
        "three ranges": w.equity(["QQ+", "AK", "99-77"], "2c 7h 9h Td", bets=[10, 20, 20]),
    }


def dealt_cards():
    deals = [
        w.deal(9, 2, seed=0),
        w.deal(20, 7, decks=3, size=2, game=JOKERS, seed=1),
        w.deal(3, 37, decks=3, game=OMAHA, seed=10**30),
        w.deal(2, 5, size=50_000, seed=2)[-1],  # past the first chunk
    ]
    tables = [played(4, 6, seed=0), played(4, 24, game=JOKERS, seed=10**30), played(4, 2, game=OMAHA, seed=3)]
    return [w.format_cards(map(w.Card, hand)) for hands in deals for hand in hands.reshape(-1, hands.shape[-1])] + [
        str(table) for table in tables
    ]


if __name__ == "__main__":
    pickles = {
        name: [base64.b64encode(pickle.dumps(value, protocol)).decode() for protocol in PROTOCOLS]
        for name, value in objects().items()
    }
    tables = sorted(path.name for path in files("wildhand.tables").iterdir() if path.name.endswith(".bin"))
    record = {"pickles": pickles, "dealt cards": dealt_cards(), "tables": tables}
    with open(sys.argv[1], "w", encoding="utf-8") as file:
        json.dump(record, file, indent=1)
        file.write("\n")
