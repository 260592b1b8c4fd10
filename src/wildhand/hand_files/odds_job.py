"""The equities of each row of a file."""

import re
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import Executor
from functools import partial
from typing import Any

from wildhand import CardError, Equity, Game, GameError
from wildhand.cards.names import with_stars
from wildhand.cards.reader import count_cards
from wildhand.hand_files import columns
from wildhand.hand_files.board_columns import Boards
from wildhand.hand_files.columns import Choices, has_folded
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.jobs import Job, with_hint, without_earlier_results
from wildhand.hand_files.money_columns import MoneyColumns
from wildhand.hand_files.reading import Row, Sheet, read_sheet, with_faults_of_cells
from wildhand.hand_files.source import Source
from wildhand.hand_files.unread_cards import UnreadCards, refuse_near_misses
from wildhand.messages.message import Message
from wildhand.odds.many import outcomes
from wildhand.odds.model.result import SIDE_FIELDS
from wildhand.odds.model.stakes import ONLY_FOLDS
from wildhand.operations.boards import board_arguments
from wildhand.operations.forms.answer import Document
from wildhand.operations.odds import added_opponent, equity_document
from wildhand.rules.draws import typed_ranks
from wildhand.rules.game import structure_of, takes_ranks_alone
from wildhand.rules.notation.ranks_alone import is_ranks_alone
from wildhand.support.options import shown

Reader = Callable[[Row], Document]  # gives the arguments of `equity`

_COLUMN_OPTIONS = "--cards-column, --board-column or --dead-column"


def _column_reader(sheet: Sheet, choices: Choices, options: Mapping[str, Any]) -> tuple[Reader, list[int]]:
    """With the columns that it reads."""
    header = choices.heeded(sheet.header)
    seats = columns.seat_columns(header, choices)
    dead = list(dict.fromkeys(columns.matching(header, "dead") + columns.named(header, choices.dead)))
    money = MoneyColumns(header, choices, len(seats), ["dead_money"], options)
    names = ("draws", "keep", "stand") if structure_of(options["game"]).has_draw else ()
    drawing = {name: place for name in names for place in columns.matching(header, name)}
    boards = Boards(header, choices, seats + dead + money.places, options["game"])
    used = [*seats, *dead, *boards.places, *money.places, *drawing.values()]
    has = {"board": boards.first.whole or choices.board, "turn": True, "dead": dead}
    refuse_near_misses(header, 0 if choices.cards else len(seats), used + columns.matching(header, "deadmoney"), has)
    settled = seats + dead + boards.first.whole + money.places + [*drawing.values()]
    unread = UnreadCards(header, settled, choices, options["game"], _COLUMN_OPTIONS, takes_ranges=True)

    def read(row: Row) -> Document:
        cells = row[1]
        players = [choices.seat_text(cells[seat], "*") or None for seat in seats]
        stakes = money.read(cells, players)
        bets = stakes.get("bets", [])
        while players and not (players[-1] or has_folded(cells[seats[len(players) - 1]]) or any(bets[-1:])):
            del players[-1], bets[-1:]  # This table has fewer seats than others in the file.
        if None in players and not stakes:
            stakes = {"bets": ONLY_FOLDS, "dead_money": 0}
        removed = " ".join(choices.cards_text(cells[place]) for place in dead)
        dealt = boards.read(cells)
        unread.check(row, [*players, *dealt, removed])
        board, several = board_arguments(dealt)
        own = {name: _drawing_option(name, text) for name, place in drawing.items() if (text := cells[place].strip())}
        return {"players": players, "board": board, "boards": several, "dead": removed, **stakes, **own}

    return read, used


def _drawing_option(name: str, text: str) -> object:
    if name != "draws":
        return typed_ranks(text)
    return int(text) if re.fullmatch("[0-9]", text) else text  # The library refuses the rest.


def _read_lone_player(choices: Choices, game: Game, opponents: list[str], has_header: bool, row: Row) -> Document:
    """Without a header, a line such as AA,KK may be two players as well as one range."""
    text = choices.as_text(row[1][0], "*")
    is_one_hand = is_ranks_alone(text) and takes_ranks_alone(game) and "," not in text
    is_one_hand |= 0 < count_cards(with_stars(text).replace("*", " ")) <= game.hole_size
    if not has_header and not is_one_hand and (count_cards(text) or re.search(r"[\s,;|]", text)):
        raise CardError(Message("line_may_be_several_players", given=shown(text)))
    board, several = board_arguments([""] * choices.runs)
    return {"players": [text, *opponents], "board": board, "boards": several}


def odds_job(
    source: Source,
    choices: Choices,
    as_json: bool,
    executor: Executor | None,
    seed: int | None,
    opponents: int | None,
    options: Mapping[str, Any],
) -> Job:
    """A file with one player on each line has so many random `opponents`, or one."""
    game = options["game"]
    sheet = read_sheet(source, partial(columns.is_odds_header, choices), choices.cards_in, plain_allowed=False)
    is_lone = (
        list(sheet.header[1:2]) in ([], ["win1"]) and len(choices.cards) < 2 and not (sheet.plain and choices.cards)
    )
    if opponents and not is_lone:
        raise SheetError(Message("opponents_with_columns"))
    count = 1 + (opponents or 1) if is_lone else len(columns.seat_columns(choices.heeded(sheet.header), choices))
    fields = ("win", "tie", "equity", *(SIDE_FIELDS if structure_of(game).is_split else ()))
    shares = [f"{field}{seat + 1}" for seat in range(count) for field in fields]
    chips = [f"chips{seat + 1}" for seat in range(count)]
    sheet = without_earlier_results(without_earlier_results(sheet, shares + chips), shares)
    added = shares + chips if choices.bets else shares
    if is_lone and not (choices.board or choices.dead or choices.bets):
        spot_of: Reader = partial(
            _read_lone_player, choices, game, [added_opponent(options)] * (count - 1), not sheet.plain
        )
        read = [0]
    else:
        spot_of, read = _column_reader(sheet, choices, options)
    sheet = with_faults_of_cells(sheet, read)
    header = choices.heeded(sheet.header)
    with_cards = [0] if is_lone else columns.seat_columns(header, choices)
    with_cards += columns.named(header, choices.board) or columns.matching(header, "board")
    waiting: deque[tuple[Row, Exception | None]] = deque()

    def spots() -> Iterator[Document]:
        for row in sheet.rows:
            spot: Document = {}  # An empty spot is refused, which keeps a bad row in its turn.
            fault: Exception | None = row[2]
            try:
                spot = spot if fault else spot_of(row)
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
                numbers = [row[1][place] for place in with_cards if len(row[1][place].strip()) > 2]
                outcome = with_hint(outcome, choices.hint(numbers))
            if isinstance(outcome, Exception):
                yield [row], [fault or outcome]
            else:
                yield [row], [equity_document(outcome) if as_json else cells_of(outcome)]

    return Job(sheet, ["players", "exact", "deals", "seed"] if as_json else added, results())
