"""`wildhand luck`, and what the other commands do with a history."""

import csv
import itertools
import json
import sys

import pytest

from helpers import golden, run_python
from helpers.histories import FOLDER, PHH, ohh, stars
from helpers.terminal import Terminal


@pytest.fixture
def luck(command, tmp_path):
    def run(text, *options):
        (tmp_path / "hands.txt").write_text(text, encoding="utf-8")
        return command("luck", tmp_path / "hands.txt", *options)

    return run


def test_totals_by_unit_count_each_hand_once(luck):
    euros = stars(number=3).replace("$", "€").replace("USD", "EUR")
    status, output, errors = luck(stars() + stars(number=2) + stars() + euros, "--json")
    assert (status, errors) == (0, "Hero: Ann (3 hands); 1 hand came again, and counted once\n")
    assert json.loads(output)["totals"] == [
        {"unit": "USD", "site": None, "hands": 2, "all_ins": 2, "won": -88, "expected": pytest.approx(80)},
        {"unit": "EUR", "site": None, "hands": 1, "all_ins": 1, "won": -44, "expected": pytest.approx(40)},
    ]


def test_the_table_of_another_player(luck):
    words = " ".join(luck(stars(), "--player", "Bob")[1].split())
    assert "USD 1 1 +44.00 -40.00 +84.00 +2,200.00 -2,000.00 Luckiest in USD:" in words
    assert words.endswith("1 Ks Kh As Ah 2c 7d 9h 3s Kd +44.00 +84.00")


@pytest.mark.parametrize(("good", "expected"), [(343, 0), (342, 2)])
def test_skipped_hands_stand_beside_the_totals_and_over_two_percent_fail(luck, good, expected):
    text = "".join(stars(number=number) for number in range(good)) + stars(summary="") * 7
    status, output, errors = luck(text)
    assert (status, errors.count("cut off")) == (expected, 5)
    assert "The totals lack 7 hands that could not be read." in output
    assert json.loads(luck(text, "--json")[1])["skipped"] == 7


def test_a_file_that_is_no_history_loses_no_hand(command, tmp_path):
    (tmp_path / "a").write_text(stars())
    (tmp_path / "b").write_text("PokerStars Tournament #1, No Limit Hold'em\n")
    status, output, errors = command("luck", tmp_path, "--json")
    assert (status, json.loads(output)["skipped"], "a tournament summary" in errors) == (0, 0, True)


@pytest.mark.parametrize("row", golden("history-totals"), ids=lambda row: row["file"])
def test_golden_totals(command, row):
    status, output, _ = command(
        "luck", FOLDER / row["file"], "--json", *(["--player", row["player"]] if row["player"] else [])
    )
    (totals,) = (each for each in json.loads(output)["totals"] if each["unit"] == row["unit"])
    assert (status, totals["hands"], totals["won"]) == (0, int(row["hands"]), float(row["won"]))
    assert totals["expected"] == pytest.approx(float(row["expected"]), abs=0.01)


def test_each_site_has_its_own_chips_and_play_money(luck, tmp_path):
    tournament = stars(game="Tournament #7, $1+$0 Hold'em No Limit - Level I (1/2)")
    text = tournament + tournament.replace("PokerStars", "Poker") + stars(number=2).replace("$", "").replace(" USD", "")
    totals = json.loads(luck(text, "--json", "-o", tmp_path / "a.csv")[1])["totals"]
    heaps = [("chips", "PokerStars"), ("chips", "GGPoker"), ("play", "PokerStars")]
    assert [(each["unit"], each["site"]) for each in totals] == heaps
    with open(tmp_path / "a.csv", encoding="utf-8", newline="") as file:
        assert [row["tournament"] for row in csv.DictReader(file)] == ["7", "7", ""]


def test_hands_with_one_id_are_the_same_only_if_time_and_players_agree(luck):
    abroad = stars().replace("2026/01/02 3:04:05 ET", "2026/01/02 9:04:05 CET [2026/01/02 3:04:05 ET]")
    text = stars() + abroad + stars().replace("3:04", "4:04") + stars().replace("Cy", "Di")
    assert json.loads(luck(text, "--json")[1])["totals"][0]["hands"] == 3


def test_a_hand_that_was_saved_for_two_players_does_not_depend_on_their_order(luck):
    anns = stars().replace("Ann: shows [As Ah] (a pair of Aces)", "Ann: mucks hand")
    bobs = anns.replace("Ann [As Ah]", "Bob [Ks Kh]")
    for text in anns + bobs, bobs + anns:
        status, _, errors = luck(text)
        assert (status, "both for Ann and for Bob; pass --player" in errors) == (2, True)
        (totals,) = json.loads(luck(text, "--player", "Bob", "--json")[1])["totals"]
        assert (totals["hands"], totals["expected"]) == (1, pytest.approx(-40))
    assert json.loads(luck(bobs, "--player", "Bob", "--json")[1])["totals"][0]["expected"] == 44


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (PHH, [], "no hand has a hero; pass --player with a name, such as Ann"),
        (stars(), ["--player", "Zed"], "Zed is dealt into no hand"),
        ("cards\nAsKs\n", [], "no hand was read"),
        (stars(), ["--plot", "luck.doc"], "end the file's name with"),
    ],
    ids=range(4),
)
def test_nothing_to_count_leaves_no_file(luck, tmp_path, text, options, message):
    if "--plot" in options:
        pytest.importorskip("matplotlib")
    status, _, errors = luck(text, "-o", tmp_path / "out.csv", *options)
    assert status == 2
    assert message in errors
    assert [path.name for path in tmp_path.iterdir()] == ["hands.txt"]


def test_a_history_is_never_written_over(luck, tmp_path):
    assert luck(stars(), "-o", tmp_path / "hands.txt")[0] == 2
    assert (tmp_path / "hands.txt").read_text() == stars()


def test_names_stay_text(luck, tmp_path):
    pytest.importorskip("matplotlib")
    name = "=[red]$\\x{$\x1b[2J"
    status, output, _ = luck(stars().replace("Ann", name), "-o", tmp_path / "a.csv", "--plot", tmp_path / "a.svg")
    assert (status, output.splitlines()[0]) == (0, "Hero: =[red]$\\x{$\\x1b[2J (1 hand)")
    with open(tmp_path / "a.csv", encoding="utf-8", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["player"], row["net"], row["expected_net"], row["luck"]) == ("'" + name, "-44", "40.0000", "-84.0000")
    assert "Expected" in (tmp_path / "a.svg").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_run_shows_progress(tmp_path):
    (tmp_path / "hands.txt").write_text(stars() * 1000)
    with Terminal("luck", *[tmp_path / "hands.txt"] * 500) as terminal:
        terminal.expect("00 hands")
        terminal.type("\x03")
        assert terminal.finish() == 130


@pytest.mark.parametrize("text", [stars(), PHH, ohh()], ids=["stars", "phh", "ohh"])
@pytest.mark.parametrize("start", [("rank",), ("odds", "--file"), ("showdown", "--file")], ids=" ".join)
def test_the_other_commands_point_to_luck(through, text, start):
    status, _, errors = through(text, start=start)
    assert status == 2
    assert "wildhand luck" in errors


def test_play_follows_a_whole_pasted_hand():
    result = run_python("-m", "wildhand", "play", "--players", 2, stdin=stars(summary="Seat 1: Ann showed [As Ah]\n"))
    assert (result.returncode, result.stderr) == (0, "")
    assert "Error" not in result.stdout
    assert "2c 7d 9h 3s Kd" in result.stdout


def test_no_output_replaces_a_file_that_is_read(command, tmp_path):
    (history := tmp_path / "top/deep/session.svg").parent.mkdir(parents=True)
    history.write_text(stars(), encoding="utf-8")
    (alias := tmp_path / "alias.svg").hardlink_to(history)
    for option, target in itertools.product(["-o", "--plot"], [history, alias]):
        status, _, errors = command("luck", tmp_path / "top", option, target)
        assert (status, "one of the files that are read" in errors) == (2, True)
    assert history.read_text(encoding="utf-8") == stars()
    assert "the same file" in command("luck", history, "-o", tmp_path / "a.svg", "--plot", tmp_path / "a.svg")[2]
    assert command("luck", tmp_path / "top", "-o", tmp_path / "top/hands.csv")[0] == 0
