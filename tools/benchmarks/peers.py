"""The peers' equity calls, on one thread, each returning the first player's equity."""

import ctypes
from collections.abc import Sequence

import poker_equity
from pokerfast import equity as ompeval
from xiapl import card as xiapl_card
from xiapl import range as xiapl_range
from xiapl import simulation, utils

from wildhand import parse_cards

OMPEVAL = "OMPEval (pokerfast)"


def ompeval_exact(players: Sequence[str], board: str = "", dead: str = "") -> float:
    return ompeval.equity(players, board, dead, exact=True, threads=1)[0]


def ompeval_sample(players: Sequence[str], stderr: float) -> tuple[float, int]:
    """The equity and the number of trials, which the peer chooses."""
    ranges = (ctypes.c_char_p * len(players))(*(player.encode() for player in players))
    equities, trials = (ctypes.c_double * len(players))(), ctypes.c_uint64()
    ompeval._load().pf_equity(ranges, len(players), b"", b"", 0, stderr, 1, 0.0, equities, ctypes.byref(trials))
    return equities[0], trials.value


def _mask(cards: str) -> int:
    return utils.cards_to_mask([xiapl_card.Card.from_string(str(card)) for card in parse_cards(cards)])


def _options(trials: int) -> simulation.SimulationOptions:
    options = simulation.SimulationOptions.mc_random(trials) if trials else simulation.SimulationOptions.exact()
    options.threads = 1
    return options


def xiapl_hands(players: Sequence[str], board: str = "") -> float:
    game = simulation.GameType.Plo if len(players[0]) == 8 else simulation.GameType.Holdem
    return (
        simulation.calculate_equity(list(map(_mask, players)), _mask(board), _options(0), game=game).players[0].equity
    )


def xiapl_ranges(players: Sequence[str], board: str = "", trials: int = 0, omaha: bool = False) -> float:
    game = simulation.GameType.Plo if omaha else simulation.GameType.Holdem
    hero, villain = (
        xiapl_range.Range.all(game=game) if text == "random" else xiapl_range.Range.from_string(text, game=game)
        for text in players
    )
    mode = simulation.RangeEquityMode.AggregateOnly
    return simulation.calculate_range_equity(hero, villain, _mask(board), _options(trials), mode).hero_aggregate_equity


def poker_equity_exact(variant: str, players: Sequence[str]) -> float:
    return poker_equity.exact_from_text(variant, players)["players"][0]["equity"]


def poker_equity_sample(variant: str, players: Sequence[str], trials: int) -> float:
    return poker_equity.chunk_from_text(variant, players, samples=trials, threads=1)["players"][0]["equity"]
