"""`wildhand play`: follow a hand at the table."""

import io
import re
import sys
from contextlib import suppress
from typing import NamedTuple

import click

from wildhand import Card, CardError, Equity, Game, GameError, Range, WildhandError
from wildhand.cards.names import JOKER
from wildhand.cards.reader import count_cards, named_cards
from wildhand.cli.arguments import game_options, language_option
from wildhand.cli.commands.draw import holds_table
from wildhand.cli.pasted import Pasted, is_other_line, read_pasted
from wildhand.cli.prompts import has_keyboard
from wildhand.cli.reports.output import (
    category_in_words,
    deck_in_words,
    five_cards,
    in_command_words,
    show,
    show_error,
    show_spot,
    terminal_width,
)
from wildhand.errors import message_of
from wildhand.odds.model.result import error_in_words
from wildhand.operations.draw import HoldRequest, find_holds
from wildhand.operations.forms.request import Allowance
from wildhand.operations.odds import EquityRequest, find_equity
from wildhand.operations.ranking import HandRequest, best_hand, hand_categories
from wildhand.rules.draws import DEALT
from wildhand.rules.game import check_in_deck, most_seats, structure_of, suit_hands, takes_ranks_alone
from wildhand.rules.notation.ranks_alone import is_ranks_alone
from wildhand.support.options import whole_number

_HELP = """\
Paste lines such as Dealt to Hero [9s 4s] and *** FLOP *** [Kc 4c 3h], or type:
new [CARDS]      start the next hand; KK or AKs leaves the suits open
add CARDS        add the flop, turn or river; cards alone do the same
undo             take back the last change
players N        set the number of players, you included
simulate, smlt   sample for longer; Ctrl-C stops it and keeps the figure
help             show this
quit             leave"""
_CLASS = "(?i)(10|[2-9TJQKA]){2}[so]?"

# A terminal can stop a long sample, and a pipe cannot.
_LONG_STDERR = {True: 0.00001, False: 0.0001}
_HOLD_STDERR = 0.001


class State(NamedTuple):
    hole: tuple[Card, ...] | Range  # It is a range such as KK, if the suits were not given.
    board: tuple[Card, ...]
    players: int

    @property
    def known(self) -> tuple[Card, ...]:
        return self.board if isinstance(self.hole, Range) else self.hole + self.board

    def holes(self) -> list[tuple[Card, ...]]:
        """Each that the board leaves possible."""
        if not isinstance(self.hole, Range):
            return [self.hole]
        return [hand for hand, _ in self.hole if not (set(hand) & set(self.board)) - {JOKER}]


class Shell:
    def __init__(self, game: Game, players: int, seed: int | None, language: str) -> None:
        self.game, self.seed, self.language = game, seed, language
        self.states = [State((), (), self._checked_players(players))]
        self.latest: Equity | None = None
        self.interactive = has_keyboard() and sys.stdout.isatty()

    def run(self) -> None:
        show(f"Game: {deck_in_words(self.game)}; {self.states[-1].players} players. Type help for the commands.")
        while True:
            try:
                prompt = "> " if self.states[-1].hole else "Your hole cards: "
                if not self.obey(input(prompt if self.interactive else "")):
                    return
            except EOFError:
                click.echo(nl=self.interactive)
                return
            except KeyboardInterrupt:
                if not self.interactive:
                    raise
                click.echo()
            except WildhandError as error:
                show_error(in_command_words(message_of(error)))

    def obey(self, line: str) -> bool:
        """Carry out one line. False means quit."""
        command, rest = [*line.lstrip("\ufeff").split(maxsplit=1), "", ""][:2]
        state = self.states[-1]
        match command.lower():
            case _ if not command or is_other_line(line):
                pass
            case "quit" | "exit":
                return False
            case "help" | "?":
                show(_HELP)
            case "new":
                fresh = State((), (), state.players)
                self.change(self.with_cards(fresh, rest) if rest else fresh)
            case "add":
                self.change(self.with_cards(state, rest))
            case "players":
                count = int(rest) if rest.strip().isdecimal() and len(rest) < 10 else rest
                self.change(state._replace(players=self._checked_players(count)))
            case "undo":
                if len(self.states) == 1:
                    raise GameError("there is nothing to undo")
                self.states.pop()
                self.report()
            case "simulate" | "smlt":
                if not state.hole:
                    raise GameError("give your hole cards first")
                self.show_chance(_LONG_STDERR[self.interactive])
            case _ if pasted := read_pasted(line):
                self.change(self.with_pasted(state, pasted))
            case word if word.isascii() and word.isalpha() and len(word) > 2 and not self.starts_cards(word, line):
                raise GameError(f"{command!r} is neither a command nor cards; type help for the commands")
            case _:
                self.change(self.with_cards(state, line))
        return True

    def _checked_players(self, players: object) -> int:
        return whole_number("players", players, 2, most_seats(self.game))

    def starts_cards(self, word: str, line: str) -> bool:
        is_lowball = takes_ranks_alone(self.game) and is_ranks_alone(line)
        return bool(count_cards(word) or count_cards(line) or re.fullmatch(_CLASS, word) or is_lowball)

    def with_pasted(self, state: State, pasted: Pasted) -> State:
        if pasted.hole:
            return self.with_cards(State((), (), state.players), pasted.cards)
        if not state.hole:
            raise GameError("give your hole cards first")
        whole = len(named_cards(pasted.cards, "board")) >= 3
        return self.with_cards(state._replace(board=()) if whole else state, pasted.cards)

    def with_cards(self, state: State, text: str) -> State:
        if not state.hole and self.game.hole_size == 2 and re.fullmatch(_CLASS, text.strip()):
            return state._replace(hole=Range(text, self.game))
        held = state.known
        text = str(suit_hands([text, held], self.game)[0])
        cards = named_cards(text, "board" if state.hole and self.game.board_size else "hole", held)
        check_in_deck(held + cards, self.game)
        if not self.game.board_size:  # The hand itself grows.
            if not 1 <= len(cards) <= self.game.hole_size - len(held):
                raise CardError(f"hole: it has room for {self.game.hole_size - len(held)} more, not {len(cards)} cards")
            return state._replace(hole=held + cards)
        if not state.hole:
            if len(cards) != self.game.hole_size:
                raise CardError(f"hole: expected {self.game.hole_size} cards, not {len(cards)}")
            return state._replace(hole=cards)
        room = self.game.board_size - len(state.board)
        if not 1 <= len(cards) <= room:
            raise CardError(f"board: it has room for {room} more, and that is {len(cards)} cards")
        state = state._replace(board=state.board + cards)
        if not state.holes():
            raise CardError(f"board: that leaves no {state.hole} for you to hold")
        return state

    def change(self, state: State) -> None:
        self.states.append(state)
        self.report()

    def report(self) -> None:
        hole, board, players = self.states[-1]
        if not hole:
            show(f"A new hand, for {players} players.")
            return
        variant = structure_of(self.game)
        holes = self.states[-1].holes() if len(board) >= variant.least_board or not variant.has_plays else []
        requests = [HandRequest(cards=each, board=board, game=self.game, partial=True) for each in holes]
        hands = [hand for request in requests for hand in best_hand(request).result if hand]
        if isinstance(hole, Range):
            show(f"Hole: {hole}, on average over its suits")
            show_spot(self.game, board=board)
            if hands:
                show("; or ".join(dict.fromkeys(hand.describe(self.language) for hand in sorted(hands))))
        else:
            show_spot(self.game, hole=hole, board=board)
            for hand in hands:
                show(f"{hand.describe(self.language)}:", five_cards(hand))
            if len(board) >= max(3, variant.least_board) and (
                names := hand_categories(HandRequest(cards=hole, board=board, game=self.game))
            ):
                show(f"You have: {', '.join(map(category_in_words, names))}")
        self.show_chance(None)
        if variant.has_draw and len(self.states[-1].known) == self.game.hole_size:
            self.show_holds()

    def show_holds(self) -> None:
        state = self.states[-1]
        if state.players > most_seats(self.game, 2 * self.game.hole_size):
            show("The deck has too few cards left for a draw.")
            return
        request = HoldRequest(
            hand=state.known,
            against=[DEALT] * (state.players - 1),
            game=self.game,
            stderr=_HOLD_STDERR,
            seed=self.seed,
        )
        found = find_holds(request).result
        show("That is with no draw for anybody. The best ways to draw, against hands that draw too:")
        show(holds_table(found[:3], pays=False))

    def show_chance(self, stderr: float | None) -> None:
        hole, board, players = self.states[-1]
        latest = self.latest if stderr else None  # A longer sample that is stopped at once keeps the last figure.

        def refine(so_far: Equity) -> None:
            nonlocal latest
            if so_far.seed is not None:  # Part of an exact count is biased.
                latest = so_far
                if self.interactive:
                    # A line that wraps cannot be rewritten in place.
                    click.echo(f"\r\x1b[K{_chance(so_far, self.game)[: terminal_width() - 1]}", nl=False)

        ending = ""
        try:
            request = EquityRequest(
                players=[hole, *["random"] * (players - 1)], board=board, game=self.game, stderr=stderr, seed=self.seed
            )
            latest = find_equity(request, Allowance(progress=refine)).result
        except KeyboardInterrupt:
            if not self.interactive:
                raise
            ending = " Stopped."
        self.latest = latest
        line = ((_chance(latest, self.game) if latest else "") + ending).strip()
        click.echo(f"\r\x1b[K{line}" if self.interactive else line)


def _chance(result: Equity, game: Game) -> str:
    own = result.players[0]
    method = "exact" if result.exact else f"+/-{error_in_words(own.stderr or 0)}"
    names = {"win": own.win, "tie": own.tie}
    if own.high_win is not None:
        first, second = structure_of(game).side_names
        names = {"scoop": own.win, first: own.high_win, second: own.low_win or 0}
    parts = ", ".join(f"{name} {share:.2%}" for name, share in names.items())
    return f"Against {len(result.players) - 1}: equity {own.equity:.2%} ({method}), {parts}."


@click.command("play")
@game_options(jokers=0)
@click.option("--players", type=int, default=2, show_default=True, help="You included.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Repeat the samples.")
@language_option
def play_command(game: Game, players: int, seed: int | None, language: str) -> None:
    """Follow a hand at the table: your best five, and your odds."""
    with suppress(ImportError):
        import readline  # It gives `input` line editing and history.

        for setting in "input-meta on", "output-meta on", "convert-meta off":  # In the C locale, 黑 is a shortcut.
            readline.parse_and_bind(f"set {setting}")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    Shell(game, players, seed, language).run()
