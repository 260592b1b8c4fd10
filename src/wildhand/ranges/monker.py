"""Reads MonkerSolver's names for classes of hands, such as (AK)QJ, and its .rng files.

Cards in brackets share a suit, and each bracket and each loose card has a suit of its own.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import permutations

import numpy as np

from wildhand.cards.names import RANK_LETTERS
from wildhand.errors import CardError, RangeCardError, RangeError, message_of
from wildhand.messages.message import Message
from wildhand.ranges.hand_lists import HandList, from_bytes
from wildhand.ranges.reading import FULL_WIDTH, NUMBER, Unreadable
from wildhand.ranges.weights import Weights, read_weight
from wildhand.rules.game import Game, check_in_deck, deck_ids
from wildhand.support.options import shown

# The ranks in each of the four suits, as masks of the ids of clubs, in falling order.
_Class = tuple[int, ...]

_CLUB_OF = {letter: 1 << 4 * rank for rank, letter in enumerate(RANK_LETTERS)}
_NAME = re.compile(r"(?:\([2-9TJQKA]++\)|[2-9TJQKA]){1,6}+")
_SUIT_GROUP = re.compile(r"(?<=\()\w+|\w")
_ENTRY = re.compile(rf"(?P<name>[^\s,;:@]++)(?:\s*+(?::\s*+(?P<weight>{NUMBER}%?)|@\s*+(?P<percent>{NUMBER}%?)))?|[:@]")
_WEIGHT_LINE = re.compile(rf"({NUMBER})\s*+(?:;.*)?")


def read_names(text: str, game: Game) -> HandList:
    """Names with optional weights, as in `(AK)(AK):0.5, AAAA@25`."""
    weights: dict[_Class, float] = {}
    written = Weights(text.translate(FULL_WIDTH))
    for entry in _ENTRY.finditer(written.text):
        try:
            percent, fraction = entry["percent"], entry["weight"] or "1"
            weight = written.after_at(percent) if percent else read_weight(fraction)
            named = _class_of(entry["name"] or "", game)
            weights[named] = written.of_both(weights.get(named), weight)
        except (Unreadable, CardError) as error:
            piece, position = shown(entry[0]), entry.start() + 1
            fault = Message("unreadable_range", piece=piece, position=position, reason=message_of(error))
            raise _range_error(error, fault) from None
    return _hands_of(weights)


def is_weight_line(line: str, in_rng_file: bool) -> bool:
    """In other files, a line such as 75;65 is two classes of hold'em."""
    match = _WEIGHT_LINE.fullmatch(line.replace(",", "."))
    return match is not None and (0 <= float(match[1]) <= 1 or (in_rng_file and ";" in line))


def read_weighted_lines(lines: Iterable[tuple[int, str]], game: Game) -> HandList:
    """Numbered lines, none empty, in which each name is followed by `weight;value`. The value is passed over."""
    weights: dict[_Class, float] = {}
    rest: Iterator[tuple[int, str]] = iter(lines)
    for number, name in rest:
        place, figures = Message("in_line", line=number), next(rest, (0, ""))[1]
        if not is_weight_line(figures, in_rng_file=True):
            raise RangeError(Message("monker_weight_missing", given=shown(name)).within(place))
        try:
            weights[_class_of(name, game)] = read_weight(figures.partition(";")[0].replace(",", "."))
        except (Unreadable, CardError) as error:
            fault = Message("unreadable_line", piece=shown(name), reason=message_of(error))
            raise _range_error(error, fault.within(place)) from None
    return _hands_of(weights)


def _range_error(cause: Exception, fault: Message) -> RangeError:
    return (RangeCardError if isinstance(cause, CardError) else RangeError)(fault)


def _class_of(name: str, game: Game) -> _Class:
    name = name.upper().replace("10", "T")
    if game.hole_size == 2 and len(name) == 3 and name[2] in "SO":  # Hold'em's classes keep their usual names.
        name = f"({name[:2]})" if name[2] == "S" else name[:2]
    groups = _SUIT_GROUP.findall(name) if _NAME.fullmatch(name) else []
    if sum(map(len, groups)) != game.hole_size:
        raise Unreadable(Message("monker_notation", count=game.hole_size))
    if len(groups) > 4:
        raise Unreadable(Message("monker_suits"))
    if any(len(set(group)) < len(group) for group in groups):
        raise Unreadable(Message("monker_rank_twice"))
    if deck_ids(game).start:
        check_in_deck([4 * min(map(RANK_LETTERS.index, "".join(groups)))], game)
    masks = [sum(map(_CLUB_OF.__getitem__, group)) for group in groups]
    return (*sorted(masks, reverse=True), *[0] * (4 - len(masks)))


def _hands_of(weights: dict[_Class, float]) -> HandList:
    """Each class in each order of the suits. No two classes share a hand."""
    kept = {each: weight for each, weight in weights.items() if weight}
    suit_orders = 1 << np.array(list(permutations(range(4))), np.int64)
    in_every_order = np.array(list(kept), np.int64).reshape(-1, 4) @ suit_orders.T
    hands, places = np.unique(in_every_order, return_index=True)
    by_hand = np.array(list(kept.values()), np.float64)[places // len(suit_orders)]
    return from_bytes(hands.tobytes(), b"" if (by_hand == 1).all() else by_hand.tobytes())
