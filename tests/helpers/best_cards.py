"""Checks the cards that `get_max` names."""

import oracle
from wildhand import Game, evaluate
from wildhand.ranking.hand import substituted


def check_cards_that_play(hand, hole, board, game, low):
    """They are held, and with their substitutes in place of the wild ones they are that strong."""
    order, (least, most) = oracle.variant_of(game).orders[low], oracle.limits_of(game)
    assert all(hand.cards.count(card) <= (hole + board).count(card) for card in hand.cards)
    wild = [*game.wild_cards, 52]
    if game.own_wild:
        ranks = [card // 4 for card in hole if card not in wild]
        wild += [card for card in hole if ranks and card // 4 == (min if game.own_wild == "lowest" else max)(ranks)]
    assert len(hand.substitutes) == sum(card in wild for card in hand.cards)
    assert sum(card in hole for card in hand.cards if card != 52) <= most
    assert sum(card in board for card in hand.cards if card != 52) <= oracle.size_of(order) - least
    meant = substituted(hand)
    if order.endswith("badugi"):
        assert len({card.suit for card in meant}) == len({card.rank for card in meant}) == len(meant) == hand.type - 11
    elif len(set(meant)) == oracle.size_of(order):
        variant = {"high": "draw", "eight-low": "a-5"}.get(order, order)
        assert evaluate(meant, game=Game(variant, game.deck)) == hand.strength
    else:
        assert game.wild != "unique"
