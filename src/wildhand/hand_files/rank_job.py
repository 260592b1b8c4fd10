"""The best hand of each row of a file."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from wildhand import CardError, Game, format_cards, get_max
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
from wildhand.operations.json_forms import low_document, type_name
from wildhand.operations.ranking import best_low, refuse_oversized_hole
from wildhand.ranking.single import best_in_words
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
    game: Game,
    language: str,
    partial_hands: bool,
    hint: Callable[[str], object],
) -> Job:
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
    words: dict[int, tuple[str, str, str]] = {}  # These depend on the strength alone.
    has_hinted = False
    no_header = Message("advice_header") if sheet.plain else None

    settled = own + board.whole + columns.dead_columns(header)
    unread = UnreadCards(header, settled, choices, game, "--board-column or --cards-column")
    no_hand = dict.fromkeys([*_RANK_COLUMNS, "low"] if split else _RANK_COLUMNS) if as_json else [""] * len(added)

    def ranked(row: Row) -> Any:
        nonlocal has_hinted
        line, cells, fault = row
        if fault:
            return fault
        cards = ""
        try:
            cards = read_own(cells)
            if is_blank(cards) or has_folded(cards):
                return no_hand
            shared = read_board(cells) if read_board else board.read(cells, cards)
            if shared:
                refuse_oversized_hole(game, cards, shared)
            strength, best, sizes = best_in_words(cards, shared, game, partial_hands)
        except CardError as error:
            if not any(cells[place].strip() for place in board.places) and count_cards(cards) <= game.hole_size:
                unread.check(row, [cards])  # The whole board may be in a column of another name.
            of_ids = choices.hint([cells[place] for place in own + board.whole])
            return with_hint(error, of_ids or (None if words else no_header))
        if sum(sizes) > 7 and not has_hinted and (advice := likelier_game(game, sum(sizes))):
            has_hinted = True
            hint(f"line {line}: {advice}")
        if sizes[1] < game.board_size and sizes[0] <= game.hole_size:
            unread.check(row, [cards, shared])
        if not strength or strength not in words:  # A partial hand has no strength.
            hand = get_max(cards, shared, game=game, partial=partial_hands)
            words[strength] = str(strength or ""), type_name(hand.type), hand.describe(language)
            best = format_cards(hand.cards)
        number, kind, description = words[strength]
        low = best_low(cards, shared, game) if split else None
        if as_json:
            high = {"strength": strength or None, "type": kind, "best": best.split(), "description": description}
            return high | low_document(low, language) if split else high
        if not split:
            return number, kind, best, description
        low_cells = (str(low.strength), format_cards(low.cards), low.describe(language)) if low else ("0", "", "")
        return number, kind, best, description, *low_cells

    return Job(
        sheet,
        [*added, "low"] if split and as_json else added,
        ((rows, [ranked(row) for row in rows]) for rows in batches(sheet.rows)),
    )
