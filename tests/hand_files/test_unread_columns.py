"""A column of cards that would only be copied stops the run, since it would change the answer."""

import pytest

RANK, ODDS, SHOWDOWN = ("rank",), ("odds", "--file"), ("showdown", "--file")
SEATS, HANDS = "player1,player2", "AhKh,QsQc"


@pytest.mark.parametrize(
    ("start", "header", "row", "options"),
    [
        *(
            (start, f"{SEATS},{columns}", f"{HANDS},{cells}", "")
            for start in (ODDS, SHOWDOWN)
            for columns, cells in [
                ("board,hand3", "2h7h9c3d4d,9s9d"),
                ("board,villain", "2h7h9c3d4d,9s9d"),
                ("board,run2", "2h7h9c3d4d,2h7h9c5h6d"),
                ("board,second board", "2h7h9c3d4d,5h6d8sTsJs"),
                ("board,board2", "2h7h9c3d4d,5h"),
                ("board,turn", "2h7h9c3d4d,5h"),
                ("flop,4th street", "2h7h9c,3h"),
                ("flop,turn_c", "2h7h9c,3h"),
                ("table", "2h7h9c"),
                ("table", "2h 7h 9c 9c"),
                ("board,villain", "2h7h9c3d4d,9s9d (shown)"),
                ("公共牌", "红2 红7 梅9"),
            ]
        ),
        (SHOWDOWN, f"{SEATS},flop,4th street", f"{HANDS},2h7h9c,W", ""),
        *((ODDS, f"{SEATS},villain", f"{HANDS},{player}", "") for player in ("22", "random", "As*", "15%")),
        *(
            (ODDS, f"{SEATS},{name}", f"{HANDS},{player}", "")
            for name, player in [("villain_range", "JJ"), ("villain range", "AKs"), ("p3", "random"), ("BB", "99+")]
        ),
        (ODDS, f"{SEATS},对手", f'{HANDS},"JJ+,AQs"', ""),
        (ODDS, f"{SEATS},dead,dead2", f"{HANDS},NA,3c 3h", ""),
        (ODDS, f"{SEATS},discards", "7542,8632,333", "--variant 2-7"),
        (ODDS, f"{SEATS},seen", "51 47,40 41,48 49", "--ids"),
        (ODDS, f"{SEATS},board,4th street", "51 47,40 41,1 2 7,48", "--ids"),
        (RANK, "hole,board,转牌", "AhKh,2h7h9c,3h", ""),
        (RANK, "hole,board,4th board card", "AhKh,2h7h9c,3h", ""),
        (RANK, "hole,table", "AhKh,2h7h9c", "--partial"),
    ],
    ids=lambda value: value[-12:] if isinstance(value, str) else value[0],
)
def test_the_last_column_is_refused_until_it_is_ignored(through, start, header, row, options):
    name, text = header.rpartition(",")[2], f"{header}\n{row}\n"
    status, rows, errors = through(text, *options.split(), "--keep-going", start=start)
    assert (status, len(rows), errors.count("\n")) == (2, 1, 1)
    assert f"line 2: the column '{name}' holds cards" in errors
    assert ("--board-column" in errors, f"--ignore-column '{name}'" in errors) == (True, True)
    errors = through(text, *options.split(), "--ignore-column", name.upper(), start=start)[2]
    assert "holds cards" not in errors


def test_an_ignored_column_is_copied_and_a_named_one_is_read(through):
    text = f"{SEATS},table\n{HANDS},2h7h9c\n"
    ignored, read = (
        through(text, option, "table", start=ODDS)[1][1] for option in ("--ignore-column", "--board-column")
    )
    assert (ignored[2], ignored[5][:5], read[5][:5]) == ("2h7h9c", "0.462", "0.541")
    assert through(f"{SEATS},player3 name\n{HANDS},Ada\n", "--ignore-column", "player3 name", start=ODDS)[0] == 0


def test_the_whole_board_under_another_name_is_the_cause_that_rank_gives(through):
    assert "the column 'table' holds cards" in through("hole,table\nAhKh,2h7h9c\n")[2]


def test_cards_far_down_a_column_are_found_and_no_output_is_left(through, tmp_path):
    text = f"{SEATS},board,villain\n" + f"{HANDS},2h7h9c3d4d,folded\n" * 500 + f"{HANDS},2h7h9c3d4d,9s9d\n"
    status, _, errors = through(text, "-o", tmp_path / "out", start=SHOWDOWN)
    assert (status, "line 502" in errors, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("start", "text", "options"),
    [
        (RANK, "hole,board,villain\nAhKh,2h7h9c3h4d,QsQc", ""),
        (RANK, "hole,board,best\nAhKh,2h7h9c,Ah Kh 9c 7h 2h", ""),
        (SHOWDOWN, f"{SEATS},board,winner,result,dead\n{HANDS},2h7h9c,Qc Qs,W,3c", ""),
        (ODDS, f"n,{SEATS},class,name,hero\n22,{HANDS},AKs,JK,Bob", ""),
        (ODDS, f"n,{SEATS},stakes\n22,51 47,40 41,100/200", "--ids"),
        (ODDS, f"n,{SEATS}\n1,7542,8632\n22,7542,8632", "--variant 2-7"),
        (SHOWDOWN, f"id,{SEATS},pot\n23,75432,86432,25", "--variant 2-7"),
        (RANK, "hand,Hand (type),board\nAsKs,AKs,2c7d9hJs3s", ""),
        (SHOWDOWN, f"{SEATS},Player1 (stack),board,Board (texture)\n{HANDS},100,2h7h9c3d4d,wet", ""),
        (ODDS, f"{SEATS},board,flop,Flop (texture),streak\n{HANDS},2h7h9c,2h7h9c,wet,WWW", ""),
    ],
)
def test_copies_of_a_rows_own_cards_and_other_text_are_passed_on(through, start, text, options):
    assert through(text, *options.split(), start=start)[::2] == (0, "")


@pytest.mark.parametrize("name", ["TotalRake", "RakeAmount", "Rake (percent)", "Rake (cap)"])
def test_a_column_that_may_not_be_the_rake_itself_is_refused(through, name):
    text = f"{SEATS},board,bets,{name}\n{HANDS},2h7h9c3d4d,100 100,5\n"
    status, _, errors = through(text, "--bets-column", "bets", start=SHOWDOWN)
    assert (status, name in errors) == (2, True)


def test_the_rake_in_money_is_read_beside_its_percent(through):
    text = f"{SEATS},board,bets,Rake (%),Rake ($)\n{HANDS},2h7h9c3d4d,100 100,5,10\n"
    assert "190" in through(text, "--bets-column", "bets", start=SHOWDOWN)[1][1]
