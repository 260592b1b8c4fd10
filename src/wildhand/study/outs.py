"""The next cards of the board that help each seat: `outs_by_pot`, and `outs` for the whole pot."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wildhand.cards.card import CARDS, Card, Cards
from wildhand.cards.reader import named_cards, optional_cards
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message, Quoted
from wildhand.pots.amounts import Amount, AnyAmount
from wildhand.pots.chips import best_seats, list_pots, pot_shares
from wildhand.ranking.hand import Hand
from wildhand.ranking.misfits import oversized_hole
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import showdown
from wildhand.rules.game import PLAIN_GAME, Game, check_in_deck, deck_ids, strict_game, structure_of
from wildhand.support.notebook import html_table
from wildhand.support.options import MOST_ITEMS, iterate

CardsBySeat = tuple[tuple[Card, ...], ...]

_ROUNDING = 1e-9  # A third is also a quarter and a twelfth, which floats may round apart.


class PotOuts(NamedTuple):
    """What the next card can do to one pot. Cards are by id, and two jokers are two cards."""

    amount: Amount | None  # None without bets
    seats: tuple[int, ...]  # those that may win it
    shares: tuple[float, ...]  # for each seat of the table, if no more cards came
    unseen: int  # how many cards can come
    wins: CardsBySeat  # after which the seat would have the whole pot, and has not now
    gains: CardsBySeat  # after which it would have more than now, but not all

    def _repr_html_(self) -> str:
        rows = [["Seat", "Share now", "Wins with", "Gains with"]]
        for seat in self.seats:
            cards = (" ".join(map(str, by_seat[seat])) for by_seat in (self.wins, self.gains))
            rows.append([str(seat + 1), f"{self.shares[seat]:.1%}", *cards])
        amount = "" if self.amount is None else f"A pot of {self.amount:,}. "
        return html_table(rows, f"{amount}{self.unseen} cards can come.")


def outs(
    hands: Iterable[Cards | None], board: Cards, *, dead: Cards | None = None, game: Game = PLAIN_GAME
) -> CardsBySeat:
    """Return each seat's outs: if it would get none of the pot now, the next cards after which it would get some.

    It takes exact hands on a flop or a turn, and lists the cards by id. A hand that is None or empty has folded. The
    `dead` cards cannot come. Two jokers are two outs.

    >>> [format_cards(cards) for cards in outs(["Js Ts", "Ah Ad"], "9h 8c 2d")]
    ['7c 7d 7h 7s Qc Qd Qh Qs', '']
    """
    return seat_outs(hands, board, dead, game, "hands")


def outs_by_pot(
    hands: Iterable[Cards | None],
    board: Cards,
    *,
    bets: Iterable[AnyAmount] | None = None,
    dead: Cards | None = None,
    game: Game = PLAIN_GAME,
) -> tuple[PotOuts, ...]:
    """Return, for each pot, the next cards with which each seat `.wins` all of it, or `.gains` a part.

    It takes what `outs` takes, and `bets` as in `showdown`. The main pot comes first, and without `bets` it is the only
    one. Each also has its `.amount`, the `.seats` that may win it, their `.shares` now, and the number of `.unseen`
    cards. All-in insurance is priced from these counts.

    >>> (pot,) = outs_by_pot(["As Kd", "Ah Qc"], "Ad 8s 8h 9c")
    >>> format_cards(pot.wins[1]), format_cards(pot.gains[1]), pot.unseen
    ('Qd Qh Qs', '8c 8d Ac', 44)
    """
    return pot_outs(hands, board, bets, dead, game, "hands")


def seat_outs(hands: object, board: object, dead: object, game: Game, name: str) -> CardsBySeat:
    """Errors call the hands by `name`."""
    return outs_of(pot_outs(hands, board, None, dead, game, name)[0])


def outs_of(pot: PotOuts) -> CardsBySeat:
    """What `outs` gives, from the main pot."""
    by_seat = zip(pot.shares, pot.wins, pot.gains, strict=True)
    return tuple(() if share else tuple(sorted(wins + gains)) for share, wins, gains in by_seat)


def pot_outs(hands: object, board: object, bets: object, dead: object, game: Game, name: str) -> tuple[PotOuts, ...]:
    """Errors call the hands by `name`."""
    game = strict_game(game)
    holes, shared, unseen = _read_table(hands, board, dead, game, name)
    live = [seat for seat, hole in enumerate(holes) if hole]
    pots: Sequence[tuple[Amount | None, list[int]]] = (
        [(None, live)] if bets is None else list_pots(bets, live, len(holes))
    )
    now = showdown(holes, shared, game=game)
    after = [(card, showdown(holes, (*shared, card), game=game)) for card in unseen]
    found = []
    for amount, seats in pots:
        shares = _shares_among(now, seats)
        wins: list[list[Card]] = [[] for _ in holes]
        gains: list[list[Card]] = [[] for _ in holes]
        for card, result in after:
            for seat, share in enumerate(_shares_among(result, seats)):
                if share > shares[seat] + _ROUNDING:
                    (wins if share == 1 else gains)[seat].append(card)
        found.append(PotOuts(amount, tuple(seats), shares, len(unseen), (*map(tuple, wins),), (*map(tuple, gains),)))
    return tuple(found)


def cards_left(known: Sequence[Card], game: Game) -> list[Card]:
    left = [CARDS[card] for card in deck_ids(game)]
    for card in known:
        if card in left:
            left.remove(card)
    return left


def _shares_among(result: Showdown, seats: list[int]) -> tuple[float, ...]:
    def best(hands: Sequence[Hand | None]) -> tuple[int, ...]:
        return best_seats([hand if seat in seats else None for seat, hand in enumerate(hands)])

    return pot_shares(best(result.hands), best(result.lows) if result.lows else (), len(result.hands))


def _read_table(
    hands: object, board: object, dead: object, game: Game, name: str
) -> tuple[list[tuple[Card, ...]], tuple[Card, ...], list[Card]]:
    """The holes, the board, and the cards that can come."""
    if not game.board_size:
        raise GameError(Message("outs_need_board", "game", variant=Quoted(str(game.variant))))
    known = shared = named_cards(board, "board")
    least, most = structure_of(game).least_board, game.board_size - 1
    if least > most:
        raise GameError(Message("outs_need_earlier_hand", "game", variant=Quoted(str(game.variant))))
    if not least <= len(shared) <= most and (least, most) == (3, 4):
        raise CardError(Message("outs_need_flop_or_turn", "board", count=len(shared)))
    if not least <= len(shared) <= most:
        raise CardError(Message("card_count_outside", "board", least=least, most=most, count=len(shared)))
    check_in_deck(shared, game, "board")
    holes = []
    for seat, hand in enumerate(iterate(name, hands, MOST_ITEMS)):
        holes.append(hole := optional_cards(hand, f"{name}[{seat}]", known))
        if len(hole) > game.hole_size:
            raise oversized_hole(game, len(hole), True, f"{name}[{seat}]")
        if len(hole) not in (0, game.hole_size):
            raise CardError(
                Message("outs_need_whole_hand", f"{name}[{seat}]", expected=game.hole_size, count=len(hole))
            )
        known += hole
        check_in_deck(known, game, f"{name}[{seat}]")
    if not any(holes):
        raise GameError(Message("outs_need_hand", name))
    known += optional_cards(dead, "dead", known)
    check_in_deck(known, game, "dead")
    return holes, shared, cards_left(known, game)
