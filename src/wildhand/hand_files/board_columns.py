"""The boards of a row, where a hand was run twice or dealt on a double board."""

import re
from collections.abc import Sequence

from wildhand import CardError, Game, format_cards, parse_cards
from wildhand.cards.reader import named_cards
from wildhand.cards.text import spells_cards
from wildhand.hand_files.columns import Board, Cells, Choices
from wildhand.hand_files.reading import key_of, keys_of
from wildhand.messages.message import Message
from wildhand.operations.boards import fit_one_board, one_or_several, whole_boards

_NUMBERED_BOARD = re.compile("(?:board|community|flop)(?:cards?)?([1-5])")
_NUMBERED_STREET = re.compile("(flop|turn|river)([1-5])")
_MISTYPED = re.compile("(?:10|[2-9TJQKA])[a-zA-Z]|#.*").fullmatch  # a card, or a spreadsheet's error
_CARDS_BEFORE = {"flop": 0, "turn": 3, "river": 4}


class Boards:
    """Columns that fit one board are one. Otherwise each `--board-column`, or board1, board2 and so on, is a board.

    Streets may be numbered instead, as in turn2 and river2. Such a board starts as the first does.
    """

    def __init__(self, header: Sequence[str], choices: Choices, taken: Sequence[int], game: Game) -> None:
        self.header, self.choices, self.game = header, choices, game
        free = {} if choices.board else {at: key for at, key in enumerate(keys_of(header)) if at not in taken}
        runs = _numbered_streets(free)
        first_streets = {place: street for street, place in runs.pop(1, {}).items()}
        self.later_runs = [streets for _, streets in sorted(runs.items())]
        later = [place for streets in self.later_runs for place in streets.values()]
        names = [first_streets.get(place, name) for place, name in enumerate(header)]
        self.first = Board(names, choices, [*taken, *later], game)
        self.places = self.first.places + later
        numbered = ((_NUMBERED_BOARD.fullmatch(key_of(names[place])), place) for _, place in self.first.streets)
        self.numbers = {place: int(match[1]) for match, place in numbered if match}
        self.may_be_several = bool(self.numbers or later) or len(self.first.whole) > 1 or choices.runs > 1

    def read(self, cells: Cells) -> list[str]:
        boards = self._picked(cells) if len(self.first.whole) > 1 else self._named(cells)
        boards += filter(None, (self._later_run(cells, streets, boards[0]) for streets in self.later_runs))
        whole_boards(boards)
        if self.choices.runs > 1 and len(boards) > 1:
            raise CardError(Message("runs_with_several_boards", count=len(boards)))
        return boards * self.choices.runs

    def _cards_text(self, cells: Cells, place: int) -> str:
        """Beside a board column, a numbered one may hold something else, such as what a player did on that street."""
        text = self.choices.cards_text(cells[place])
        if text and self.first.whole and not any(spells_cards(word) or _MISTYPED(word) for word in text.split()):
            return ""
        return text

    def _picked(self, cells: Cells) -> list[str]:
        return one_or_several(
            [text for place in self.first.whole if (text := self.choices.cards_text(cells[place]))], self.game
        )

    def _named(self, cells: Cells) -> list[str]:
        """A numbered column with a single card is that card of the first board."""
        held = {place: named_cards(self._cards_text(cells, place), self.header[place]) for place in self.numbers}
        numbered = {place: cards for place, cards in held.items() if len(cards) > 1}
        rest = self.first.read(["" if place in numbered else cell for place, cell in enumerate(cells)], "")
        boards = [*map(format_cards, numbered.values())]
        if fit_one_board([rest, *boards], self.game):
            return [self.first.read(cells, "") if numbered else rest]
        whole = parse_cards(rest)
        if len(whole) == self.game.board_size and all(cards == whole[: len(cards)] for cards in numbered.values()):
            return [rest]  # The numbered columns are the board as it stood on each street.
        others, place = set(whole), next(iter(numbered), None)
        if place is not None and self.numbers[place] == 1:  # The other columns may be a copy.
            if others <= set().union(*numbered.values()):
                return boards
            if others.issuperset(numbered[place]):
                return [rest, *boards[1:]]
        return [rest, *boards] if others else boards

    def _later_run(self, cells: Cells, streets: dict[str, int], first: str) -> str:
        """It is empty if the row has no such board."""
        texts = {
            street: text
            for street in _CARDS_BEFORE
            if street in streets and (text := self._cards_text(cells, streets[street]))
        }
        if not texts:
            return ""
        shared = named_cards(first, "board")[: _CARDS_BEFORE[next(iter(texts))]]
        return " ".join([*map(str, shared), *texts.values()])


def _numbered_streets(keys: dict[int, str]) -> dict[int, dict[str, int]]:
    """For each board's number, the places of its streets. Flop1 to flop3 may instead be the cards of one flop."""
    found = [(int(match[2]), match[1], at) for at, key in keys.items() if (match := _NUMBERED_STREET.fullmatch(key))]
    numbers = {number for number, street, _ in found if street != "flop"}
    flops_are_boards = bool(numbers) and all(number in numbers | {1} for number, _, _ in found)
    runs: dict[int, dict[str, int]] = {}
    for number, street, place in found:
        if street != "flop" or flops_are_boards:
            runs.setdefault(number, {})[street] = place
    return runs
