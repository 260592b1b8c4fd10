"""Money as a dealer would push it, a chip at a time, with the tests' own evaluator. Amounts are whole chips."""

import itertools
from collections import Counter
from fractions import Fraction

import numpy as np

import oracle

LOWS = "a-5", "eight-low", "2-7", "badugi", "ace-high-badugi", "muflis"


def layers(bets, live, dead_money=0):
    """The [amount, seats] of each pot, the main pot first."""
    levels = sorted({bets[seat] for seat in live})
    pots = [
        [sum(min(bet, level) - min(bet, below) for bet in bets), tuple(seat for seat in live if bets[seat] >= level)]
        for below, level in itertools.pairwise([0, *levels])
    ]
    pots[0][0] += dead_money
    return pots


def live_seats(hands):
    return [seat for seat, hand in enumerate(hands) if hand is not None]


def most_rake(hands, bets, dead_money):
    """All that is in the pots, but for the part of the highest live bet that nobody matched."""
    live = live_seats(hands)
    top = max(live, key=bets.__getitem__)
    unmatched = max(0, bets[top] - max(bet for seat, bet in enumerate(bets) if seat != top))
    return sum(amount for amount, _ in layers(bets, live, dead_money)) - unmatched


def strengths_on(hands, board, game):
    """For the high and any low, a dict by live seat."""
    live = live_seats(hands)
    holes, boards = np.array([hands[seat] for seat in live]), np.tile(np.array(board, int), (len(live), 1))
    sides = oracle.sides_of(game)
    return [dict(zip(live, oracle.rank_in_any_game(holes, boards, game, low).tolist(), strict=True)) for low in sides]


def halves(strengths, seats):
    """The winners of each half, the high first; or of the whole pot, if there is no low or the same seats win both."""
    high, *lows = ([seat for seat in seats if side[seat] == max(map(side.get, seats)) > 0] for side in strengths)
    return [high, *(low for low in lows if low and low != high)]


def dealt_round(amount, places):
    """What each of so many places gets, if chips go round from the first."""
    return [len(range(place, amount, places)) for place in range(places)]


def highest_card_in_play(hand, game, low):
    """Of a stud hand: the highest id in any five cards that make its best hand."""
    fives = np.array(list(itertools.combinations(hand, 5)))
    strengths = oracle.rank_in_any_game(fives, fives[:, :0], game, low)
    return fives[strengths == strengths.max()].max()


def second_half_comes_first(game, turns):
    """For the odd chip, a high comes before a low, and two lows go by the `turns` of their first winners."""
    first, second = (order in LOWS for order in oracle.variant_of(game).orders)
    return first and (not second or turns[1] < turns[0])


def settle(hands, boards, game, bets, dead_money=0, rake=0, button=None, odd_chips="seat"):
    """Each seat's payout, and the (amount, seats, payouts) of each pot."""
    live, count = live_seats(hands), len(hands)
    ranked = [strengths_on(hands, board, game) for board in boards]

    def turn_of(seat):
        return (seat - (0 if button is None else button + 1)) % count

    def in_turn(winners, low):
        if odd_chips == "suit":
            return sorted(winners, key=lambda seat: -highest_card_in_play(hands[seat], game, low))
        return sorted(winners, key=turn_of)

    pots = []
    for amount, seats in layers(bets, live, dead_money):
        taken, paid = min(rake, amount), [0] * count
        rake -= taken
        for strengths, part in zip(ranked, dealt_round(amount - taken, len(boards)), strict=True):
            sides = halves(strengths, seats)
            parts = dealt_round(part, len(sides))
            if len(sides) == 2 and second_half_comes_first(game, [min(map(turn_of, winners)) for winners in sides]):
                parts.reverse()
            for low, (winners, half) in enumerate(zip(sides, parts, strict=True)):
                for seat, chips in zip(in_turn(winners, bool(low)), dealt_round(half, len(winners)), strict=True):
                    paid[seat] += chips
        pots.append((amount - taken, seats, tuple(paid)))
    top = max(bets[seat] for seat in live)
    payouts = tuple(max(0, bets[seat] - top) + sum(paid[seat] for _, _, paid in pots) for seat in range(count))
    return payouts, tuple(pots)


def shares(strengths, seats, count):
    """Each of `count` seats' exact fraction of a pot that `seats` may win."""
    sides = halves(strengths, seats)
    return [sum(Fraction(seat in winners, len(winners) * len(sides)) for winners in sides) for seat in range(count)]


def outs_by_pot(hands, board, game, bets, dead):
    """The (amount, seats, shares, unseen, wins, gains) of each pot. Every joker is 52."""
    count, live = len(hands), live_seats(hands)
    deck = Counter([*range(oracle.first_card(game.deck), 52), *[52] * game.jokers])
    unseen = sorted((deck - Counter([*board, *dead, *(card for seat in live for card in hands[seat])])).elements())
    ranked = [strengths_on(hands, [*board, card], game) for card in unseen]
    for amount, seats in layers(bets or [0] * count, live):
        now = shares(strengths_on(hands, board, game), seats, count)
        after = [(card, shares(strengths, seats, count)) for card, strengths in zip(unseen, ranked, strict=True)]
        wins = tuple(tuple(card for card, then in after if now[seat] < then[seat] == 1) for seat in range(count))
        gains = tuple(tuple(card for card, then in after if now[seat] < then[seat] < 1) for seat in range(count))
        yield amount if bets else None, seats, [*map(float, now)], len(unseen), wins, gains


def icm(stacks, prizes):
    """Each player comes first in proportion to its stack, and the others then play for the other prizes."""
    if not prizes:
        return [0] * len(stacks)
    if not any(stacks):
        return [Fraction(sum(prizes)) / len(stacks)] * len(stacks)
    values = [0] * len(stacks)
    for first, stack in enumerate(stacks):
        if stack:
            others = icm(stacks[:first] + stacks[first + 1 :], prizes[1:])
            for seat, prize in enumerate([*others[:first], prizes[0], *others[first:]]):
                values[seat] += Fraction(stack) / sum(stacks) * prize
    return values


def random_table(source, game, runs=1, board_size=None):
    """The hands, boards and bets of two to six seats, some folded. A narrow deck makes ties common."""
    size = game.board_size if board_size is None else board_size
    ends = [0, *(board for _, board in oracle.variant_of(game).streets if board <= size)]
    seats, shared = source.randint(2, 6 if game.hole_size < 6 and game.deck == "full" else 3), source.choice(ends)
    needed = seats * game.hole_size + shared + runs * (size - shared)
    ranks = source.sample(range(oracle.first_card(game.deck) // 4, 13), 13 - oracle.first_card(game.deck) // 4)
    deck = ([52] * game.jokers + [4 * rank + suit for rank in ranks for suit in range(4)])[: needed + 4]
    source.shuffle(deck)
    start = [deck.pop() for _ in range(shared)]
    boards = [start + [deck.pop() for _ in range(size - shared)] for _ in range(runs)]
    folded = source.sample(range(seats), source.choice([0, source.randrange(seats)]))
    hands = [None if seat in folded else [deck.pop() for _ in range(game.hole_size)] for seat in range(seats)]
    return hands, boards, source.choices([0, 1, 7, 25, 41, 41, 41, 103], k=seats)
