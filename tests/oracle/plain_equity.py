"""Equity by dealing every deal and ranking it with the tests' own evaluator, and random spots small enough for that."""

import itertools
import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

import oracle
from helpers import HOLE_SIZES, random_rows
from wildhand import Card, Game


@dataclass
class Case:
    game: Game
    seats: list  # known ids, or a dict of weights by pair of ids; every joker is 52
    board: list
    dead: list

    @property
    def players(self):
        """As `equity` takes them."""
        return [
            ",".join(f"{Card(a)}{Card(b)}:{weight}" for (a, b), weight in seat.items())
            if isinstance(seat, dict)
            else " ".join([*map(str, map(Card, seat)), *"*" * (HOLE_SIZES[self.game.variant] - len(seat))])
            for seat in self.seats
        ]

    def free(self):
        known = [*self.board, *self.dead, *(card for seat in self.seats if not isinstance(seat, dict) for card in seat)]
        last = 52 + self.game.jokers - known.count(52)
        return [card for card in range(oracle.first_card(self.game.deck), last) if card >= 52 or card not in known]

    def choices(self, seat):
        """(all the seat's cards, those among the free ones, weight)"""
        if isinstance(seat, dict):
            pairs = itertools.combinations(self.free(), 2)
            return [(pair, pair, seat[key]) for pair in pairs if (key := (min(pair[0], 52), min(pair[1], 52))) in seat]
        drawn = itertools.combinations(self.free(), HOLE_SIZES[self.game.variant] - len(seat))
        return [((*seat, *cards), cards, 1) for cards in drawn]

    def size(self):
        """At least the number of deals."""
        free, size = len(self.free()), HOLE_SIZES[self.game.variant]
        holes = (2 * len(seat) if isinstance(seat, dict) else math.comb(free, size - len(seat)) for seat in self.seats)
        return math.prod(holes) * math.comb(free, 5 - len(self.board))


@dataclass
class Truth:
    deals: int
    outcomes: dict
    types: list
    by_hand: dict
    hand_weights: dict

    def shares(self, seat):
        """Win, tie and equity."""
        won = {winners: share for winners, share in self.outcomes.items() if seat in winners}
        return (
            won.get((seat,), 0),
            sum(share for winners, share in won.items() if len(winners) > 1),
            sum(share / len(winners) for winners, share in won.items()),
        )


def enumerate_deals(case):
    free, players = case.free(), len(case.seats)
    run_outs = list(itertools.combinations(free, 5 - len(case.board)))
    boards = np.array([[*case.board, *cards] for cards in run_outs], np.uint8)
    masks = np.array([sum(1 << card for card in cards) for cards in run_outs], np.uint64)
    columns = {}

    def column(cards, drawn):
        if cards not in columns:
            live = masks & np.uint64(sum(1 << card for card in drawn)) == 0
            columns[cards] = np.zeros(len(boards), np.int16)
            holes = np.tile(cards, (live.sum(), 1))
            columns[cards][live] = oracle.rank_in_game(np.minimum(holes, 52), np.minimum(boards[live], 52), case.game)
        return columns[cards]

    deals, outcomes, types = 0, Counter(), np.zeros((players, 12))
    pots, weights = Counter(), Counter()
    type_of = oracle.types(case.game.deck)
    for hands in itertools.product(*map(case.choices, case.seats)):
        drawn = [card for hand in hands for card in hand[1]]
        if len(set(drawn)) < len(drawn):
            continue
        weight = math.prod(hand[2] for hand in hands)
        live = masks & np.uint64(sum(1 << card for card in drawn)) == 0
        strengths = np.array([column(*hand[:2])[live] for hand in hands])
        winners = strengths == strengths.max(axis=0)
        deals += int(live.sum())
        for mask, count in zip(*np.unique((1 << np.arange(players)) @ winners, return_counts=True), strict=True):
            outcomes[tuple(seat for seat in range(players) if mask >> seat & 1)] += weight * count
        for seat in range(players):
            types[seat] += weight * np.bincount(type_of[strengths[seat]], minlength=12)
        first = tuple(sorted((min(card, 52) for card in hands[0][0]), reverse=True))
        pots[first] += weight * (winners[0] / winners.sum(axis=0)).sum()
        weights[first] += weight * live.sum()
    total = sum(weights.values())
    return Truth(
        deals,
        {seats: weight / total for seats, weight in outcomes.items()},
        [{kind: weight / total for kind, weight in enumerate(seat) if weight} for seat in types],
        {hand: pots[hand] / weights[hand] for hand in pots},
        {hand: weights[hand] / total for hand in pots},
    )


def random_case(generator, game, board_size, kinds, most_deals):
    """`kinds` has a letter for each seat: known, partly known, unknown or a range. Dead cards shrink the deck until
    there are few enough deals; every other case keeps whole ranks, so that the suits stay symmetric."""
    size = HOLE_SIZES[game.variant]
    deck_size = 52 + game.jokers - oracle.first_card(game.deck)
    seed = int(generator.integers(1 << 30))
    crowd = np.minimum(random_rows(seed, 1, 14, game.deck, game.jokers, crowded=True)[0], 52).tolist()
    rest = Counter(min(card, 52) for card in range(52 + game.jokers - deck_size, 52 + game.jokers)) - Counter(crowd)
    deck = crowd + generator.permutation(list(rest.elements())).tolist()
    board = [deck.pop(0) for _ in range(board_size)]
    counts = [{"k": size, "p": size - 1, "u": 0, "r": 0}[kind] for kind in kinds]
    case = Case(game, [[deck.pop(0) for _ in range(count)] for count in counts], board, [])
    needed = sum(size - count for count in counts) + 5 - board_size
    if seed % 2:
        order = generator.permutation(14)
        deck.sort(key=lambda card: -1 if card == 52 else order[card // 4])
    pool = deck[: needed + 6]
    for seat in (seat for seat, kind in enumerate(kinds) if kind == "r"):
        pairs = [tuple(sorted(generator.choice(pool, 2, replace=False).tolist())) for _ in range(12)]
        case.seats[seat] = {pair: float(generator.choice([1, 1, 0.5, 0.03])) for pair in pairs}
    while len(deck) > needed + 6 * ("r" in kinds) and case.size() > most_deals:
        case.dead.append(deck.pop())
    return case
