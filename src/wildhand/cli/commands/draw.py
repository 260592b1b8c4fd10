"""`wildhand hold` and `wildhand pays`."""

from collections.abc import Sequence
from typing import Any

import click
from click.core import ParameterSource
from rich.table import Table

from wildhand import Game, Hold, PayTable, parse_cards
from wildhand.cards.names import RANK_LETTERS
from wildhand.cli.arguments import GAME_OPTIONS, CardCommand, game_options, json_option, threads_option
from wildhand.cli.reports.output import (
    coloured,
    deck_in_words,
    new_table,
    progress_bar,
    show,
    show_json,
    show_spot,
    type_in_words,
)
from wildhand.cli.request_options import request_options
from wildhand.draw.hold import lows_made
from wildhand.draw.pay_tables import NAMED_TABLES, known_line
from wildhand.odds.model.result import error_in_words
from wildhand.operations.draw import HoldRequest, find_holds, pay_table_document
from wildhand.operations.forms.request import Allowance
from wildhand.rules.game import suit_hands
from wildhand.rules.words import LANGUAGES

_HOLDS_SHOWN = 5
_FAIR_CHANCE = 0.01


def _changed_lines(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[str, float]:
    lines: dict[str, float] = {}
    for text in texts:
        line, _, pay = text.partition("=")
        line = known_line(line.strip().replace("-", "_"))
        try:
            lines[line] = int(pay) if pay.strip().isdecimal() else float(pay)
        except ValueError:
            raise click.BadParameter(f"write a line and its pay, like full_house=8, not {text!r}") from None
    return lines


_line_option = click.option(
    "--line", "lines", multiple=True, callback=_changed_lines, metavar="LINE=PAY", help="Change a line; 0 takes it out."
)


def _outcomes(hold: Hold) -> list[tuple[str, float]]:
    """The likeliest types; or in a low, the best hands that it has a fair chance of."""
    if made := lows_made(hold):
        return [(_low_in_words(name), share) for name, share in made.items() if share >= _FAIR_CHANCE][:3]
    likeliest = sorted(hold.hand_types.items(), key=lambda entry: -entry[1])[:2]
    return [(type_in_words(kind).lower(), share) for kind, share in likeliest]


def _low_in_words(name: str) -> str:
    if len(name) > 1:
        return name.replace("_", " ") + ("s" if name in ("two_card", "three_card") else "")
    return f"{'an' if name in '8A' else 'a'} {LANGUAGES['en'].ranks[RANK_LETTERS.index(name)]}"


def holds_table(found: Sequence[Hold], pays: bool) -> Table:
    sampled = any(hold.stderr for hold in found)
    numbers = ["Pay"] if pays else ["Equity", "Std. error"] if sampled else ["Equity"]
    table = new_table(
        "Keep", "Discard", *numbers, "Next draw makes" if lows_made(found[0]) else "Mostly ends as", numbers=numbers
    )
    for hold in found:
        table.add_row(
            coloured(hold.keep) or "nothing",
            coloured(hold.discard) or "nothing",
            f"{hold.value:.4f}" if pays else f"{hold.value:.2%}",
            *([error_in_words(hold.stderr)] if sampled else []),
            ", ".join(f"{name} {share:.0%}" for name, share in _outcomes(hold)),
        )
    return table


@click.command("hold", cls=CardCommand)
@click.argument("cards", nargs=-1, required=True)
@request_options(HoldRequest, without="hand lines against")
@_line_option
@click.option("--against", multiple=True, metavar="HAND", help="What an opponent keeps, or dealt. It may be repeated.")
@game_options(jokers=0, variant="draw")
@click.option("--all", "every", is_flag=True, help="Show every hold.")
@threads_option
@json_option
def hold_command(
    cards: tuple[str, ...],
    fields: dict[str, Any],
    lines: dict[str, float],
    against: tuple[str, ...],
    game: Game,
    every: bool,
    threads: int | None,
    as_json: bool,
) -> None:
    """Show which CARDS to keep, in video poker or a draw game. JSON has every hold."""
    pays, sources = fields.get("pays"), map(click.get_current_context().get_parameter_source, GAME_OPTIONS)
    if pays is not None:
        if (
            against
            or fields.keys() & {"trials", "stderr", "draws", "keep", "stand"}
            or set(sources) != {ParameterSource.DEFAULT}
        ):
            raise click.UsageError("--pays is exact, and has its own game and no opponent; leave those options out")
        game = PayTable(pays).game
    hand, *rivals, dead = suit_hands([" ".join(cards), *against, fields.pop("dead", "")], game)
    request = HoldRequest(hand=hand, lines=lines, against=[*rivals] or None, dead=dead, game=game, **fields)
    with progress_bar(hidden=pays is not None) as bars:
        bars.add_task("Drawing", total=None)
        answer = find_holds(request, Allowance(threads=threads))
    if as_json:
        show_json(answer.document())
        return
    show_spot(game, cards=parse_cards(hand), dead=parse_cards(dead))
    show(holds_table(answer.result if every else answer.result[:_HOLDS_SHOWN], pays is not None))


@click.command("pays")
@click.argument("name", required=False, type=click.Choice(list(NAMED_TABLES)), metavar="[NAME]")
@_line_option
@json_option
def pays_command(name: str | None, lines: dict[str, float], as_json: bool) -> None:
    """List the video poker tables, or show one.

    It comes with its return, and how often each line pays.
    """
    if name is not None:
        _show_pay_table(PayTable(name, **lines), as_json)
    elif lines:
        raise click.UsageError("--line needs the NAME of a table")
    else:
        _list_pay_tables([PayTable(name) for name in NAMED_TABLES], as_json)


def _list_pay_tables(tables: list[PayTable], as_json: bool) -> None:
    if as_json:
        show_json({"tables": [pay_table_document(pays) for pays in tables]})
        return
    table = new_table("Name", "Return", "Game", numbers=["Return"])
    for pays in tables:
        table.add_row(pays.name, f"{pays.analyze().expected_return:.4%}", deck_in_words(pays.game))
    show(table)


def _show_pay_table(pays: PayTable, as_json: bool) -> None:
    if as_json:
        show_json(pay_table_document(pays))
        return
    analysis = pays.analyze()
    show(f"Table: {pays.name}   Game: {deck_in_words(pays.game)}")
    numbers = "Pays", "Frequency", "Once in", "Return"
    table = new_table("Line", *numbers, numbers=numbers)
    for line, pay in pays.lines.items():
        share = analysis.frequencies[line]
        table.add_row(line, f"{pay:,}", f"{share:.6%}", f"{1 / share:,.1f}" if share else "never", f"{share * pay:.4%}")
    show(table)
    show(f"Return {analysis.expected_return:.4%}, variance {analysis.variance:.2f}, with perfect play")
