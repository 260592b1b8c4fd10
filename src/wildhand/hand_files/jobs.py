"""What is computed for each row of a file, and the columns that it adds."""

import re
import time
from collections import deque
from collections.abc import Callable, Container, Generator, Iterator, Mapping
from concurrent.futures import Executor
from itertools import islice
from typing import Any, NamedTuple

from wildhand import CardError, Equity, Game, get_max
from wildhand.hand_files.decoding import SheetError
from wildhand.hand_files.reading import Row, Sheet, read_sheet
from wildhand.json_forms import Document, equity_document, type_name
from wildhand.odds.many import outcomes
from wildhand.ranking.single import best_in_words


class Job(NamedTuple):
    """`results` has batches of rows, and for each row its added cells, its JSON fields, or the error that it is."""

    sheet: Sheet
    columns: list[str]
    results: Generator[tuple[list[Row], list[Any]]]


_MOST_ROWS_AT_ONCE = 256
_SLOW_SECONDS = 0.05
_HINTS = {"board": {"board", "flop", "river", "community"}, "dead": {"dead", "muck", "mucked"}}

Start = Callable[[Iterator[str], bool], Job]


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


def rank_job(lines: Iterator[str], as_json: bool, game: Game) -> Job:
    sheet = read_sheet(lines, lambda header: "cards" in header or "hole" in header, plain_allowed=True)
    cards, hole, board = map(sheet.column, ("cards", "hole", "board"))
    if cards is not None and hole is not None:
        raise SheetError("the header has both cards and hole; rename the one that should not be ranked")
    own = cards or hole or 0
    words: dict[int, tuple[str, str, str]] = {}  # all that depends on the strength alone
    hint = "; no header with a cards or hole column was found, so each line is read as a hand" * sheet.plain

    def ranked(row: Row) -> Any:
        _, cells, fault = row
        if fault:
            return fault
        shared = None if board is None else cells[board]
        try:
            strength, best = best_in_words(cells[own], shared, game)
        except CardError as error:
            return CardError(f"{error}{'' if words else hint}")
        if strength not in words:
            hand = get_max(cells[own], shared, game=game)
            words[strength] = str(strength), type_name(hand.type), hand.description
        number, kind, description = words[strength]
        if as_json:
            return {"strength": strength, "type": kind, "best": best.split(), "description": description}
        return number, kind, best, description

    results = ((rows, [ranked(row) for row in rows]) for rows in _batches(sheet.rows))
    return Job(sheet, ["strength", "type", "best", "description"], results)


def _refuse_near_misses(sheet: Sheet, seats: int, found: Container[str]) -> None:
    """A column of cards that is only copied would give the odds of another spot."""
    for name in sheet.header:
        words = set(re.findall("[a-z]+", name.lower()))
        seat = re.match(r"player[\s_#-]*([0-9]{1,2})(?![0-9])", name.lower())
        meant = [column for column, hints in _HINTS.items() if words & hints]
        for column in [f"player{int(seat[1])}"] * (int(seat[1]) > seats) if seat else meant:
            if column not in found:
                raise SheetError(f"the column {name!r} would not be read; name it {column}, or add a column {column}")


def odds_job(
    lines: Iterator[str], as_json: bool, executor: Executor | None, seed: int | None, options: Mapping[str, Any]
) -> Job:
    sheet = read_sheet(lines, lambda header: "player1" in header, plain_allowed=False)
    count = sum(name.startswith("player") and name[6:].isdigit() for name in sheet.header)
    seats = [seat for number in range(count) if (seat := sheet.column(f"player{number + 1}")) is not None]
    if len(seats) < max(2, count):
        raise SheetError(
            "the file needs a header with player1, player2 and so on, without a gap; board and dead may follow"
        )
    others = {name: place for name in ("board", "dead") if (place := sheet.column(name)) is not None}
    _refuse_near_misses(sheet, count, others)
    waiting: deque[Row] = deque()

    def spots() -> Iterator[Document]:
        for row in sheet.rows:
            waiting.append(row)
            players = [row[1][seat] for seat in seats]
            while players and not players[-1].strip():
                players.pop()
            yield {} if row[2] else {"players": players, **{name: row[1][place] for name, place in others.items()}}

    def cells_of(result: Equity) -> list[str]:
        shares = [f"{share:.10f}" for player in result.players for share in (player.win, player.tie, player.equity)]
        return shares + [""] * (3 * count - len(shares))

    def results() -> Generator[tuple[list[Row], list[Any]]]:
        for outcome in outcomes(spots(), executor, seed, options):
            row = waiting.popleft()
            if isinstance(outcome, Exception):
                yield [row], [row[2] or outcome]
            else:
                yield [row], [equity_document(outcome) if as_json else cells_of(outcome)]

    shares = [f"{share}{seat + 1}" for seat in range(count) for share in ("win", "tie", "equity")]
    return Job(sheet, ["players", "exact", "deals", "seed"] if as_json else shares, results())
