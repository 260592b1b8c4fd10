"""The showdown of each row of a file."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate, chain, islice
from typing import Any

from wildhand import CardError, Game, GameError, Showdown
from wildhand.cards.card import Cards
from wildhand.cards.reader import count_cards, named_cards
from wildhand.hand_files import columns
from wildhand.hand_files.columns import Board, Cells, Choices
from wildhand.hand_files.decoding import SheetError, Warn
from wildhand.hand_files.jobs import Job, batches, refuse_near_misses, with_hint, without_earlier_results
from wildhand.hand_files.likely_games import size_checker
from wildhand.hand_files.reading import Row, Sheet, read_sheet
from wildhand.operations.ranking import settle_table
from wildhand.rules.variants import VARIANTS

_LINES_AHEAD = 10_000
_JSON_KEYS = ["winners", "hands", "descriptions", "shares", "lows", "low_winners"]
_FOLDED = ("-", "'-")  # The second is how CSV output guards the first.

# From a row's cells to its hands and its board.
Reader = Callable[[Cells], tuple[list[Cards], Cards]]


def _cut_line(choices: Choices, game: Game, cells: Cells) -> tuple[list[Cards], Cards]:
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
    return [cards[start : start + size] for start in range(0, dealt, size)], cards[dealt:]


def _with_seats_counted(sheet: Sheet, read: Reader, lines: int) -> tuple[Sheet, int]:
    """The most seats on the first few lines, since a CSV header comes before the rows."""
    first: list[Row] = []
    seats, rest = 2, sheet.rows
    try:
        for row in islice(sheet.rows, lines):
            first.append(row)
            with suppress(CardError):
                seats = max(seats, len(read(row[1])[0]))
    except SheetError as error:
        rest = _failing(error)
    return sheet._replace(rows=chain(first, rest)), seats


def _failing(error: SheetError) -> Iterator[Row]:
    """So that a fault comes after the rows before it."""
    yield from ()
    raise error


def _column_reader(sheet: Sheet, choices: Choices, warn: Warn) -> Reader:
    seats = columns.seat_columns(sheet.header, choices)
    board = Board(sheet.header, choices, seats, warn)
    has = {"board": board.whole or choices.board, "turn": True, "dead": True}
    refuse_near_misses(sheet.header, 0 if choices.cards else len(seats), seats + board.places, has)

    def read(cells: Cells) -> tuple[list[Cards], Cards]:
        hands: list[Cards] = ["" if cells[seat].strip() in _FOLDED else choices.as_text(cells[seat]) for seat in seats]
        return hands, board.read(cells, "")

    return read


def _added_columns(seats: int, split: bool) -> list[str]:
    fields = ["strength", "description", *["low_strength", "low_description"] * split]
    return ["winners", *["low_winners"] * split, *(f"{field}{seat + 1}" for seat in range(seats) for field in fields)]


def _cells(result: Showdown, language: str) -> list[str]:
    sides = [result.winners] if result.low_winners is None else [result.winners, result.low_winners]
    cells = [" ".join(str(seat + 1) for seat in winners) for winners in sides]
    for seat, (hand, words) in enumerate(zip(result.hands, result.descriptions(language), strict=True)):
        cells += [str(hand.strength or ""), words or ""] if hand else ["", ""]
        if result.lows:
            low = result.lows[seat]
            cells += [str(low.strength), low.describe(language)] if low else ["0" * bool(hand), ""]
    return cells


def showdown_job(
    lines: Iterator[str], choices: Choices, warn: Warn, as_json: bool, game: Game, language: str, look_ahead: bool
) -> Job:
    """`look_ahead` is for a file on disk; a pipe must be answered line by line."""
    sheet = read_sheet(lines, partial(columns.is_showdown_header, choices), choices.cards_in, not choices.cards)
    split = VARIANTS[game.variant].is_split
    read: Reader = partial(_cut_line, choices, game)
    if choices.cards or columns.is_spot_header(choices, sheet.header):
        seats = len(columns.seat_columns(sheet.header, choices))
        sheet = without_earlier_results(sheet, _added_columns(seats, split))
        read = _column_reader(sheet, choices, warn)
    else:
        earlier = sum(name.startswith("strength") for name in sheet.header)
        sheet = without_earlier_results(sheet, _added_columns(earlier, split))
        if len(sheet.header) > 1:
            columns.seat_columns(sheet.header, choices)  # It raises an error that says what is missing.
        sheet, seats = _with_seats_counted(sheet, read, _LINES_AHEAD if look_ahead else 1)
    added = _added_columns(seats, split)
    check_sizes = size_checker(game, warn)

    def settled(row: Row) -> Any:
        line, cells, fault = row
        if fault:
            return fault
        try:
            hands, board = read(cells)
            answer = settle_table(hands, board, game, language)
        except (CardError, GameError) as error:
            hint = choices.hint([cell for cell in cells if len(cell.split()) > 1])
            if sheet.plain and "player" in cells[0].lower():
                hint = "; a header needs player1, player2 and so on, without a gap"
            return with_hint(error, hint)
        check_sizes((len(named_cards(hands[answer.result.winners[0]], "")), len(named_cards(board, ""))), line)
        if as_json:
            return answer.document()
        if len(hands) > seats:
            return CardError(f"{len(hands)} hands, where the first lines gave the columns {seats}; pass --json")
        own = _cells(answer.result, language)
        return own + [""] * (len(added) - len(own))

    return Job(sheet, _JSON_KEYS if as_json else added, ((rows, [*map(settled, rows)]) for rows in batches(sheet.rows)))
