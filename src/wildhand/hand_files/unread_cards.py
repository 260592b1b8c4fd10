"""Warns of columns that are only copied, though their cells are cards. They may be a board or dead cards."""

import re
from collections.abc import Collection, Sequence

from wildhand.cards.reader import count_cards
from wildhand.hand_files.columns import Cells, is_blank, is_numbers
from wildhand.rules.game import Game, takes_ranks_alone
from wildhand.rules.ranks_alone import is_ranks_alone
from wildhand.support.options import shown
from wildhand.support.text_streams import Warn

_MOST_OTHER_CELLS = 100  # A column that has so many before its first card holds something else.


class UnreadCards:
    def __init__(
        self, header: Sequence[str], read: Collection[int], advice: str, warn: Warn, ids: bool, game: Game
    ) -> None:
        self.header, self.advice, self.warn, self.ids, self.game = header, advice, warn, ids, game
        self.other_cells = dict.fromkeys(sorted(set(range(len(header))) - set(read)), 0)  # by the columns in doubt

    def _holds_cards(self, cell: str, is_first: bool) -> bool:
        """Ids and ranks look like other numbers, so it takes several, in the column's first cell."""
        if count_cards(cell):
            return cell.upper() != "W"  # That is a win.
        if self.ids and is_numbers(cell):
            return is_first and len(re.findall("[0-9.]+", cell)) > 1
        return is_first and len(cell) > 1 and takes_ranks_alone(self.game) and is_ranks_alone(cell)

    def check(self, cells: Cells) -> None:
        for place in [place for place in self.other_cells if not is_blank(cells[place])]:
            holds_cards = self._holds_cards(cells[place].strip(), self.other_cells[place] == 0)
            if holds_cards:
                self.warn(f"the column {shown(self.header[place])} holds cards, but is not read; {self.advice}")
            self.other_cells[place] += 1
            if holds_cards or self.other_cells[place] == _MOST_OTHER_CELLS:
                del self.other_cells[place]
