"""The JSON form of results. Cards are ASCII names, a type is its lower-case name, and seats count from 0."""

from wildhand.ranking.hand import Hand, Showdown

Document = dict[str, object]


def hand_document(hand: Hand) -> Document:
    return {
        "cards": [str(card) for card in hand.cards],
        "substitutes": [str(card) for card in hand.substitutes],
        "strength": hand.strength,
        "type": hand.type.name.lower(),
        "description": hand.description,
    }


def showdown_document(result: Showdown) -> Document:
    return {"winners": list(result.winners), "hands": [hand_document(hand) for hand in result.hands]}


def probability_document(probability: float, exact: bool, jokers: int) -> Document:
    return {"probability": probability, "exact": exact, "jokers": jokers}
