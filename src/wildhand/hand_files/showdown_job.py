"""The showdown of each row of a file."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import accumulate, chain, islice, product
from typing import Any, NamedTuple

from wildhand import CardError, Game, GameError, Showdown, format_cards
from wildhand.cards.card import Cards
from wildhand.cards.reader import count_cards, named_cards
from wildhand.hand_files import columns
from wildhand.hand_files.board_columns import Boards
from wildhand.hand_files.columns import Cells, Choices
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.jobs import BOARD_ADVICE, Job, batches, refuse_near_misses, with_hint, without_earlier_results
from wildhand.hand_files.money_columns import MoneyColumns
from wildhand.hand_files.reading import Row, Sheet, read_sheet
from wildhand.hand_files.unread_cards import UnreadCards
from wildhand.operations.boards import board_arguments
from wildhand.operations.ranking import settle_table
from wildhand.rules.game import structure_of, suit_hands, takes_ranks_alone
from wildhand.support.text_streams import Warn

_LINES_AHEAD = 10_000
_JSON_KEYS = ["winners", "hands", "descriptions", "shares", "lows", "low_winners"]


class _Table(NamedTuple):
    hands: list[Cards]
    boards: list[str]
    money: dict[str, Any]


Reader = Callable[[Cells], _Table]


def _cut_line(choices: Choices, game: Game, cells: Cells) -> _Table:
    words = re.split(r"[\s,;|/]+", cells[0]) if takes_ranks_alone(game) else []
    if len(words) > 1 and all(len(re.findall("10|[^-]", word)) == game.hole_size for word in words):  # as in A2345
        return _Table([*suit_hands(words, game)], [""] * choices.runs, {})
    cards = named_cards(choices.as_text(cells[0]), "")
    size, dealt = game.hole_size, len(cards) - game.board_size
    if dealt < 2 * size or dealt % size:
        board = f" and a board of {game.board_size}" * bool(game.board_size)
        advice = "; for hands of five, pass --variant draw" * (size != 5 and len(cards) >= 10 and len(cards) % 5 == 0)
        raise CardError(f"{len(cards)} cards are not two or more hands of {size}{board}{advice}")
    if "-" in cells[0].split() and cells[0].split().count("-") != len(cards) - 1:
        raise CardError("a folded seat, -, needs a header with a column for each player")
    ends = list(accumulate(map(count_cards, re.split("[|/]", cells[0]))))
    if len(ends) < len(cards) and any(end % size if end < dealt else 0 < end - dealt < 3 for end in ends):
        board = f" and a whole board of {game.board_size}" * bool(game.board_size)
        raise CardError(f"its groups are not hands of {size}{board}; give a header with a column for each player")
    hands: list[Cards] = [cards[start : start + size] for start in range(0, dealt, size)]
    return _Table(hands, [format_cards(cards[dealt:])] * choices.runs, {})


def _with_most(sheet: Sheet, count: Callable[[Cells], int], lines: int) -> tuple[Sheet, int]:
    """The most seats or boards on the first few lines, since a CSV header comes before the rows."""
    first: list[Row] = []
    most, rest = 0, sheet.rows
    try:
        for row in islice(sheet.rows, lines):
            first.append(row)
            with suppress(CardError):
                most = max(most, count(row[1]))
    except SheetError as error:
        rest = _failing(error)
    return sheet._replace(rows=chain(first, rest)), most


def _failing(error: SheetError) -> Iterator[Row]:
    """So that a fault comes after the rows before it."""
    yield from ()
    raise error


def _column_reader(
    sheet: Sheet, choices: Choices, warn: Warn, game: Game, rules: Mapping[str, Any]
) -> tuple[Reader, Boards]:
    """`rules` are for every row that has bets, and stand in place of the columns of their names."""
    seats = columns.seat_columns(sheet.header, choices)
    extras = [name for name in ("dead_money", "rake") if name not in rules]
    money = MoneyColumns(sheet.header, choices, len(seats), extras)
    boards = Boards(sheet.header, choices, seats + money.places, warn, game)
    has = {"board": boards.first.whole or choices.board, "turn": True, "dead": True}
    used = seats + boards.places + money.places
    refuse_near_misses(sheet.header, 0 if choices.cards else len(seats), used, has)
    dead = [place for place, meant in columns.near_misses(sheet.header, used) if meant == "dead"]
    unread = UnreadCards(sheet.header, used + boards.first.doubtful + dead, BOARD_ADVICE, warn, choices.ids, game)

    def read(cells: Cells) -> _Table:
        texts, dealt = [choices.seat_text(cells[seat]) for seat in seats], boards.read(cells)
        if unread.other_cells and not choices.board and count_cards(dealt[0]) < game.board_size:
            unread.check(cells)
        stakes = money.read(cells, texts)
        return _Table([*suit_hands(texts, game)], dealt, stakes and {**stakes, **rules})

    return read, boards


def _added_columns(seats: int, split: bool, by_board: bool = False, paid: bool = False) -> list[str]:
    fields = ["strength", "description", *["low_strength", "low_description"] * split]
    sides = ["winners", *["low_winners"] * split]
    return [
        *sides,
        *(f"{field}{seat + 1}" for seat in range(seats) for field in fields),
        *(f"{side}_by_board" for side in sides * by_board),
        *(f"payout{seat + 1}" for seat in range(seats * paid)),
    ]


def _without_earlier_showdowns(sheet: Sheet, seats: int, split: bool) -> Sheet:
    """Whatever options the earlier run had. The longest set of columns goes first, since it starts as the others do."""
    for by_board, paid in product((True, False), repeat=2):
        sheet = without_earlier_results(sheet, _added_columns(seats, split, by_board, paid))
    return sheet


def _winners(result: Showdown) -> list[str]:
    """A cell for each side."""
    sides = [result.winners] if result.low_winners is None else [result.winners, result.low_winners]
    return [" ".join(str(seat + 1) for seat in winners) for winners in sides]


def _cells(result: Showdown, language: str) -> list[str]:
    cells = _winners(result)
    for seat, (hand, words) in enumerate(zip(result.hands, result.descriptions(language), strict=True)):
        cells += [str(hand.strength or ""), words or ""] if hand else ["", ""]
        if result.lows:
            low = result.lows[seat]
            cells += [str(low.strength), low.describe(language)] if low else ["0" * bool(hand), ""]
    return cells


def showdown_job(
    lines: Iterator[str],
    choices: Choices,
    warn: Warn,
    as_json: bool,
    game: Game,
    language: str,
    rules: Mapping[str, Any],
    variant_named: bool,
    look_ahead: bool,
) -> Job:
    """`look_ahead` is for a file on disk; a pipe must be answered line by line."""
    sheet = read_sheet(lines, partial(columns.is_showdown_header, choices), choices.cards_in, not choices.cards)
    split, ahead = structure_of(game).is_split, _LINES_AHEAD if look_ahead else 1
    read: Reader = partial(_cut_line, choices, game)
    most_boards = choices.runs
    if choices.cards or choices.bets or columns.is_spot_header(choices, sheet.header):
        seats = len(columns.seat_columns(sheet.header, choices))
        sheet = _without_earlier_showdowns(sheet, seats, split)
        read, boards = _column_reader(sheet, choices, warn, game, rules)
        if boards.may_be_several:
            sheet, most_boards = _with_most(sheet, lambda cells: len(boards.read(cells)), ahead)
    else:
        sheet = _without_earlier_showdowns(sheet, sum(name.startswith("strength") for name in sheet.header), split)
        if len(sheet.header) > 1:
            columns.seat_columns(sheet.header, choices)  # It raises an error that says what is missing.
        sheet, seats = _with_most(sheet, lambda cells: len(read(cells).hands), ahead)
        seats = max(seats, 2)
    by_board, paid = most_boards > 1, bool(choices.bets)
    added, width = _added_columns(seats, split, by_board, paid), len(_added_columns(seats, split))
    bets = columns.named(sheet.header, choices.bets)

    def settled(row: Row) -> Any:
        _, cells, fault = row
        if fault:
            return fault
        try:
            hands, dealt, money = read(cells)
            answer = settle_table(hands, *board_arguments(dealt), game, language, variant_named, **money)
        except (CardError, GameError) as error:
            hint = choices.hint([cell for at, cell in enumerate(cells) if len(cell.split()) > 1 and at not in bets])
            if sheet.plain and "player" in cells[0].lower():
                hint = "; a header needs player1, player2 and so on, without a gap"
            return with_hint(error, hint)
        result = answer.result
        if as_json:
            return answer.document()
        if len(hands) > seats:
            return CardError(f"{len(hands)} hands, where the first lines gave the columns {seats}; pass --json")
        own = _cells(result, language)
        own += [""] * (width - len(own))
        own += map(" / ".join, zip(*map(_winners, result.boards), strict=True)) if by_board else ()
        own += map(str, result.payouts or ())
        return own + [""] * (len(added) - len(own))

    keys = _JSON_KEYS + ["boards"] * by_board + ["payouts", "pots"] * paid
    return Job(sheet, keys if as_json else added, ((rows, [*map(settled, rows)]) for rows in batches(sheet.rows)))
