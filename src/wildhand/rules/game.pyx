"""`Game`: which cards there are, which of them may play, and what a joker may be."""

cimport cython

from wildhand.cards.cardset cimport IDS, SINGLE, cards_of, id_of_bit, list_ids, lowest_bit

from wildhand.cards.names import ASCII_NAMES
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message
from wildhand.rules.decks import LOWEST_RANKS, OWN_WILD_RULES, WILD_RULES
from wildhand.rules.orders import KINDS, RANK_TABLES
from wildhand.rules.variant import Variant
from wildhand.rules.variants import OTHER_SPELLINGS, VARIANTS
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.options import one_of, shown, whole_number

cdef dict NAMED_STRUCTURES = {}


cdef int fill_sides(Rules* rules, object structure, str deck, str wild, bint is_indirect) except -1:
    cdef int number
    rules.side_count = len(structure.orders)
    is_lowball = [order.name for order in structure.orders] in (["a-5"], ["2-7"])
    rules.takes_ranks_alone = is_lowball and not structure.board
    for number, order in enumerate(structure.orders):
        if order.kind != "high" and deck != "full":
            raise GameError(Message("short_deck_with_low", "deck", title=structure.title))
        own = structure.own_cards(order)
        rules.sides[number] = Side(
            RANK_TABLES.index(order.table_name(deck, wild)), order.least, KINDS.index(order.kind), order.size,
            own.start, own.stop - 1, order.kind in ("high", "ace-to-five") and not is_indirect, order.is_low,
        )
    return 0


cdef int fill_rules(Rules* rules, Game game) except -1:
    structure, deck, wild, wild_cards = game.structure, game.deck, game.wild, game.wild_cards
    cdef int jokers = game.jokers
    rules.own_wild = NO_OWN_WILD if game.own_wild is None else <OwnWild><int>(1 + OWN_WILD_RULES.index(game.own_wild))
    rules.fast_paths = game.own_wild is None
    rules.has_wild_cards = bool(wild_cards or game.own_wild)
    fill_sides(rules, structure, deck, wild, rules.has_wild_cards or not rules.fast_paths)
    rules.hole, rules.board = structure.hole, structure.board
    rules.has_plays, rules.least_board, sizes = structure.has_plays, structure.least_board, structure.hand_sizes
    rules.fewest, rules.most = sizes.start, sizes.stop - 1
    rules.deck, rules.lowest_id = list(LOWEST_RANKS).index(deck), 4 * LOWEST_RANKS[deck]
    rules.jokers, rules.unique, rules.bug = jokers, wild == "unique", wild == "bug"
    rules.deck_ids = (<IdMask>1 << (JOKER + jokers)) - (<IdMask>1 << rules.lowest_id)
    rules.wild_ids = sum([1 << card for card in wild_cards])
    rules.wild_bits = cards_of(rules.wild_ids).bits
    rules.missing = cards_of((<IdMask>1 << rules.lowest_id) - 1).bits
    if rules.wild_bits & rules.missing:
        refuse_cards(rules, rules.wild_bits, "wild_cards")
    rules.has_flop = (
        rules.fast_paths and rules.board == 5 and rules.sides[0].kind == HIGH
        and (rules.side_count == 1 or rules.sides[1].kind == ACE_TO_FIVE)
        and rules.sides[0].most_own == 2 and rules.sides[0].least_own != 1
    )
    rules.two_play = rules.has_flop and rules.sides[0].least_own == 2
    rules.family = family_of(rules)
    return 0


cdef Family family_of(const Rules* rules) noexcept:
    if not rules.has_flop or rules.side_count > 1 or rules.wild_ids:
        return ANY_GAME
    if rules.has_plays:
        return FLOP_GAME
    return HOLDEM if rules.sides[0].table else DEFAULT_HOLDEM


cdef int check_own_wild(object structure, str wild) except -1:
    if structure.board:
        raise GameError(Message("own_wild_with_board", "own_wild", title=structure.title))
    if structure.is_split or structure.orders[0].is_low:
        raise GameError(Message("own_wild_with_low", "own_wild", title=structure.title))
    if wild == "bug":
        raise GameError(Message("own_wild_with_bug", "own_wild"))
    return 0


cdef tuple wild_cards_of(object given):
    with LATE_IMPORTS:
        from wildhand.rules.notation.wild_cards import read_wild_cards  # It needs `re`.
    return read_wild_cards(given)


@cython.final
cdef class Game:
    """Game(variant="holdem", deck="full", jokers=0, wild="unique", wild_cards=None, *, own_wild=None)
--

The rules of a game, which other calls take as `game`. It is frozen, hashable and picklable.

    Each argument is also an attribute, where `wild_cards` is a sorted tuple of `Card`s.

    variant: "holdem", "omaha", "omaha5", "omaha6", "courchevel" or "stud", each also with "-hi-lo";
        "lazy-pineapple", "greek" or "razz"; "draw", "a-5", "2-7", "badugi", "badacey" or "badeucy"; "three-card",
        "teen-patti", "zhajinhua" or "muflis"; or a `Variant` of your own.
    deck: "full"; "short" (six to ace, a flush beats a full house); "short-trips" (and trips beat a straight).
    jokers: how many the deck holds, 0 to 2.
    wild: a joker is any card not among the five played ("unique"), any card at all ("any"), or an ace unless it
        completes a straight or a flush ("bug").
    wild_cards: ranks and cards that play as jokers do, such as "2" or "Jh Js".
    own_wild: "lowest" or "highest" makes each player's cards of that rank of their own wild for them alone. It needs a
        game with no board that the best high wins.

    >>> Game("omaha").hole_size
    4
    >>> get_max("As Ah Ad 2c 2d", game=Game("draw", wild="any", wild_cards="2")).description
    'Five of a kind, aces'
    """

    def __cinit__(self, variant="holdem", deck="full", jokers=0, wild="unique", wild_cards=None, *, own_wild=None):
        if isinstance(variant, Variant):
            self.variant, self.structure = variant, variant._structure
        else:
            spelled = OTHER_SPELLINGS.get(variant, variant) if isinstance(variant, str) else variant
            self.variant = one_of("variant", spelled, VARIANTS)
            if self.variant not in NAMED_STRUCTURES:
                NAMED_STRUCTURES[self.variant] = VARIANTS[self.variant]()._structure
            self.structure = NAMED_STRUCTURES[self.variant]
        self.deck = one_of("deck", deck, LOWEST_RANKS)
        self.jokers = read_joker_count(jokers)
        self.wild = one_of("wild", wild, WILD_RULES)
        self.wild_cards = () if wild_cards is None else wild_cards_of(wild_cards)
        if self.wild == "bug" and self.wild_cards:
            raise GameError(Message("bug_with_wild_cards", "wild"))
        if own_wild is not None:
            self.own_wild = one_of("own_wild", own_wild, OWN_WILD_RULES)
            check_own_wild(self.structure, self.wild)
        if self.wild != "unique" and self.jokers == 0 and not self.wild_cards and not self.own_wild:
            raise GameError(Message("wild_rule_without_jokers", "wild", rule=self.wild))
        fill_rules(&self.rules, self)

    def __init__(self, variant="holdem", deck="full", jokers=0, wild="unique", wild_cards=None, *, own_wild=None):
        # Only the signature: the fields are set in __cinit__, which cannot be called again.
        pass

    @property
    def hole_size(self):
        """The number of cards that each player is dealt."""
        return self.rules.hole

    @property
    def board_size(self):
        """The number of shared cards, once all are dealt."""
        return self.rules.board

    cdef tuple fields(self):
        return self.variant, self.deck, self.jokers, self.wild, self.wild_cards, self.own_wild

    def __reduce__(self):
        arguments = self.fields()[:5 if self.wild_cards else 4]
        if self.own_wild is None:
            return Game, arguments
        with LATE_IMPORTS:
            from functools import partial
        return partial(Game, own_wild=self.own_wild), arguments

    def __eq__(self, other):
        return self.fields() == (<Game>other).fields() if isinstance(other, Game) else NotImplemented

    def __hash__(self):
        return hash(self.fields())

    def __repr__(self):
        more = f", wild_cards={' '.join(map(str, self.wild_cards))!r}" if self.wild_cards else ""
        more += f", own_wild={self.own_wild!r}" if self.own_wild else ""
        return f"Game(variant={self.variant!r}, deck={self.deck!r}, jokers={self.jokers}, wild={self.wild!r}{more})"


cdef int read_joker_count(object jokers) except -1:
    if type(jokers) is int and 0 <= jokers <= 2:
        return jokers
    return whole_number("jokers", jokers, 0, 2)


cdef int side_of(const Rules* rules, object low) except -1:
    """The side that a call's `low` asks for."""
    if low and rules.side_count == 1:
        raise GameError(Message("low_without_split", "low"))
    return bool(low)


cdef int refuse_game(object game) except -1:
    raise GameError(Message("not_a_game", "game", given=shown(game)))


cdef int refuse_cards(const Rules* rules, CardBits bits, str where) except -1:
    if bits & rules.missing:
        name = ASCII_NAMES[id_of_bit(lowest_bit(bits & rules.missing))]
        raise CardError(Message("not_in_short_deck", where, card=name))
    return refuse_jokers(jokers_in(bits), rules.jokers, where, True)


cdef int refuse_counts(const Rules* rules, Py_ssize_t own, Py_ssize_t board, str where) except -1:
    if not rules.has_plays and rules.fewest == rules.most:
        raise CardError(Message("wrong_hand_size", where, expected=rules.most, count=own + board))
    if not rules.has_plays and own + board < rules.fewest:
        raise CardError(Message("hand_too_small", where, least=rules.fewest, count=own + board))
    if not rules.has_plays:
        raise CardError(Message("hand_too_large", where, most=rules.most, count=own + board))
    if own != rules.hole:
        raise CardError(Message("wrong_hole_size", where, expected=rules.hole, count=own))
    raise CardError(Message("wrong_board_size", "board", least=rules.least_board, most=rules.board, count=board))


cdef int refuse_jokers(int held, int deck_jokers, str where, bint takes_game) except -1:
    advice = Message("advice_game_with_jokers") if takes_game else Message("advice_jokers")
    if deck_jokers:
        raise CardError(Message("more_jokers_than_deck", where, count=held, most=deck_jokers, advice=advice))
    if held == 1:
        raise CardError(Message("joker_not_in_deck", where, advice=advice))
    raise CardError(Message("jokers_not_in_deck", where, count=held, advice=advice))


cdef Game DEFAULT_GAME = Game(jokers=2)
DEFAULT_RULES = DEFAULT_GAME.rules
PLAIN_GAME = Game()
FAMILIES = ANY_GAME, FLOP_GAME, HOLDEM, DEFAULT_HOLDEM


def changed_game(Game game not None, **changes):
    """With other values for some of its arguments."""
    names = "variant", "deck", "jokers", "wild", "wild_cards", "own_wild"
    return Game(**dict(zip(names, game.fields())) | changes)


def checked_game(game):
    """The `Game` that a ranking call's `game` argument means."""
    rules_of(game)
    return DEFAULT_GAME if game is None else game


def structure_of(game):
    """The `Structure` of the game that a ranking call's `game` argument means."""
    return (<Game>checked_game(game)).structure


def strict_game(game):
    """For the calls whose default is `PLAIN_GAME`, where None must not bring jokers in."""
    return PLAIN_GAME if game is None else checked_game(game)


def check_in_deck(cards, game, str where not None=""):
    """Refuse ids that the game's deck lacks."""
    cdef const Rules* rules = rules_of(game)
    cdef CardBits bits = 0
    cdef int card
    for card in cards:
        bits += SINGLE[card].bits
    if not deck_holds(rules, bits):
        refuse_cards(rules, bits, where)


def most_seats(game, int dead=0):
    """How many players the deck can seat, beside a board and so many dead cards."""
    return seats_for(rules_of(game), dead)


def deck_ids(game):
    """The ids in a game's deck, where the two jokers are 52 and 53."""
    cdef const Rules* rules = rules_of(game)
    return range(rules.lowest_id, JOKER + rules.jokers)


cdef list suited_hands(const Rules* rules, object hands, CardBits shared, str where):
    """`shared` are cards that play in every hand."""
    cdef int ids[IDS]
    cdef int at
    with LATE_IMPORTS:
        from wildhand.rules.notation.ranks_alone import with_free_suits  # It needs `re`.
    board = [ids[at] for at in range(list_ids(shared, ids))]
    return with_free_suits(list(hands), board, rules.wild_ids, rules.sides[0].kind == DEUCE_TO_SEVEN, where)


def takes_ranks_alone(game):
    """Whether a hand may be written as A23."""
    return rules_of(game).takes_ranks_alone


def suit_hands(hands, game, str where not None=""):
    """The hands of one deal as a list, with suits for any that are ranks alone, if the game allows those."""
    return suited_hands(rules_of(game), hands, 0, where) if takes_ranks_alone(game) else list(hands)
