"""Warns of columns that are only copied, though their cells are cards. They may be a board or dead cards."""

from collections.abc import Collection, Sequence

from wildhand.cards.reader import count_cards
from wildhand.hand_files.columns import Cells, is_blank
from wildhand.support.options import shown
from wildhand.support.text_streams import Warn

_MOST_OTHER_CELLS = 100  # A column that has so many before its first card holds something else.


class UnreadCards:
    def __init__(self, header: Sequence[str], read: Collection[int], advice: str, warn: Warn) -> None:
        self.header, self.advice, self.warn = header, advice, warn
        self.other_cells = dict.fromkeys(sorted(set(range(len(header))) - set(read)), 0)  # by the columns in doubt

    def check(self, cells: Cells) -> None:
        for place in [place for place in self.other_cells if not is_blank(cells[place])]:
            holds_cards = count_cards(cells[place]) > 0 and cells[place].strip().upper() != "W"  # That is a win.
            if holds_cards:
                self.warn(f"the column {shown(self.header[place])} holds cards, but is not read; {self.advice}")
            self.other_cells[place] += 1
            if holds_cards or self.other_cells[place] == _MOST_OTHER_CELLS:
                del self.other_cells[place]
