"""The showdown of each row of a file."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from functools import partial
from itertools import accumulate, chain, islice, product
from math import inf
from typing import Any, NamedTuple

from wildhand import CardError, Game, GameError, Showdown, format_cards
from wildhand.cards.card import Cards
from wildhand.cards.reader import count_cards, named_cards
from wildhand.hand_files import columns
from wildhand.hand_files.board_columns import Boards
from wildhand.hand_files.columns import Cells, Choices
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.jobs import Job, batches, with_hint, without_earlier_results
from wildhand.hand_files.money_columns import EXTRAS, MoneyColumns
from wildhand.hand_files.reading import Row, Sheet, read_sheet, with_faults_of_cells
from wildhand.hand_files.source import Source
from wildhand.hand_files.unread_cards import UnreadCards, refuse_near_misses
from wildhand.messages.message import Message
from wildhand.operations.boards import board_arguments
from wildhand.operations.showdown import TableRequest, settle_table
from wildhand.pots.amounts import CENT
from wildhand.rules.game import structure_of, suit_hands, takes_ranks_alone

_LINES_AHEAD = 10_000
_JSON_KEYS = ["winners", "hands", "descriptions", "shares", "lows", "low_winners"]


class _Table(NamedTuple):
    hands: list[Cards | None]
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
        board = Message("and_a_board", size=game.board_size) if game.board_size else ""
        advice = Message("advice_draw") if size != 5 and len(cards) >= 10 and len(cards) % 5 == 0 else ""
        raise CardError(Message("line_is_no_table", count=len(cards), size=size, board=board, advice=advice))
    if "-" in cells[0].split() and cells[0].split().count("-") != len(cards) - 1:
        raise CardError(Message("fold_without_header"))
    ends = list(accumulate(map(count_cards, re.split("[|/]", cells[0]))))
    if len(ends) < len(cards) and any(end % size if end < dealt else 0 < end - dealt < 3 for end in ends):
        board = Message("and_a_whole_board", size=game.board_size) if game.board_size else ""
        raise CardError(Message("groups_are_no_hands", size=size, board=board))
    hands: list[Cards | None] = [cards[start : start + size] for start in range(0, dealt, size)]
    return _Table(hands, [format_cards(cards[dealt:])] * choices.runs, {})


def _with_most(sheet: Sheet, count: Callable[[Cells], int], lines: int, enough: float = inf) -> tuple[Sheet, int]:
    """The most seats or boards on the first few lines, since a CSV header comes before the rows."""
    first: list[Row] = []
    most, rest = 0, sheet.rows
    try:
        for row in islice(sheet.rows, lines):
            first.append(row)
            with suppress(CardError):
                most = max(most, count(row[1]))
            if most >= enough:
                break
    except SheetError as error:
        rest = _failing(error)
    return sheet._replace(rows=chain(first, rest)), most


def _failing(error: SheetError) -> Iterator[Row]:
    """So that a fault comes after the rows before it."""
    yield from ()
    raise error


class _Columns:
    """Those of a file with a column for each player. `rules` stand in place of the columns of their names."""

    def __init__(self, names: list[str], choices: Choices, game: Game, rules: Mapping[str, Any]) -> None:
        header = choices.heeded(names)
        self.choices, self.game = choices, game
        self.seats = columns.seat_columns(header, choices)
        self.money = MoneyColumns(header, choices, len(self.seats), list(EXTRAS), rules)
        self.boards = Boards(header, choices, self.seats + self.money.places, game)
        self.places = self.seats + self.boards.places + self.money.places
        has = {"board": self.boards.first.whole or choices.board, "turn": True, "dead": True}
        refuse_near_misses(header, 0 if choices.cards else len(self.seats), self.places, has)
        settled = self.seats + self.boards.first.whole + self.money.places + columns.dead_columns(header)
        self.unread = UnreadCards(header, settled, choices, game, "--cards-column or --board-column")

    def read(self, cells: Cells) -> _Table:
        texts, dealt = [self.choices.seat_text(cells[seat]) for seat in self.seats], self.boards.read(cells)
        return _Table([*suit_hands(texts, self.game)], dealt, self.money.read(cells, texts))


def _with_one_chip(sheet: Sheet, money: MoneyColumns, rules: Mapping[str, Any]) -> tuple[Sheet, Mapping[str, Any]]:
    """A spreadsheet saves 5.00 as 5, so one amount with cents speaks for the whole file. Even a pipe is read ahead."""
    if "chip" in rules or not money.places:
        return sheet, rules
    has_cents = any(isinstance(amount, Decimal) for amount in rules.values())
    if not has_cents:
        sheet, found = _with_most(sheet, money.has_cents, _LINES_AHEAD, enough=1)
        has_cents = found > 0
    return sheet, {**rules, "chip": CENT if has_cents else 1}


def _added_columns(seats: int, split: bool, by_board: bool = False, paid: bool = False) -> list[str]:
    fields = ["strength", "description", *(["low_strength", "low_description"] if split else [])]
    sides = ["winners", "low_winners"] if split else ["winners"]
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
            cells += [str(low.strength), low.describe(language)] if low else ["0" if hand else "", ""]
    return cells


def showdown_job(
    source: Source,
    choices: Choices,
    as_json: bool,
    game: Game,
    language: str,
    rules: Mapping[str, Any],
    variant_named: bool,
    look_ahead: bool,
) -> Job:
    """`look_ahead` is for a file on disk; a pipe is answered line by line, once its chip is known."""
    sheet = read_sheet(source, partial(columns.is_showdown_header, choices), choices.cards_in, not choices.cards)
    split, ahead = structure_of(game).is_split, _LINES_AHEAD if look_ahead else 1
    read: Reader = partial(_cut_line, choices, game)
    most_boards, unread = choices.runs, None
    if choices.cards or choices.bets or columns.is_spot_header(choices, sheet.header):
        seats = len(columns.seat_columns(choices.heeded(sheet.header), choices))
        sheet = _without_earlier_showdowns(sheet, seats, split)
        found = _Columns(sheet.header, choices, game, rules)
        read, unread = found.read, found.unread
        sheet, rules = _with_one_chip(with_faults_of_cells(sheet, found.places), found.money, rules)
        if found.boards.may_be_several:
            sheet, most_boards = _with_most(sheet, lambda cells: len(found.boards.read(cells)), ahead)
    else:
        sheet = _without_earlier_showdowns(sheet, sum(name.startswith("strength") for name in sheet.header), split)
        if len(sheet.header) > 1:
            columns.seat_columns(sheet.header, choices)  # It raises an error that says what is missing.
        sheet, seats = _with_most(with_faults_of_cells(sheet, [0]), lambda cells: len(read(cells).hands), ahead)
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
            if unread:
                unread.check(row, [*hands, *dealt])
            stakes = money and {**money, **rules}
            board, several = board_arguments(dealt)
            request = TableRequest(
                hands=hands,
                board=board,
                boards=several,
                game=game,
                language=language,
                variant_named=variant_named,
                **stakes,
            )
            answer = settle_table(request)
        except (CardError, GameError) as error:
            hint = choices.hint([cell for at, cell in enumerate(cells) if len(cell.split()) > 1 and at not in bets])
            if sheet.plain and "player" in cells[0].lower():
                hint = Message("advice_seat_columns")
            return with_hint(error, hint)
        result = answer.result
        if as_json:
            return answer.document()
        if len(hands) > seats:
            return CardError(Message("more_hands_than_columns", count=len(hands), seats=seats))
        own = _cells(result, language)
        own += [""] * (width - len(own))
        own += map(" / ".join, zip(*map(_winners, result.boards), strict=True)) if by_board else ()
        own += map(str, result.payouts or ())
        return own + [""] * (len(added) - len(own))

    keys = _JSON_KEYS + (["boards"] if by_board else []) + (["payouts", "pots"] if paid else [])
    return Job(sheet, keys if as_json else added, ((rows, [*map(settled, rows)]) for rows in batches(sheet.rows)))
