import json

import pytest

from wildhand import Game, Range, equity, equity_by_card

SPOT = ("odds", "AhKh", "QsQc", "--board", "2h", "7h", "9c")


def test_a_breakdown_has_bars_and_its_made_hands_sum_to_one(command):
    arguments = ("range", "KK:0.5,AhQh", "--board", "Ks", "7h", "2h")
    lines = [line.split() for line in command(*arguments)[1].splitlines()]
    assert ["Set", "3", "60.0%", "#" * 22] in lines
    assert ["Flush", "draw", "1", "40.0%", "#" * 15] in lines
    assert json.loads(command(*arguments, "--json")[1])["breakdown"]["set"] == {"combinations": 3, "share": 0.6}


def test_a_hand_with_one_of_two_jokers_has_a_double_share(command):
    parts = json.loads(command("range", "KhW,4c3c", "--jokers", 2, "--board", "Ks 7h 2d", "--json")[1])["breakdown"]
    assert {name: part["share"] for name, part in parts.items()} == {"three_of_a_kind": 2 / 3, "high_card": 1 / 3}


def test_an_omaha_range(command, through):
    assert "6,961 combinations" in command("range", "AA", "--variant", "plo", "--board", "Ks 7h 2d")[1]
    assert json.loads(command("range", "A", "--variant", "plo5", "--json")[1])["hands"] is None
    _, rows, _ = through(
        'player1,player2,board\n"AA$ds,KK",QsJsTd9d,2c 3s 8d', "--variant=plo", start=("odds", "--file")
    )
    expected = equity([Range("AA$ds,KK", Game("plo")), "QsJsTd9d"], "2c 3s 8d", game=Game("plo")).equities[0]
    assert float(dict(zip(*rows, strict=True))["equity1"]) == pytest.approx(expected, abs=1e-5)


def test_outs_and_the_map_of_next_cards(command):
    output = command(*SPOT, "--outs", "--by-card")[1]
    assert "15  As Ad Ac Ks Kd Kc Qh Jh Th 9h 8h 6h 5h 4h 3h" in output
    assert "is ahead" in output
    hearts = next(line.split() for line in output.splitlines() if line.startswith(" h "))
    assert hearts[:5] == ["h", ".", ".", "77.3", "100"]
    document = json.loads(command(*SPOT, "--outs", "--by-card", "--json")[1])
    assert [len(cards) for cards in document["outs"]] == [15, 0]
    assert {card: each["players"][1]["equity"] for card, each in document["by_card"].items()} == {
        str(card): each.equities[1] for card, each in equity_by_card(["AhKh", "QsQc"], "2h 7h 9c").items()
    }


def test_the_graph_goes_by_weight(command):
    arguments = ("odds", "AA:0.25,33", "KK", "--board", "2h 7h 9c Td Js", "--graph")
    rows = {line[:4].strip(): line[6:] for line in command(*arguments)[1].splitlines() if line[5:6] == "|"}
    assert (rows["100%"], rows["0%"], rows["75%"]) == ("1" * 12, " " * 12 + "1" * 48, "")
    document = json.loads(command(*arguments, "--json")[1])
    for hands, player in zip(document["graph"], document["players"], strict=True):
        assert sum(hand["equity"] * hand["weight"] for hand in hands) == pytest.approx(player["equity"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("odds AhKh QQ --board 2h7h9c --outs", "exact cards"),
        ("odds AA@0.5 KK", "@0.5 is ambiguous"),
        ("odds AhKh QsQc --outs", "a flop or a turn"),
        ("odds AhKh QQ JJ --graph", "two players"),
        ("odds AA KK --variant plo --graph", "--graph are for hold'em"),
        ("odds As2d Kc --variant stud --by-card", "--by-card is for the games with a board"),
        ("range AA --board 2h", "board: expected 3 to 5"),
    ],
)
def test_bad_input(command, line, message):
    status, output, errors = command(*line.split())
    assert (status, output, errors.count("\n"), message in errors) == (2, "", 1, True)


def test_a_missing_seat_is_no_pattern(through):
    text = "player1,player2,player3,board\nAsAhKsKh,QsJsTd9d,{},2c 3s 8d"
    missing, empty = (through(text.format(cell), "--variant=plo", start=("odds", "--file")) for cell in ("NA", ""))
    assert missing[1][1][4:] == empty[1][1][4:]
