"""Plays out the draws of a draw game by the manual's rules, trying every choice of cards. Jokers are 52 and 53."""

import random
from collections import Counter
from itertools import combinations

import numpy as np

import oracle


def kept_in_a_low(given, drawn, game, keep, stand):
    order = oracle.variant_of(game).orders[0]
    wild = {52, 53, *game.wild_cards}

    def value(card):
        return -1 if card // 4 == 12 and order in ("a-5", "badugi") else card // 4

    def is_allowed(cards):
        whole = [*given, *cards]
        tame = [card for card in whole if card not in wild]
        for card in set(cards) - wild:
            others = [other for other in tame if other != card]
            if any(other // 4 == card // 4 or ("badugi" in order and other % 4 == card % 4) for other in others):
                return False
        ranks = sorted(card // 4 for card in tame)
        is_made = len({card % 4 for card in tame}) == 1 or ranks == [*range(min(ranks, default=0), 13)][:5]
        return not (order == "2-7" and len(tame) == len(whole) == 5 and cards and is_made)

    def merit(cards):
        tame = [card for card in [*given, *cards] if card not in wild]
        highest_first = sorted(map(value, cards), reverse=True)
        return -len(cards), highest_first, -len({card % 4 for card in tame}), sorted(cards, reverse=True)

    jokers, tame = [card for card in drawn if card in wild], [card for card in drawn if card not in wild]
    if is_allowed(drawn) and all(value(card) <= value(4 * stand) for card in tame):
        return drawn
    low = [card for card in tame if value(card) <= value(4 * keep)]
    choices = (cards for size in range(len(low) + 1) for cards in combinations(low, size))
    return jokers + list(min((cards for cards in choices if is_allowed([*jokers, *cards])), key=merit))


def kept_in_a_high(hand, game):
    if oracle.types(game.deck)[oracle.rank_in_any_game(np.array([hand]), np.empty((1, 0), int), game)[0]] >= 5:
        return hand
    counts = Counter(card // 4 for card in hand if card not in game.wild_cards)
    if kept := [card for card in hand if card >= 52 or card in game.wild_cards or counts[card // 4] > 1]:
        return kept
    fours = list(combinations(sorted(hand, reverse=True), 4))
    suited = [four for four in fours if len({card % 4 for card in four}) == 1]
    runs = [four for four in fours if four[0] // 4 - four[3] // 4 == 3 and four[0] < 48]
    return list([*suited, *runs, [max(hand)]][0])


def equities(players, dead, game, draws, keep, stand, trials):
    """A player is its ids, or None if it is dealt. The game has one order."""
    source, size, hands = random.Random(1), game.hole_size, []
    is_high = oracle.variant_of(game).orders[0] == "high"
    free = sorted(set(range(oracle.first_card(game.deck), 52 + game.jokers)).difference(dead, *filter(None, players)))
    for _ in range(trials):
        deck, discards = source.sample(free, len(free)), []
        drawn = [[deck.pop() for _ in range(size)] if given is None else [] for given in players]
        for _ in range(draws):
            for seat, given in enumerate(each or [] for each in players):
                own = drawn[seat]
                kept = own and (kept_in_a_high(own, game) if is_high else kept_in_a_low(given, own, game, keep, stand))
                drawn[seat] = list(kept)
                while len(given) + len(drawn[seat]) < size:
                    if not deck:
                        deck, discards = source.sample(discards, len(discards)), []
                    drawn[seat].append(deck.pop())
                discards += [card for card in own if card not in kept]
        hands += [[*(given or []), *own] for given, own in zip(players, drawn, strict=True)]
    strengths = oracle.rank_in_any_game(np.array(hands), np.empty((len(hands), 0), int), game).reshape(trials, -1)
    winners = strengths == strengths.max(axis=1, keepdims=True)
    return (winners / winners.sum(axis=1, keepdims=True)).mean(axis=0)
