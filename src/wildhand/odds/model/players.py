"""Reads the players, board and dead cards of an equity question."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from wildhand.cards.boards import Boards
from wildhand.cards.card import Card
from wildhand.cards.names import with_stars
from wildhand.cards.reader import count_cards, named_cards, optional_cards
from wildhand.errors import CardError, GameError, RangeCardError, RangeError, message_of
from wildhand.messages.message import Message
from wildhand.odds.model.parsed_spot import ParsedSpot, read_plain_spot
from wildhand.odds.model.stakes import Stakes
from wildhand.ranges.hand_lists import HandList
from wildhand.ranges.range import Range, as_seat, short_text
from wildhand.ranking.misfits import variant_advice
from wildhand.rules.draws import DEALT, is_dealt
from wildhand.rules.game import Game, check_in_deck, most_seats, strict_game, structure_of, suit_hands
from wildhand.support.options import MOST_ITEMS, has_labels, is_missing, iterate, shown

Seat = tuple[int, ...] | HandList


def read_staked_spot(stakes: Stakes, board: object, dead: object, game: Game) -> ParsedSpot:
    """That of the live players. A lone one gets a random opponent, so that its cards are checked."""
    players = stakes.players
    if len(players) == 1:
        return read_spot([*players, "random"], board, dead, game, [f"players[{stakes.live[0]}]", "players"])
    parsed = read_plain_spot(players, board, dead, game)
    parsed = parsed or read_spot(players, board, dead, game, [f"players[{seat}]" for seat in stakes.live])
    parsed.set_stakes(stakes)
    return parsed


def read_spot(
    players: object, board: object, dead: object, game: Game, names: Sequence[str] = (), labelled: bool = True
) -> ParsedSpot:
    """Errors call the players by their `names`, if there are any. Writing a `Range`'s label can take milliseconds.

    `board` is cards, or `Boards`.
    """
    game = strict_game(game)
    boards = _boards_of(board, game)
    later = boards.each[1:]
    *entries, dead = suit_hands([*iterate("players", players, MOST_ITEMS), dead], game)
    removed = optional_cards(dead, "dead", boards.dealt)
    room = most_seats(game, len(removed) + len(later) * (game.board_size - boards.common))
    if len(entries) < 2:
        raise GameError(Message("too_few_players", "players", count=len(entries)))
    if len(entries) > room and later:
        raise GameError(Message("boards_seat_fewer", "boards", most=room, count=len(entries)))
    if len(entries) > room and removed:
        raise GameError(Message("live_deck_seats_fewer", "players", most=room, count=len(entries)))
    if len(entries) > room:
        raise GameError(Message("deck_seats_fewer", "players", most=room, count=len(entries)))

    known = boards.dealt + removed
    check_in_deck(known, game, "dead")
    seats: list[Seat] = []
    labels = {}
    ranges_read: dict[str, Range] = {}
    for number, entry in enumerate(entries):
        where = names[number] if names else f"players[{number}]"
        player = read_player(entry, game, where, ranges_read)
        if isinstance(player, Range):
            seats.append(as_seat(player, game, where))
            if isinstance(entry, str):
                labels[number] = " ".join(entry.split())
            else:
                labels[number] = short_text(player) if labelled else ""
        else:
            known += named_cards(player, where, known)
            check_in_deck(known, game, where)
            seats.append(player)
            if is_dealt(entry):
                labels[number] = DEALT
    parsed = ParsedSpot(game, seats, boards.each[0], boards.dealt[len(boards.each[0]) :] + removed, labels, names)
    parsed.add_boards(later)
    return parsed


def _boards_of(board: object, game: Game) -> Boards:
    if isinstance(board, Boards):
        boards, where = board, "boards"
    else:
        cards = optional_cards(board, "board")
        boards, where = Boards((cards,), len(cards), cards), "board"
    if not game.board_size and (boards.dealt or len(boards.each) > 1):
        raise CardError(Message("game_has_no_board", where, variant=str(game.variant)))
    for number, cards in enumerate(boards.each):
        if len(cards) > game.board_size:
            name = f"boards[{number}]" if where == "boards" else where
            raise CardError(Message("card_count_over", name, most=game.board_size, count=len(cards)))
    check_in_deck(boards.dealt, game, where)
    return boards


def read_player(
    entry: object, game: Game, where: str, ranges_read: dict[str, Range] | None = None
) -> tuple[Card, ...] | Range:
    """The known cards of a hand, or a range. Text is cards when it reads as exactly one hand.

    `ranges_read` keeps ranges by their text, so that the seats of one spot share one copy of the hands.
    """
    ranges_read = {} if ranges_read is None else ranges_read
    if isinstance(entry, Range):
        return entry
    if is_missing(entry):
        raise TypeError(f"{where}: {entry} is a folded seat, which needs bets; an unknown hand is 'random'")
    if isinstance(entry, str) and entry.strip().lower() == "random":
        return ()
    if is_dealt(entry):
        if not structure_of(game).has_draw:
            raise GameError(Message("dealt_needs_draw", where, title=structure_of(game).title))
        return ()
    if not isinstance(entry, str):
        return _whole_hand(*_split_items(entry, where), game, where)
    if entry.strip() == "-":  # As card text it is empty, and would be dealt a random hand.
        raise CardError(Message("dash_is_no_hand", where))
    if entry in ranges_read:
        return ranges_read[entry]
    unknown, text = with_stars(entry).count("*"), with_stars(entry).replace("*", " ")
    cards = None
    try:
        cards = named_cards(text, "")
        hand = _whole_hand(cards, unknown, game, "")
    except CardError as error:
        not_a_hand = message_of(error)  # the error itself would keep every frame of the call in a cycle
    else:
        _refuse_if_also_a_range(entry, game, where)
        return hand
    if not structure_of(game).has_ranges:
        raise RangeCardError(Message("no_hand_and_no_ranges", where, reason=not_a_hand))
    try:
        return ranges_read.setdefault(entry, Range(entry, game))
    except RangeError as error:
        if cards is not None:
            raise RangeCardError(
                Message("neither_range_nor_hand", where, given=shown(entry), reason=not_a_hand)
            ) from None
        starts_with_a_card = count_cards(entry.strip().partition(" ")[0]) == 1
        raise RangeCardError((not_a_hand if starts_with_a_card else message_of(error)).at(where)) from None


def _refuse_if_also_a_range(text: str, game: Game, where: str) -> None:
    """In Omaha, AsAh,KsKh is one hand as cards, and two patterns as a range."""
    pieces = [with_stars(piece) for piece in re.split("[-,;，；、]", text)]
    sizes = [count_cards(piece.replace("*", " ")) + piece.count("*") for piece in pieces]
    if structure_of(game).has_ranges and len(pieces) > 1 and 1 < max(sizes) < game.hole_size:
        plain = " ".join(text.split())[:60]
        hand = "".join("".join(pieces).split())[:60]
        raise RangeCardError(Message("hand_or_range", where, given=plain, hand=hand))


def _split_items(entry: object, where: str) -> tuple[tuple[Card, ...], int]:
    """The known cards, and the number of stars."""
    if not isinstance(entry, Iterable) or hasattr(entry, "ndim") or has_labels(entry):
        return named_cards(entry, where), 0
    items = list(islice(entry, MOST_ITEMS + 1))
    known = [item for item in items if not (isinstance(item, str) and with_stars(item) == "*")]
    return named_cards(known, where), len(items) - len(known)


def _whole_hand(cards: tuple[Card, ...], unknown: int, game: Game, where: str) -> tuple[Card, ...]:
    """Where there is no board, hands grow, and the cards to come need no stars."""
    count = len(cards) + unknown
    if count > game.hole_size or (count < game.hole_size and game.board_size):
        advice = variant_advice(game, count, bool(game.board_size)) if count > game.hole_size else ""
        raise CardError(Message("wrong_count_with_stars", where, expected=game.hole_size, count=count, advice=advice))
    return cards
