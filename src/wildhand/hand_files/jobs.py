"""What is computed for each row of a file, and the columns that it adds."""

import re
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple

from wildhand import CardError, Equity, Game, format_cards, get_max
from wildhand.cards.reader import count_cards
from wildhand.hand_files import columns
from wildhand.hand_files.columns import Board, Choices
from wildhand.hand_files.decoding import SheetError, Warn
from wildhand.hand_files.likely_games import likelier_game
from wildhand.hand_files.reading import Row, Sheet, read_sheet
from wildhand.json_forms import Document, equity_document, low_document, type_name
from wildhand.odds.many import outcomes
from wildhand.odds.result import SIDE_FIELDS
from wildhand.options import shown
from wildhand.ranking.single import best_in_words
from wildhand.rules.variants import VARIANTS


class Job(NamedTuple):
    """`results` has batches of rows, and for each row its added cells, its JSON fields, or the error that it is."""

    sheet: Sheet
    columns: list[str]
    results: Generator[tuple[list[Row], list[Any]]]


_MOST_ROWS_AT_ONCE = 256
_SLOW_SECONDS = 0.05
_LOW_COLUMNS = ["low_strength", "low_best", "low_description"]
_RANK_COLUMNS = ["strength", "type", "best", "description"]

# Of the lines, the choices, where to warn, and whether the output is JSON.
Start = Callable[[Iterator[str], Choices, Warn, bool], Job]


def _batches(rows: Iterator[Row]) -> Iterator[list[Row]]:
    """They grow while rows come quickly, so that a slow pipe is still answered line by line."""
    size = 1
    while True:
        batch: list[Row] = []
        start = time.monotonic()
        try:
            batch += islice(rows, size)
        except SheetError:
            yield batch  # the rows before the fault
            raise
        if not batch:
            return
        size = min(2 * size, _MOST_ROWS_AT_ONCE) if time.monotonic() - start < _SLOW_SECONDS else 1
        yield batch


def _without_earlier_results(sheet: Sheet, added: list[str]) -> Sheet:
    """The columns that an earlier run added give way to the new ones."""
    header, dropped = sheet.header, set[int]()
    for start, name in enumerate(header):
        stop = start + len(added)
        if name == added[0] and header[start:stop] == added:
            dropped.update(range(start, stop + (header[stop : stop + 1] == ["error"])))
    if not dropped:
        return sheet
    kept = [place for place in range(len(header)) if place not in dropped]

    def shortened(row: Row) -> Row:
        line, cells, fault = row
        own = [cells[place] for place in kept]
        if fault and kept[-1] < len(cells) - 1:  # the last cell holds the surplus ones
            own[-1] = ",".join(cells[kept[-1] :])
        return line, own, fault

    return Sheet([header[place] for place in kept], map(shortened, sheet.rows), plain=False)


def _own_cards_reader(header: Sequence[str], places: list[int], choices: Choices) -> Callable[[list[str]], str]:
    def read(cells: list[str]) -> str:
        parts = [choices.as_text(cells[place]) for place in places]
        if len(places) > 1 and not choices.cards and any(count_cards(part) > 1 for part in parts):
            names = " and ".join(header[place] for place in places[:2])
            raise CardError(f"{names} hold more than a card each; pick what to rank with --cards-column")
        return " ".join(parts)

    return read if len(places) > 1 or choices.ids else itemgetter(places[0])


def rank_job(
    lines: Iterator[str], choices: Choices, warn: Warn, as_json: bool, game: Game, language: str, partial_hands: bool
) -> Job:
    sheet = read_sheet(lines, partial(columns.is_hand_header, choices), choices.cards_in, not choices.cards)
    if sheet.plain and choices.cards:
        raise SheetError(f"no header with a column {shown(choices.cards[0])} was found")
    split = VARIANTS[game.variant].is_split
    added = _RANK_COLUMNS + _LOW_COLUMNS * split
    sheet = _without_earlier_results(sheet, added)
    own = columns.hand_columns(sheet.header, choices)
    board = Board(sheet.header, choices, own, warn)
    read_own, read_board = _own_cards_reader(sheet.header, own, choices), board.reader()
    words: dict[int, tuple[str, str, str]] = {}  # all that depends on the strength alone
    sizes_seen: set[tuple[int, int]] = set()
    doubts: list[str] = []
    no_header = "; no header with a cards or hole column was found, so each line is read as a hand" * sheet.plain

    def ranked(row: Row) -> Any:
        _, cells, fault = row
        if fault:
            return fault
        try:
            cards = read_own(cells)
            shared = read_board(cells) if read_board else board.read(cells, cards)
            strength, best, sizes = best_in_words(cards, shared, game, partial_hands)
        except CardError as error:
            hint = choices.hint([cells[place] for place in own + board.whole])
            return CardError(f"{error}{hint or ('' if words else no_header)}")
        if sizes not in sizes_seen:
            sizes_seen.add(sizes)
            if (doubt := likelier_game(game, *sizes)) and not doubts:
                doubts.append(doubt)
                warn(f"line {row[0]}: {doubt}")
        if not strength or strength not in words:  # a partial hand has none
            hand = get_max(cards, shared, game=game, partial=partial_hands)
            words[strength] = str(strength or ""), type_name(hand.type), hand.describe(language)
            best = format_cards(hand.cards)
        number, kind, description = words[strength]
        if as_json:
            high = {"strength": strength or None, "type": kind, "best": best.split(), "description": description}
            return high | low_document(cards, shared, game, language) if split else high
        if not split:
            return number, kind, best, description
        low = get_max(cards, shared, game=game, low=True, partial=True)
        low_cells = (str(low.strength), format_cards(low.cards), low.describe(language)) if low else ("0", "", "")
        return number, kind, best, description, *low_cells

    return Job(
        sheet,
        added + ["low"] * (split and as_json),
        ((rows, [ranked(row) for row in rows]) for rows in _batches(sheet.rows)),
    )


def _refuse_near_misses(header: Sequence[str], seats: int, read: list[int], has: Mapping[str, object]) -> None:
    """A column of cards that is only copied would give the odds of another spot."""
    missed = [(place, meant) for place, meant in columns.near_misses(header, read) if not has[meant]]
    for place, name in enumerate(header if seats else ()):
        seat = re.match(r"player[\s_#-]*([0-9]{1,2})(?![0-9])", name.lower())
        missed += [(place, f"player{int(seat[1])}")] if seat and int(seat[1]) > seats else []
    for place, meant in missed:
        advice = "pick it with --board-column" if meant == "board" else f"add a column {meant}"
        raise SheetError(f"the column {shown(header[place])} would not be read; name it {meant}, or {advice}")


def odds_job(
    lines: Iterator[str],
    choices: Choices,
    warn: Warn,
    as_json: bool,
    executor: Executor | None,
    seed: int | None,
    options: Mapping[str, Any],
) -> Job:
    sheet = read_sheet(lines, partial(columns.is_spot_header, choices), choices.cards_in, plain_allowed=False)
    count = len(columns.seat_columns(sheet.header, choices))
    fields = ("win", "tie", "equity", *SIDE_FIELDS * VARIANTS[options["game"].variant].is_split)
    shares = [f"{field}{seat + 1}" for seat in range(count) for field in fields]
    sheet = _without_earlier_results(sheet, shares)
    seats, dead = columns.seat_columns(sheet.header, choices), columns.matching(sheet.header, "dead")
    board = Board(sheet.header, choices, seats, warn)
    read = seats + dead + board.places
    _refuse_near_misses(
        sheet.header,
        0 if choices.cards else count,
        read,
        {"board": board.whole or choices.board, "turn": True, "dead": dead},
    )
    waiting: deque[tuple[Row, Exception | None]] = deque()

    def spot_of(cells: list[str]) -> Document:
        players = [choices.as_text(cells[seat], "*") for seat in seats]
        while players and not players[-1].strip():
            players.pop()
        removed = " ".join(choices.as_text(cells[place]) for place in dead)
        return {"players": players, "board": board.read(cells, ""), "dead": removed}

    def spots() -> Iterator[Document]:
        for row in sheet.rows:
            spot: Document = {}  # which is refused
            fault: Exception | None = row[2]
            try:
                spot = spot if fault else spot_of(row[1])
            except CardError as error:
                fault = error
            waiting.append((row, fault))
            yield spot

    def cells_of(result: Equity) -> list[str]:
        cells = [f"{getattr(player, field):.10f}" for player in result.players for field in fields]
        return cells + [""] * (len(shares) - len(cells))

    def results() -> Generator[tuple[list[Row], list[Any]]]:
        for outcome in outcomes(spots(), executor, seed, options):
            row, fault = waiting.popleft()
            if isinstance(outcome, CardError):
                numbers = [row[1][place] for place in seats + board.whole if len(row[1][place].strip()) > 2]
                outcome = CardError(f"{outcome}{choices.hint(numbers)}")
            if isinstance(outcome, Exception):
                yield [row], [fault or outcome]
            else:
                yield [row], [equity_document(outcome) if as_json else cells_of(outcome)]

    return Job(sheet, ["players", "exact", "deals", "seed"] if as_json else shares, results())
