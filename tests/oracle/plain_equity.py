"""Equity by dealing every deal and ranking it with the tests' own evaluator, and random spots small enough for that."""

import itertools
import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

import oracle
from helpers import random_rows
from oracle.plain_pots import layers
from wildhand import Card, Game, Range, hand_types


@dataclass
class Case:
    game: Game
    seats: list  # known ids, or a dict of weights by sorted ids; every joker is 52
    board: list
    dead: list
    bets: list | None = None  # any beyond the seats are those of folded players
    dead_money: float = 0
    tails: tuple = ((),)  # for each board, the cards that follow `board`

    @property
    def boards(self):
        return [[*self.board, *tail] for tail in self.tails]

    @property
    def players(self):
        """As `equity` takes them."""
        return [
            Range(list(seat.items()), self.game)
            if isinstance(seat, dict)
            else " ".join([*map(str, map(Card, seat)), *"*" * (self.game.hole_size - len(seat))])
            for seat in self.seats
        ]

    def free(self):
        places = zip(*self.boards, strict=False)
        shared = [cards[0] for cards in itertools.takewhile(lambda cards: len(set(cards)) == 1, places)]
        known = [*shared, *(card for board in self.boards for card in board[len(shared) :]), *self.dead]
        known += [card for seat in self.seats if not isinstance(seat, dict) for card in seat]
        last = 52 + self.game.jokers - known.count(52)
        return [card for card in range(oracle.first_card(self.game.deck), last) if card >= 52 or card not in known]

    def choices(self, seat):
        """(all the seat's cards, those among the free ones, weight)"""
        if isinstance(seat, dict):
            named = [card for card in self.free() if any(min(card, 52) in hand for hand in seat)]
            hands = itertools.combinations(named, self.game.hole_size)
            return [(hand, hand, seat[key]) for hand in hands if (key := tuple(min(c, 52) for c in hand)) in seat]
        drawn = itertools.combinations(self.free(), self.game.hole_size - len(seat))
        return [((*seat, *cards), cards, 1) for cards in drawn]

    def size(self):
        """At least the number of deals."""
        free, size = len(self.free()), self.game.hole_size
        holes = (2 * len(seat) if isinstance(seat, dict) else math.comb(free, size - len(seat)) for seat in self.seats)
        run_outs = (math.comb(free, self.game.board_size - len(board)) for board in self.boards)
        return math.prod(holes) * math.prod(run_outs)

    def run_outs(self):
        """Every way to finish all boards from one deck: the ids by run-out and board, and masks of those drawn."""
        free, found = self.free(), [((), 0)]
        for board in self.boards:
            draws = itertools.combinations(free, self.game.board_size - len(board))
            endings = [([*board, *cards], sum(1 << card for card in cards)) for cards in draws]
            found = [((*ids, last), used | mask) for ids, used in found for last, mask in endings if not used & mask]
        ids, masks = zip(*found, strict=True)
        return np.array(ids, np.uint8), np.array(masks, np.uint64)

    def pots(self):
        """The seats and the chips of each, the main pot first."""
        live = range(len(self.seats))
        pots = layers(self.bets or [0] * len(live), live, self.dead_money)
        return [(np.isin(live, seats), chips) for chips, seats in pots]


@dataclass
class Truth:
    deals: int
    figures: dict  # by the name of an attribute of `PlayerEquity`: an array with each seat's
    outcomes: dict
    types: list
    by_hand: dict
    hand_weights: dict

    def shares(self, seat):
        return tuple(self.figures[name][seat] for name in ("win", "tie", "equity"))


def winners_among(strengths, seats):
    """By side, seat and deal."""
    strengths = strengths * seats[:, None]
    return (strengths == strengths.max(axis=1, keepdims=True)) & (strengths > 0)


def parts_of_pot(winners):
    """By seat and deal. The high takes the low's half where nobody qualifies for it."""
    high, low = winners[0], np.where(winners[-1].any(axis=0), winners[-1], winners[0])
    return (high / high.sum(axis=0) + low / low.sum(axis=0)) / 2


def figures_of(strengths, pots, boards=1):
    """By seat and deal. The strengths of a deal's boards stand side by side."""
    winners = winners_among(strengths, pots[0][0])
    parts, alone = parts_of_pot(winners), winners.sum(axis=1, keepdims=True) == 1
    figures = {"equity": parts}
    figures["chips"] = sum(chips * parts_of_pot(winners_among(strengths, seats)) for seats, chips in pots)
    if len(winners) == 2:
        (figures["high_win"], figures["low_win"]), (figures["high_tie"], figures["low_tie"]) = (
            winners & alone,
            winners & ~alone,
        )
    means = {name: values.reshape(len(parts), -1, boards).mean(axis=2) for name, values in figures.items()}
    return {**means, "win": means["equity"] == 1, "tie": (means["equity"] > 0) & (means["equity"] < 1)}


def types_of(strengths, game):
    """The golden frequencies check the product's own types of the other orders."""
    is_high = oracle.variant_of(game).orders[0] == "high"
    return oracle.types(game.deck)[strengths] if is_high else hand_types(strengths, game=game)


def enumerate_deals(case):
    game, runs, players, pots = case.game, len(case.tails), len(case.seats), case.pots()
    boards, masks = case.run_outs()
    boards, masks = boards.reshape(len(masks) * runs, game.board_size), masks.repeat(runs)
    sides, columns = oracle.sides_of(game), {}

    def column(cards, drawn):
        """By side and board."""
        if cards not in columns:
            live = masks & np.uint64(sum(1 << card for card in drawn)) == 0
            columns[cards] = np.zeros((len(sides), len(boards)), np.int16)
            holes = np.tile(cards, (live.sum(), 1))
            columns[cards][:, live] = [oracle.rank_in_any_game(holes, boards[live], game, low) for low in sides]
        return columns[cards]

    deals, figures, outcomes, types = 0, Counter(), Counter(), np.zeros((players, 16))
    hand_pots, hand_weights = Counter(), Counter()
    for hands in itertools.product(*map(case.choices, case.seats)):
        drawn = [card for hand in hands for card in hand[1]]
        if len(set(drawn)) < len(drawn):
            continue
        weight = math.prod(hand[2] for hand in hands)
        live = masks & np.uint64(sum(1 << card for card in drawn)) == 0
        strengths = np.stack([column(*hand[:2])[:, live] for hand in hands], axis=1)
        found = figures_of(strengths, pots, runs)
        deals += int(live.sum()) // runs
        for name, values in found.items():
            figures[name] += weight * values.sum(axis=1)
        paid = (1 << np.arange(players)) @ (found["equity"] > 0)
        for mask, count in zip(*np.unique(paid, return_counts=True), strict=True):
            outcomes[tuple(seat for seat in range(players) if mask >> seat & 1)] += weight * count
        types += [weight * np.bincount(own, minlength=16) / runs for own in types_of(strengths[0], game)]
        first = tuple(sorted((min(card, 52) for card in hands[0][0]), reverse=True))
        hand_pots[first] += weight * found["equity"][0].sum()
        hand_weights[first] += weight * live.sum() / runs
    total = sum(hand_weights.values())
    return Truth(
        deals,
        {name: sums / total for name, sums in figures.items() if name != "chips" or case.bets},
        {seats: weight / total for seats, weight in outcomes.items()},
        [{kind: weight / total for kind, weight in enumerate(seat) if weight} for seat in types],
        {hand: hand_pots[hand] / hand_weights[hand] for hand in hand_pots},
        {hand: hand_weights[hand] / total for hand in hand_pots},
    )


def random_case(generator, game, board_size, kinds, most_deals, tails=(0,)):
    """`kinds` has a letter for each seat: known, partly known, unknown or a range. Dead cards shrink the deck until
    there are few enough deals; every other case keeps whole ranks, so that the suits stay symmetric. Wild cards are
    among the last to go. `tails` has the number of each board's own cards, after the `board_size` that all share."""
    size = game.hole_size
    deck_size = 52 + game.jokers - oracle.first_card(game.deck)
    seed = int(generator.integers(1 << 30))
    crowd = np.minimum(random_rows(seed, 1, 14, game.deck, game.jokers, crowded=True)[0], 52).tolist()
    rest = Counter(min(card, 52) for card in range(52 + game.jokers - deck_size, 52 + game.jokers)) - Counter(crowd)
    deck = crowd + generator.permutation(list(rest.elements())).tolist()
    board = [deck.pop(0) for _ in range(board_size)]
    counts = [{"k": size, "p": size - 1, "u": max(0, size - 2), "r": 0}[kind] for kind in kinds]
    case = Case(game, [[deck.pop(0) for _ in range(count)] for count in counts], board, [])
    case.tails = [[deck.pop(0) for _ in range(count)] for count in tails]
    needed = sum(size - count for count in counts) + sum(game.board_size - len(board) for board in case.boards)
    if seed % 2:
        order = generator.permutation(14)
        deck.sort(key=lambda card: -1 if card == 52 else order[card // 4])
    deck.sort(key=lambda card: card not in game.wild_cards[:: 1 + len(game.wild_cards) // 6])
    pool = deck[: needed + 6]
    for seat in (seat for seat, kind in enumerate(kinds) if kind == "r"):
        hands = [tuple(sorted(generator.choice(pool, size, replace=False).tolist())) for _ in range(12)]
        case.seats[seat] = {hand: float(generator.choice([1, 1, 0.5, 0.03])) for hand in hands}
    while len(deck) > needed + 6 * ("r" in kinds) and case.size() > most_deals:
        case.dead.append(deck.pop())
    return case
