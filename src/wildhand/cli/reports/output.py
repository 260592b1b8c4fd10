"""What the commands print."""

from collections.abc import Iterable

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from wildhand import Card, Game, Hand, HandType, format_cards
from wildhand.cards.names import JOKER
from wildhand.cli.reports.wording import CommandWording
from wildhand.messages.message import Message
from wildhand.operations.forms.answer import json_text
from wildhand.ranking.hand import wild_places
from wildhand.rules.game import structure_of
from wildhand.support.terminal_text import without_controls

_SUIT_COLOURS = ("green", "blue", "red", "")


def _console() -> Console:
    console = Console(highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = 200  # A file has no edge to wrap at.
    return console


def show(*parts: object) -> None:
    console = _console()
    with console.capture() as captured:
        console.print(*(without_controls(part) if isinstance(part, str) else part for part in parts))
    click.echo("\n".join(line.rstrip() for line in captured.get().splitlines()), color=True)


def one_line(name: str) -> str:
    """A user's name for something, as it may stand in a table."""
    return without_controls(" ".join(name.split()))


def show_json(value: object) -> None:
    click.echo(json_text(value))


def warn(message: str) -> None:
    click.echo(f"Warning: {without_controls(message)}", err=True)


def hint(message: str) -> None:
    """Beside an answer that is right as asked."""
    click.echo(f"Hint: {without_controls(message)}", err=True)


def show_error(message: str) -> None:
    click.echo("Error: " + without_controls(" ".join(message.splitlines())), err=True)


def in_command_words(message: Message) -> str:
    return CommandWording().whole(message)


def terminal_width() -> int:
    return _console().width


def missing_extra(feature: str, extra: str, packages: str) -> click.ClickException:
    advice = f"run pip install {packages}, or python tools/install.py {extra} in wildhand's clone"
    return click.ClickException(f"{feature} needs the extra {extra!r}: {advice}")


def progress_bar(hidden: bool = False) -> Progress:
    """Bars on standard error that vanish when done, and show only on a terminal."""
    console = Console(stderr=True)
    console.quiet = hidden or not console.is_terminal  # An older rich ends even a disabled bar with a newline.
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    return Progress(*columns, console=console, transient=True, disable=console.quiet, redirect_stdout=False)


def new_table(*headers: str, numbers: Iterable[str] = ()) -> Table:
    """A table in which the columns named in `numbers` are set flush right."""
    table = Table(box=None, pad_edge=False, show_header=any(headers))
    for header in headers:
        table.add_column(header, justify="right" if header in numbers else "left", overflow="fold")
    return table


def coloured(cards: Iterable[Card]) -> Text:
    return Text(" ").join(
        Text(str(card), "bold magenta" if card == JOKER else _SUIT_COLOURS[card % 4]) for card in cards
    )


def deck_in_words(game: Game) -> str:
    jokers = ("no jokers", "1 joker", "2 jokers")[game.jokers]
    jokers += f", {format_cards(game.wild_cards)} wild" if game.wild_cards else ""
    jokers += f", each hand's {game.own_wild} rank wild" if game.own_wild else ""
    jokers += f" ({game.wild})" if game.jokers or game.wild_cards or game.own_wild else ""
    return f"{one_line(structure_of(game).title)}, {game.deck} deck, {jokers}"


def type_in_words(hand_type: HandType) -> str:
    return hand_type.name.replace("_", " ").capitalize()


def category_in_words(name: str) -> str:
    return "open-ended draw" if name == "open_ended" else name.replace("_", " ")


def show_spot(game: Game, **cards: tuple[Card, ...]) -> None:
    """The spot as it was read: each named group of cards that is not empty, then the game."""
    groups = [Text.assemble(f"{name.title()}: ", coloured(group)) for name, group in cards.items() if group]
    show(Text("   ").join([*groups, Text(f"Game: {deck_in_words(game)}")]))


def five_cards(hand: Hand) -> Text:
    """A hand's cards, and what its wild cards stand for."""
    if not hand.substitutes:
        return coloured(hand.cards)
    meant: dict[Card, list[Text]] = {}
    for place, card in zip(wild_places(hand), hand.substitutes, strict=True):
        meant.setdefault(hand.cards[place], []).append(coloured([card]))
    parts = (Text.assemble(f"{wild} = ", Text(", ").join(cards)) for wild, cards in meant.items())
    return Text.assemble(coloured(hand.cards), " (", Text("; ").join(parts), ")")
