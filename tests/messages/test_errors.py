"""The field and the words of errors, through real calls."""

import copy
import pickle
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import wildhand as w
from wildhand import CardError, Game, GameError, RangeError, TableFileError, WildhandError
from wildhand.errors import message_of
from wildhand.messages.message import Message, catalogue

FLOP = "2c 7d 9h"
# Each call, with its error's text, field and Chinese cause.
CASES = [
    (lambda: w.evaluate("As Kd", "As 2c 3c"), "cards: As is given twice", "cards", "As 出现了两次"),
    (lambda: w.evaluate("As Kd", "2c 2c 3c"), "board: 2c is given twice", "board", "2c 出现了两次"),
    (
        lambda: w.equity(["AhKh", "As W"]),
        "players[1]: a joker is given, but the deck has none; pass game=Game(jokers=2)",
        "players[1]",
        "给出了一张鬼牌，但牌组里没有鬼牌；请传入 game=Game(jokers=2)",
    ),
    (
        lambda: w.equity(["AhKh", "QQ,AAs"]),
        "players[1]: cannot read 'AAs' at character 4 of the range: a pair takes no s or o",
        "players[1]",
        "无法识别范围第 4 个字符处的 'AAs'：对子不能加 s 或 o",
    ),
    (
        lambda: w.Range("AA,(KK", Game("omaha")),
        "cannot read '(KK' at character 4 of the range: a bracket is never closed",
        None,
        "无法识别范围第 4 个字符处的 '(KK'：有括号没有闭合",
    ),
    (
        lambda: w.Range([[51, 51]]),
        "a hand of the range: As is given twice",
        None,
        "范围中的一手牌：As 出现了两次",
    ),
    (
        lambda: w.equity_by_hand("AA", "KK:0"),
        "villain: the range 'KK:0' is empty",
        "villain",
        "范围 'KK:0' 是空的",
    ),
    (
        lambda: Game(deck="long"),
        "deck must be one of 'full', 'short', 'short-trips', not 'long'",
        "deck",
        "必须是 'full'、'short'、'short-trips' 之一，而不是 'long'",
    ),
    (
        lambda: Game("razz", "short"),
        "a short deck goes with the five-card high games only, not with razz",
        "deck",
        "短牌只能用于五张牌比大的玩法，不能用于 Razz（梭哈比小）",
    ),
    (
        lambda: w.showdown(["AsKs", "QdQc"], FLOP, bets=[1, -1]),
        "bets[1] must be a finite number of 0 or more, not -1",
        "bets[1]",
        "必须是不小于 0 的有限数，而不是 -1",
    ),
    (
        lambda: w.evaluate_batch(np.array([[0, 1, 2, 3, 4], [0, 0, 2, 3, 4]])),
        "row 1, cards: 2c is given twice",
        "cards",
        "2c 出现了两次",
    ),
    (lambda: w.parse_batch(["As", None]), "row 1, column: it is missing", "column", "缺少这一项"),
    (
        lambda: list(w.equity_many([{"players": ["AsKs", "QQ"]}, {"players": ["AsKs", "As2c"]}])),
        "spots[1]: players[1]: As is given twice",
        "players[1]",
        "As 出现了两次",
    ),
]


def error_of(call):
    with pytest.raises(WildhandError) as caught:
        call()
    return caught.value


def all_about(error):
    words = error.describe(), error.describe("zh")
    return type(error), str(error), error.args, error.field, message_of(error).kind, words


@pytest.mark.parametrize(("call", "text", "field", "chinese"), CASES, ids=range(len(CASES)))
def test_the_field_and_the_cause(call, text, field, chinese):
    error = error_of(call)
    assert (str(error), error.field, error.describe("zh")) == (text, field, chinese)
    assert text.endswith(error.describe())
    assert field is None or not error.describe().startswith(field)
    assert (error.args, type(error.args[0]), repr(error)) == ((text,), str, f"{type(error).__name__}({text!r})")


@pytest.mark.parametrize("call", [call for call, *_ in CASES], ids=range(len(CASES)))
def test_a_copy_keeps_everything(call):
    error = error_of(call)
    error.add_note("a note")
    pickled = [pickle.loads(pickle.dumps(error, protocol)) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    for other in copy.copy(error), copy.deepcopy(error), *pickled:
        assert (all_about(other), other.__notes__) == (all_about(error), ["a note"])


def test_an_error_comes_whole_from_a_process_pool():
    here = error_of(lambda: w.equity(["AhKh", "QQ,AAs"]))
    with ProcessPoolExecutor(1) as pool:
        assert all_about(pool.submit(w.equity, ["AhKh", "QQ,AAs"]).exception()) == all_about(here)


def test_an_error_comes_whole_from_a_dask_worker():
    distributed = pytest.importorskip("distributed")
    here = error_of(lambda: w.equity(["AhKh", "QQ,AAs"]))
    with distributed.Client(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        assert all_about(client.submit(w.equity, ["AhKh", "QQ,AAs"]).exception()) == all_about(here)


def test_a_pickle_outlives_its_kind(monkeypatch):
    stored = pickle.dumps(error_of(lambda: w.evaluate("As As")))
    monkeypatch.delitem(catalogue(), "repeated_card")
    error = pickle.loads(stored)
    assert (str(error), error.field, error.describe("zh")) == ("cards: As is given twice", "cards", "As is given twice")


@pytest.mark.parametrize("kind", [WildhandError, CardError, RangeError, GameError, TableFileError])
def test_a_program_may_make_an_error_of_any_text(kind):
    error = kind("board: {not} a template")
    assert (error.args, error.field) == (("board: {not} a template",), None)
    assert str(error) == error.describe() == error.describe("zh") == "board: {not} a template"
    assert (kind().args, kind().describe(), kind("one", 2).args) == ((), "", ("one", 2))


def test_a_program_may_change_an_error_or_extend_its_class():
    error = error_of(lambda: w.evaluate("As As"))
    assert str(type(error)(f"hand 3: {error}")) == "hand 3: cards: As is given twice"
    error.args = (f"hand 3: {error.args[0]}",)
    assert str(error) == error.describe() == "hand 3: cards: As is given twice"

    class FormError(CardError):
        def __init__(self, field):
            super().__init__("it is empty")
            self.field = field

    assert (FormError("flop").field, str(FormError("flop"))) == ("flop", "it is empty")


def test_an_error_without_chinese_words_falls_back_to_english(tmp_path):
    error = error_of(lambda: w.load(tmp_path))
    assert (type(error), error.field) == (TableFileError, None)
    assert error.describe("zh") == error.describe() == str(error)
    assert str(error).endswith("then name DIR in WILDHAND_TABLES or pass it to wildhand.load()")


def test_an_unknown_language_is_refused():
    error = error_of(lambda: CardError(Message("third_joker")).describe("fr"))
    assert (type(error), str(error)) == (GameError, "language must be one of 'en', 'zh', not 'fr'")


def test_only_omaha_is_called_omaha(command):
    game = Game("greek")
    assert str(error_of(lambda: w.evaluate("As", FLOP, game=game))) == "cards: this game needs 2 hole cards, not 1"
    assert error_of(lambda: w.evaluate("As Ks", "2c", game=game)).describe().startswith("this game needs 3 to 5 board")
    assert "and Greek hold'em needs one" in command("deal", "--variant", "greek")[2]


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        ("odds AsW KK", "seat 1: a joker is given, but the deck has none; pass --jokers 2"),
        ("probability AsW --jokers 0", "a joker is given, but the deck has none; pass --jokers 2"),
        ("odds AA KK --wild any", "--wild any is a rule for jokers, so --jokers must be 1 or 2"),
        (
            "odds AA KK --wild bug --wild-cards 2",
            "--wild bug is a rule for jokers alone, so it cannot go with --wild-cards",
        ),
        ("odds AA KK --wild-cards 2c2c", "--wild-cards: 2c is given twice"),
        (
            "odds AA KK --method exact --trials 5",
            "--trials, --stderr and --seconds end a sample, so they cannot go with --method exact",
        ),
        ("odds AA KK --bets 1", "--bets: expected one for each of the 2 seats, folded ones too, not 1"),
        ("odds AA -", "- is a folded seat, which needs --bets"),
        ("odds AA KK:0 --grid", "seat 2: the range 'KK:0' is empty"),
        ("odds AA KK --grid --variant omaha", "--grid and --graph are for hold'em, not 'omaha'"),
        ("odds As2s3s Kd2d3d --by-card --variant razz", "--by-card is for the games with a board, not 'razz'"),
        ("showdown AsKs AsQd --board 2c7d9h", "seat 2: As is given twice"),
        ("hold AsKsQsJs2d --against As", "--against: As is given twice"),
        ("hold AsKsQsJs2d --line flush=1", "--line goes with --pays"),
    ],
)
def test_the_command_names_its_own_options(command, arguments, line):
    assert command(*arguments.split()) == (2, "", f"Error: {line}\n")


def test_a_row_of_a_file_is_worded_by_the_command_too(through):
    fault = "line 2: seat 2: a joker is given, but the deck has none; pass --jokers 2"
    contents = "player1,player2\nAsKs,W2c\n"
    assert through(contents, start=("odds", "--file"))[2] == f"Error: {fault}\n"
    assert through(contents, "--keep-going", start=("odds", "--file"))[1][1][-1] == fault
