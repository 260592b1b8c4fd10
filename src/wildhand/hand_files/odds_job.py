"""The equities of each row of a file."""

from collections import deque
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Executor
from functools import partial
from typing import Any

from wildhand import CardError, Equity, GameError
from wildhand.hand_files import columns
from wildhand.hand_files.board_columns import Boards
from wildhand.hand_files.columns import FOLDED, Choices
from wildhand.hand_files.jobs import Job, refuse_near_misses, with_hint, without_earlier_results
from wildhand.hand_files.money_columns import MoneyColumns
from wildhand.hand_files.reading import Row, read_sheet
from wildhand.odds.many import outcomes
from wildhand.odds.model.result import SIDE_FIELDS
from wildhand.operations.boards import board_arguments
from wildhand.operations.json_forms import Document, equity_document
from wildhand.rules.game import structure_of
from wildhand.support.text_streams import Warn

_MISSING = ("NA", "NaN", "nan")  # R and pandas write an empty cell so. In Omaha the first is also a pattern.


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
    fields = ("win", "tie", "equity", *SIDE_FIELDS * structure_of(options["game"]).is_split)
    shares = [f"{field}{seat + 1}" for seat in range(count) for field in fields]
    chips = [f"chips{seat + 1}" for seat in range(count)]
    sheet = without_earlier_results(without_earlier_results(sheet, shares + chips), shares)
    added = shares + chips * bool(choices.bets)
    seats, dead = columns.seat_columns(sheet.header, choices), columns.matching(sheet.header, "dead")
    money = MoneyColumns(sheet.header, choices, count, () if "dead_money" in options else ["dead_money"])
    if choices.bets and columns.matching(sheet.header, "rake"):
        warn("the column rake is not read: expected chips are before any rake")
    boards = Boards(sheet.header, choices, seats + money.places, warn, options["game"])
    read = seats + dead + boards.places + money.places + columns.matching(sheet.header, "deadmoney")
    refuse_near_misses(
        sheet.header,
        0 if choices.cards else count,
        read,
        {"board": boards.first.whole or choices.board, "turn": True, "dead": dead},
    )
    waiting: deque[tuple[Row, Exception | None]] = deque()

    def spot_of(cells: list[str]) -> Document:
        players = ["" if cells[seat].strip() in _MISSING else choices.as_text(cells[seat], "*") for seat in seats]
        stakes = money.read(cells, live := [None if text.strip() in ("", *FOLDED) else text for text in players])
        bets = stakes.get("bets", [])
        while players and not players[-1].strip() and not any(bets[-1:]):
            del players[-1], live[-1], bets[-1:]
        removed = " ".join(choices.as_text(cells[place]) for place in dead)
        board, several = board_arguments(boards.read(cells))
        return {"players": live if stakes else players, "board": board, "boards": several, "dead": removed, **stakes}

    def spots() -> Iterator[Document]:
        for row in sheet.rows:
            spot: Document = {}  # An empty spot is refused, which keeps a bad row in its turn.
            fault: Exception | None = row[2]
            try:
                spot = spot if fault else spot_of(row[1])
            except (CardError, GameError) as error:
                fault = error
            waiting.append((row, fault))
            yield spot

    def cells_of(result: Equity) -> list[str]:
        cells = [f"{getattr(player, field):.10f}" for player in result.players for field in fields]
        cells += [""] * (len(shares) - len(cells))
        cells += [f"{player.chips:.6f}" for player in result.players if player.chips is not None]
        return cells + [""] * (len(added) - len(cells))

    def results() -> Generator[tuple[list[Row], list[Any]]]:
        for outcome in outcomes(spots(), executor, seed, options):
            row, fault = waiting.popleft()
            if isinstance(outcome, CardError):
                numbers = [row[1][place] for place in seats + boards.first.whole if len(row[1][place].strip()) > 2]
                outcome = with_hint(outcome, choices.hint(numbers))
            if isinstance(outcome, Exception):
                yield [row], [fault or outcome]
            else:
                yield [row], [equity_document(outcome) if as_json else cells_of(outcome)]

    return Job(sheet, ["players", "exact", "deals", "seed"] if as_json else added, results())
