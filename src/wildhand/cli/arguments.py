"""Options that the commands share, and cards spread over several arguments."""

import re
from collections.abc import Callable, Sequence
from functools import wraps
from itertools import groupby
from typing import Any

import click

from wildhand import Game
from wildhand.cards.boards import MOST_BOARDS
from wildhand.cards.reader import count_cards
from wildhand.operations.boards import one_or_several
from wildhand.operations.forms.game_fields import GameFields, variant_from_json
from wildhand.rules.decks import LOWEST_RANKS, OWN_WILD_RULES, WILD_RULES
from wildhand.rules.game import takes_ranks_alone
from wildhand.rules.variants import OTHER_SPELLINGS, VARIANTS
from wildhand.rules.words import LANGUAGES

Callback = Callable[..., None]

GAME_OPTIONS = tuple(GameFields.__annotations__)
_CARD_OPTIONS = ("--board", "--dead", "--against")
_VARIANT_HELP = f"""{", ".join(VARIANTS)}; or a house game, as {{"name": "Ours", "hole": 3, "board": 5}}."""
_IS_RANK = re.compile("10|[2-9TJQKA]", re.IGNORECASE).fullmatch
_IS_NUMBER = re.compile(r"-?[0-9][0-9.]*").fullmatch


def boards_options(callback: Callback) -> Callback:
    """Adds `--board` and `--runs`, for `given_boards`."""
    shared = "The shared cards. Repeat it for each street, or for each board."
    runs = click.option("--runs", type=click.IntRange(1, MOST_BOARDS), default=1, metavar="N", help="Run it N times.")
    return click.option("--board", multiple=True, metavar="CARDS", help=shared)(runs(callback))


def given_boards(parts: Sequence[str], runs: int, game: Game) -> list[str]:
    boards = one_or_several(parts, game)
    if runs > 1 and len(boards) > 1:
        raise click.UsageError(f"--runs repeats one board, and --board gives {len(boards)}")
    return boards * runs


def seat_or_fold(word: str) -> str | None:
    return None if word.strip() == "-" else word


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
language_option = click.option(
    "--language", type=click.Choice(list(LANGUAGES)), default="en", help="Of hands in words."
)
threads_option = click.option("--threads", type=click.IntRange(1), metavar="N", help="Default: all usable cores.")


class _VariantChoice(click.Choice):  # type: ignore[type-arg]
    """One of our names, or the JSON of a `Variant`."""

    def __init__(self) -> None:
        super().__init__([*VARIANTS, *OTHER_SPELLINGS])

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return variant_from_json(value) if value.lstrip().startswith("{") else super().convert(value, param, ctx)

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "NAME|JSON"


def game_options(jokers: int, variant: str = "holdem") -> Callable[[Callback], Callback]:
    """Adds the fields of `Game` as options, and passes them on as `game`."""

    def choice(name: str, values: Sequence[str], help: str) -> Callable[[Callback], Callback]:
        return click.option(name, type=click.Choice(values), default=values[0], show_default=True, help=help)

    def decorate(callback: Callback) -> Callback:
        @click.option("--variant", type=_VariantChoice(), default=variant, show_default=True, help=_VARIANT_HELP)
        @choice("--deck", list(LOWEST_RANKS), "Short decks run from six to ace.")
        @click.option("--jokers", type=click.IntRange(0, 2), default=jokers, show_default=True, help="In the deck.")
        @choice("--wild", WILD_RULES, "What a wild card may be.")
        @click.option("--wild-cards", metavar="TEXT", help='Ranks and cards that are wild, such as 2 or "Jh Js".')
        @click.option("--own-wild", type=click.Choice(OWN_WILD_RULES), help="That rank of each hand is wild for it.")
        @wraps(callback)
        def with_game(**options: Any) -> None:
            callback(game=Game(**{name: options.pop(name) for name in GAME_OPTIONS}), **options)

        return with_game

    return decorate


def is_one_card(word: str) -> bool:
    return count_cards(word) == 1


class CardCommand(click.Command):
    """A command in which `--board Ah Kd 2c` and `--bets 10 50` need no quotes.

    The option takes all the single cards that follow it, so it never guesses where they end. The exception is a
    quoted value before any argument, as in `--board "Ah Kd 2c" As Ks`.
    """

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = [each for each in self.params if isinstance(each, click.Option) and not each.is_flag]
        takes_value = {name for option in options for name in option.opts}
        words: list[str] = []
        belongs: Callable[[str], object] | None = None  # to the option before it
        after_argument = False
        for word in args:
            if belongs and belongs(word):
                words[-1] += " " + word
                continue
            option, _, value = word.partition("=")
            if words and words[-1] in takes_value:
                option, value = words[-1], word
            after_argument |= not option.startswith("-")
            gathers = option in _CARD_OPTIONS and bool(value) and (after_argument or is_one_card(value))
            counts = option == "--bets" or (option == "--prizes" and after_argument)
            belongs = is_one_card if gathers else _IS_NUMBER if counts and _IS_NUMBER(value) else None
            if option in _CARD_OPTIONS and _IS_RANK(value):
                belongs = _IS_RANK
            words.append(word)
        return super().parse_args(ctx, words)


def group_hands(words: Sequence[str], game: Game, is_part: Callable[[str], bool] = is_one_card) -> list[str]:
    """One text for each player. A run of single cards is cut into hands of the game's size."""
    size = game.hole_size
    hands: list[str] = []
    for single, grouped in groupby(
        words, lambda word: is_part(word) or bool(takes_ranks_alone(game) and _IS_RANK(word))
    ):
        run = list(grouped)
        if not single:
            hands += run
        elif len(run) < size and not game.board_size:  # hands grow, so they may be short
            hands.append(" ".join(run))
        elif len(run) % size:
            raise click.UsageError(f"{' '.join(run)} does not split into hands of {size} cards; quote each hand")
        else:
            hands += [" ".join(run[start : start + size]) for start in range(0, len(run), size)]
    return hands
