import pickle

import pytest

import wildhand
from helpers import ROOT
from wildhand import Game, GameError, evaluate
from wildhand.messages.game_names import IN_CHINESE
from wildhand.rules.variants import VARIANTS


def test_a_game_is_a_frozen_value():
    game = Game("omaha", jokers=1, wild="bug")
    assert (game.variant, game.deck, game.jokers, game.wild) == ("omaha", "full", 1, "bug")
    assert (game.hole_size, game.board_size, Game().hole_size) == (4, 5, 2)
    assert game == pickle.loads(pickle.dumps(game)) == eval(repr(game))
    assert len({game, Game("omaha", "full", 1, "bug"), Game()}) == 2
    with pytest.raises(AttributeError):
        game.jokers = 2
    game.__init__()
    assert game.variant == "omaha"


@pytest.mark.parametrize(
    "fields",
    [{"variant": "bridge"}, {"deck": None}, {"jokers": 3}, {"jokers": True}, {"wild": ["any"]}, {"wild": "any"}],
    ids=str,
)
def test_impossible_games(fields):
    with pytest.raises(GameError, match=next(iter(fields))):
        Game(**fields)


def test_a_game_argument_must_be_a_game():
    with pytest.raises(GameError, match="must be a Game"):
        evaluate("As Ks Qs Js Ts", game="holdem")


def test_the_family_of_errors():
    for error in (wildhand.CardError, wildhand.RangeError, wildhand.GameError, wildhand.TableFileError):
        assert issubclass(error, wildhand.WildhandError)
        assert issubclass(error, ValueError) == (error is not wildhand.TableFileError)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_manual_and_the_page_know_each_game(variant):
    assert f"`{variant}`" in (ROOT / "docs/games.md").read_text(encoding="utf-8")
    assert variant in IN_CHINESE
