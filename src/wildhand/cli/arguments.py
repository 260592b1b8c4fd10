"""Options that the commands share, and cards spread over several arguments."""

from collections.abc import Callable, Sequence
from functools import wraps
from itertools import groupby
from typing import Any

import click

from wildhand import Game
from wildhand.cards.reader import count_cards
from wildhand.rules.decks import LOWEST_RANKS, WILD_RULES
from wildhand.rules.variants import OTHER_SPELLINGS, VARIANTS
from wildhand.rules.words import LANGUAGES

Callback = Callable[..., None]

_CARD_OPTIONS = ("--board", "--dead")


def _joined(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str:
    return " ".join(values)


def cards_option(name: str, help: str) -> Callable[[Callback], Callback]:
    """An option that takes cards. Given twice, it takes the cards of both."""
    return click.option(name, multiple=True, metavar="CARDS", callback=_joined, help=help)


def jokers_option(default: int) -> Callable[[Callback], Callback]:
    return click.option("--jokers", type=click.IntRange(0, 2), default=default, show_default=True, help="In the deck.")


board_option = cards_option("--board", "The shared cards.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
language_option = click.option(
    "--language", type=click.Choice(list(LANGUAGES)), default="en", help="Of hands in words."
)
partial_option = click.option("--partial", is_flag=True, help="Also rank hands of 1 to 4 cards.")
threads_option = click.option("--threads", type=click.IntRange(1), metavar="N", help="Default: all usable cores.")


def game_options(jokers: int) -> Callable[[Callback], Callback]:
    """Adds the fields of `Game` as options, and passes them on as `game`."""

    def choice(name: str, values: Sequence[str], help: str) -> Callable[[Callback], Callback]:
        return click.option(name, type=click.Choice(values), default=values[0], show_default=True, help=help)

    def decorate(callback: Callback) -> Callback:
        @choice("--variant", [*VARIANTS, *OTHER_SPELLINGS], "The game.")
        @choice("--deck", list(LOWEST_RANKS), "Short decks run from six to ace.")
        @jokers_option(jokers)
        @choice("--wild", WILD_RULES, "What a wild card may be.")
        @click.option("--wild-cards", metavar="TEXT", help='Ranks and cards that are wild, such as 2 or "Jh Js".')
        @wraps(callback)
        def with_game(variant: str, deck: str, jokers: int, wild: str, wild_cards: str | None, **others: Any) -> None:
            callback(game=Game(variant, deck, jokers, wild, wild_cards), **others)

        return with_game

    return decorate


def is_one_card(word: str) -> bool:
    return count_cards(word) == 1


class CardCommand(click.Command):
    """A command in which `--board Ah Kd 2c` needs no quotes.

    The option takes all the single cards that follow it, so it never guesses where they end. The exception is a
    quoted value before any argument, as in `--board "Ah Kd 2c" As Ks`.
    """

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = [each for each in self.params if isinstance(each, click.Option) and not each.is_flag]
        takes_value = {name for option in options for name in option.opts}
        words: list[str] = []
        gathering = after_argument = False
        for word in args:
            if gathering and is_one_card(word):
                words[-1] += " " + word
                continue
            option, _, value = word.partition("=")
            if words and words[-1] in takes_value:
                option, value = words[-1], word
            after_argument |= not option.startswith("-")
            gathering = option in _CARD_OPTIONS and bool(value) and (after_argument or is_one_card(value))
            words.append(word)
        return super().parse_args(ctx, words)


def group_hands(words: Sequence[str], game: Game, is_part: Callable[[str], bool] = is_one_card) -> list[str]:
    """One text for each player. A run of single cards is cut into hands of the game's size."""
    size = game.hole_size
    hands: list[str] = []
    for single, grouped in groupby(words, is_part):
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
