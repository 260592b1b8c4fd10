"""The best hand of each row of a file."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from wildhand import CardError, format_cards
from wildhand.cards.reader import count_cards
from wildhand.hand_files import columns
from wildhand.hand_files.columns import Board, Choices, has_folded, is_blank
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.jobs import Job, batches, with_hint, without_earlier_results
from wildhand.hand_files.likely_games import likelier_game
from wildhand.hand_files.reading import Row, read_sheet, with_faults_of_cells
from wildhand.hand_files.source import Source
from wildhand.hand_files.unread_cards import UnreadCards
from wildhand.messages.message import Message
from wildhand.operations.ranking import HandRequest, hand_document, row_ranker
from wildhand.rules.game import structure_of
from wildhand.support.options import shown

_LOW_COLUMNS = ["low_strength", "low_best", "low_description"]
_RANK_COLUMNS = ["strength", "type", "best", "description"]


def _own_cards_reader(header: Sequence[str], places: list[int], choices: Choices) -> Callable[[list[str]], str]:
    def read(cells: list[str]) -> str:
        parts = [choices.cards_text(cells[place]) for place in places]
        if len(places) > 1 and not choices.cards and any(count_cards(part) > 1 for part in parts):
            first, second = (header[place] for place in places[:2])
            raise CardError(Message("columns_hold_several_cards", first=first, second=second))
        return " ".join(parts)

    return read if len(places) > 1 or choices.ids else itemgetter(places[0])


def rank_job(
    source: Source,
    choices: Choices,
    as_json: bool,
    request: HandRequest,
    hint: Callable[[str], object],
) -> Job:
    """Each row takes the place of the request's cards and board."""
    game, language, rank = request.game, request.language, row_ranker(request)
    sheet = read_sheet(source, partial(columns.is_hand_header, choices), choices.cards_in, not choices.cards)
    if sheet.plain and choices.cards:
        raise SheetError(Message("no_header_with_column", column=shown(choices.cards[0])))
    split = structure_of(game).is_split
    added = _RANK_COLUMNS + _LOW_COLUMNS if split else _RANK_COLUMNS
    sheet = without_earlier_results(sheet, added)
    header = choices.heeded(sheet.header)
    own = columns.hand_columns(header, choices)
    board = Board(header, choices, own, game)
    sheet = with_faults_of_cells(sheet, own + board.places)
    read_own, read_board = _own_cards_reader(header, own, choices), board.reader()
    has_hinted = False
    no_header = Message("advice_header") if sheet.plain else None  # It is dropped once a line has been a hand.

    settled = own + board.whole + columns.dead_columns(header)
    unread = UnreadCards(header, settled, choices, game, "--board-column or --cards-column")
    no_hand = dict.fromkeys([*_RANK_COLUMNS, "low"] if split else _RANK_COLUMNS) if as_json else [""] * len(added)

    def ranked(row: Row) -> Any:
        nonlocal has_hinted, no_header
        line, cells, fault = row
        if fault:
            return fault
        cards = ""
        try:
            cards = read_own(cells)
            if is_blank(cards) or has_folded(cards):
                return no_hand
            shared = read_board(cells) if read_board else board.read(cells, cards)
            strength, (number, kind, description), best, low, (own_size, board_size) = rank(cards, shared)
        except CardError as error:
            if not any(cells[place].strip() for place in board.places) and count_cards(cards) <= game.hole_size:
                unread.check(row, [cards])  # The whole board may be in a column of another name.
            of_ids = choices.hint([cells[place] for place in own + board.whole])
            return with_hint(error, of_ids or no_header)
        no_header = None
        if own_size + board_size > 7 and not has_hinted and (advice := likelier_game(game, own_size + board_size)):
            has_hinted = True
            hint(f"line {line}: {advice}")
        if board_size < game.board_size and own_size <= game.hole_size:
            unread.check(row, [cards, shared])
        if as_json:
            high = {"strength": strength or None, "type": kind, "best": best.split(), "description": description}
            return high | {"low": low and hand_document(low, language)} if split else high
        if not split:
            return number, kind, best, description
        low_cells = (str(low.strength), format_cards(low.cards), low.describe(language)) if low else ("0", "", "")
        return number, kind, best, description, *low_cells

    return Job(
        sheet,
        [*added, "low"] if split and as_json else added,
        ((rows, [ranked(row) for row in rows]) for rows in batches(sheet.rows)),
    )
