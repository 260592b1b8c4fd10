"""Which columns of a file are read, under the names and in the forms that people have."""

import pytest

from wildhand import equity

KINGS = ["three_of_a_kind", "Ks Kh Kd Ah 4h"]
ODDS = ("odds", "--file")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("hole,board,turn,river\nAhKd,2c 3d 4h,Ks,Kh", ""),
        ("hand,flop,turn,river\nAhKd,2c 3d 4h,Ks,Kh", ""),
        ("Holding,River card,Turn,Flop 1,Flop 2,Flop 3\nAhKd,Kh,Ks,2c,3d,4h", ""),
        ("hand1,board_flop,board_turn,board_river\nAhKd,2c 3d 4h,Ks,Kh", ""),
        ("hand,card1,card2,card3,card4,card5,card6,card7\n17,Ah,Kd,2c,3d,4h,Ks,Kh", ""),
        ("card_1,card_2,card_3,card_4,card_5,card_6,card_7\nAh,Kd,4h,Ks,Kh,,", ""),
        ("hole1,hole2,board1,board2,board3,board4\nAh,Kd,4h,Ks,Kh,", ""),
        ("hand,hole,community cards\n17,AhKd,4h Ks Kh", ""),
        ("hole,board,flop,turn,river\nAhKd,2c 3d 4h Ks Kh,2c 3d 4h,Ks,Kh", ""),
        ("cards,flop,turn\nAh Kd 4h Ks Kh 2c,4h Ks Kh,2c", ""),
        ("cards,community\nAh Kd 4h Ks Kh,a forum", ""),
        ("hole,board,turn\nAhKd,4h Ks Kh,Ada", "--ignore-column turn"),
        ("Hole (mine),Board [final]\nAhKd,4h Ks Kh", ""),
        ("cards (hero),cards (villain)\n2c2d3c3d3h,Ah Kd 4h Ks Kh", "--cards-column cards(villain)"),
        ("hole,flop,turn,river\nAhKd,4h Ks Kh,0,--", ""),
        (
            "hole,mine,a,b\n2c2d,AhKd,4h Ks,Kh",
            "--cards-column Mine --board-column a --board-column b --ignore-column hole",
        ),
        ("x;y;board\nAh;Kd;4h Ks Kh", "--cards-column x --cards-column y"),
        ("50 45 10 47 46", "--ids"),
        ('hole,flop,turn,river\n"[50, 45]",10 47 46,0.0,-1', "--ids"),
        ("\tcards\n0\tAh Kd 4h Ks Kh", ""),
        ("Hand 1\nFriday\nid,cards\n1,Ah Kd 4h Ks Kh", ""),
        ("Here it is:\n\n```csv\nid,cards\n1,Ah Kd 4h Ks Kh\n```\nAnything else?", ""),
        ("```\nAh Kd 4h Ks Kh\n```", ""),
        ("```markdown\n| hole  | board |\n|:--|---:|\n| Ah Kd | 4h Ks Kh |\n```", ""),
        ("hole,flop1,flop2,flop3\nAhKd,Kh,4h,Ks", ""),
        ("card0,card1,card2,card3,card4,card8\nAh,Kd,4h,Ks,2c,Kh", ""),
        ("Hand #,Hand,Board\n1,AhKd,4h Ks Kh", ""),
        ("cards,cards #\nAh Kd 4h Ks Kh,5", ""),
        ("~~~~~\nResults\n~~~~~\ncards,n\nAh Kd 4h Ks Kh,1", ""),
        ("| cards |\n| --- |\n| Ah Kd 4h Ks Kh |", ""),
    ],
    ids=range(30),
)
def test_each_is_three_kings(through, text, options):
    status, (_, row), errors = through(text + "\n", *options.split())
    assert (status, row[-3:-1], errors) == (0, KINGS, "")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("player1,player2,board,turn,river\nAhKh,QsQc,2h 7h 9c,Td,", ""),
        ("hand1,hand2,flop,turn,river\nAhKh,QsQc,2h 7h 9c,Td,NA", ""),
        (
            "hero,villain,shared\nAhKh,QsQc,2h 7h 9c Td",
            "--cards-column hero --cards-column villain --board-column shared",
        ),
        ("note,player1,player2,board\nhand 1,AhKh,QsQc,2h 7h 9c Td", ""),
        ("hand1 cards,hand2 cards,board\nAhKh,QsQc,2h 7h 9c Td", ""),
        ("player1,player2,board\n50 46,43 40,2 22 28 33 -1", "--ids"),
    ],
    ids=range(6),
)
def test_spots(through, text, options):
    _, (_, row), errors = through(text + "\n", *options.split(), start=ODDS)
    assert (float(row[-1]), errors) == (pytest.approx(equity(["AhKh", "QsQc"], "2h7h9cTd").equities[1]), "")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("50 45 10 47 46", "", "only with --ids"),
        ("card1,card2,card3,card4,card5\n1,2,3,4,5", "", "only with --ids"),
        ("50 45 10 47 99", "--ids", "99 is no card id"),
        ("hand1,hand2,board\nAhKh,QsQc,2h 7h 9c", "", "hand1 and hand2 hold more than a card each"),
        ("hole,board\nAs Ks 2d 3d,Qs Js Ts", "", "not 4; for 4, pass --variant omaha\n"),
        ("hole,board,turn\nAhKd,2c 3d 4h,Kx", "", "'Kx', which is no card; if it is no street, pass --ignore-column"),
        ("cards\nAsKsQsJsTs", "--ignore-column turn", "there is no column 'turn'"),
        ("id,cards\n1,AsKsQsJsTs", "--ignore-column cards", "no column of hands is left"),
        ("hole,flop,turn\nAhKd,2c 3d 4h,Kx", "", "'Kx'"),
        ("hole,board,turn\nAhKd,2c 3d 4h,4h", "", "4h is given twice"),
        ("id,cards\n1,AsKsQsJsTs", "--cards-column mine", "no column 'mine'; the header is 'id, cards'"),
        ("id,other\n1,AsKsQsJsTs", "--cards-column mine", "no header with a column 'mine'"),
    ],
    ids=range(12),
)
def test_what_cannot_be_read_says_why(through, text, options, message):
    status, _, errors = through(text + "\n", *options.split())
    assert status == 2
    assert message in errors


def test_ten_cards_are_ranked_as_asked_with_one_hint(through):
    status, rows, errors = through("8C TS KC 9H 4S 7D 2S 5D 3S AC\n" * 2)
    assert (status, len(rows), errors.count("\n")) == (0, 3, 1)
    assert errors.startswith("Hint: line 1: 10 cards are ranked as one hand; for two hands of five")


def test_no_seat_is_dropped_in_silence(through):
    assert "without a gap" in through("player0,player1,player2\nAA,KK,QQ\n", start=ODDS)[2]
    assert through("player1,player2,turn\nAA,KK,Ada\n", start=ODDS)[0] == 0


@pytest.mark.parametrize("options", [(), ("--keep-going",)])
@pytest.mark.parametrize(
    ("text", "start"),
    [("AsKsQsJsTs\n", ("rank",)), ("n,hole,board\n=1,AhKd,4h Ks Kh\n", ("rank",)), ("player1,player2\nAA,KK\n", ODDS)],
)
def test_an_earlier_output_comes_out_the_same(through, tmp_path, text, start, options):
    first = through(text, *options, start=start)
    through(text, *options, "-o", tmp_path / "out", start=start)
    assert through((tmp_path / "out").read_bytes(), *options, start=start) == first
