"""Loads tables, on first use or all at once.

Files are read and checked aside, so `fork` cannot strand a lock. Only setting the pointers is a critical section.
"""

cimport cython

from wildhand.cards.cardset cimport ACE, JOKER
from wildhand.rules.shape cimport HAND_TYPE_LIMIT, TOP_STRENGTH, shape_rank, shape_type

import os

from wildhand.lookup import table_files
from wildhand.rules.decks import RANKINGS
from wildhand.rules.orders import RANK_TABLES

cdef tuple OTHER_TABLES = (
    "positions", "probability-0", "probability-1", "probability-2", "matchups", "hand-orders", "omaha-orders",
    "chances-0", "chances-1", "chances-2", "opponents",
)
cdef tuple NAMES_BY_INDEX = OTHER_TABLES + RANK_TABLES
cdef int TABLE_COUNT = len(NAMES_BY_INDEX)
if TABLE_COUNT > MOST_TABLES:
    raise ImportError("store.pxd has no room for so many tables")

TABLE_NAMES = RANK_TABLES + OTHER_TABLES  # in the order of a manifest
cdef int HAND_ORDER_BYTES = 169 * 3 * len(RANKINGS)

# Every payload ever used, since a running thread may still read one. Equal payloads are kept once, so loading again
# costs no memory.
cdef dict kept_payloads = {}


cdef bint sound_ranks(bytes payload):
    cdef const RankTable* table = <const RankTable*><const char*>payload
    cdef int slot, place
    cdef uint16_t strongest = 0
    if len(payload) != sizeof(RankTable):
        return False
    for slot in range(RANK_SLOTS):
        strongest = max(strongest, table.non_flush[slot])
    for slot in range(SUIT_SLOTS):
        strongest = max(strongest, table.flush[slot])
    for slot in range(STRENGTH_SLOTS):
        if shape_type(table.shapes[slot]) >= HAND_TYPE_LIMIT:
            return False
        for place in range(5):
            if shape_rank(table.shapes[slot], place) > ACE:
                return False
    return strongest <= TOP_STRENGTH


cdef bint sound_probabilities(bytes payload, int deck_jokers):
    cdef int slot, bounded = FIRST_KNOWN[deck_jokers][6][0]
    if <size_t>len(payload) != FIRST_KNOWN[deck_jokers][7][0] * sizeof(uint32_t) + bounded * sizeof(Bounds):
        return False
    cdef const Bounds* bounds = probability_bounds(<const uint32_t*><const char*>payload, deck_jokers)
    for slot in range(bounded):
        if max(bounds[slot].weakest, bounds[slot].strongest) > TOP_STRENGTH:
            return False
    return True


cdef bint sound_chances(bytes payload):
    cdef const ChanceTable* table = <const ChanceTable*><const char*>payload
    return len(payload) == sizeof(ChanceTable) and not table.ends[END_PLACES + SPARE_END_PLACES - 1].key


cdef bint sound(int index, bytes payload):
    """Whether lookups stay in bounds. A checksum cannot say that of a file that another program wrote."""
    if index >= FIRST_RANK_TABLE:
        return sound_ranks(payload)
    if index == OPPONENT_TABLE:
        return len(payload) == OPPONENT_BYTES
    if index >= FIRST_CHANCE_TABLE:
        return sound_chances(payload)
    if index == POSITION_TABLE:
        return len(payload) == sizeof(PositionTable)
    if index == MATCHUP_TABLE:
        return <size_t>len(payload) == MATCHUP_COUNT * sizeof(Matchup)
    if index == HAND_ORDER_TABLE:
        return len(payload) == HAND_ORDER_BYTES and max(payload) < 169
    if index == OMAHA_ORDER_TABLE:
        return len(payload) == 2 * 4 * OMAHA_CLASSES and max(payload) < JOKER
    return sound_probabilities(payload, index - FIRST_PROBABILITY_TABLE)


cdef bytes read_table(int index, str folder, list listed):
    name = NAMES_BY_INDEX[index]
    if name not in listed:  # the folder is older than this table
        folder = table_files.package_folder()
    payload = table_files.read_payload(folder, name)
    if not sound(index, payload):
        path = table_files.table_path(folder, name)
        raise table_files.refusal(path, "is damaged (its size or its values are impossible)")
    return payload


cdef const void* keep(bytes payload) except NULL:
    cdef bytes kept = kept_payloads.setdefault(payload, payload)
    return <const char*>kept


cdef const void* load_one(int index) except NULL:
    folder = table_files.default_folder()
    cdef const void* table = keep(read_table(index, folder, table_files.listed_tables(folder)))
    with cython.critical_section(kept_payloads):
        if LOADED[index] == NULL:  # unless `load` came first
            LOADED[index] = table
    return LOADED[index]


def load(directory=None):
    """Load and check all lookup tables now, from a generated folder. Otherwise each loads on first use.

    The default `directory` is the folder that WILDHAND_TABLES names, or else the package's own. A missing or damaged
    table raises `TableFileError`. If the call fails, the tables in use stay as they were.

    >>> load()
    >>> is_loaded()
    True
    """
    cdef const void* tables[MOST_TABLES]
    cdef int index
    folder = table_files.default_folder() if directory is None else os.fsdecode(directory)
    listed = table_files.listed_tables(folder)
    payloads = [read_table(index, folder, listed) for index in range(TABLE_COUNT)]
    for index in range(TABLE_COUNT):
        tables[index] = keep(payloads[index])
    with cython.critical_section(kept_payloads):
        for index in range(TABLE_COUNT):
            LOADED[index] = tables[index]


def is_loaded():
    """Return whether all lookup tables are in memory. Each loads on first use, so no call needs this to be true.

    >>> if not is_loaded():
    ...     load()
    >>> is_loaded()
    True
    """
    cdef int index
    for index in range(TABLE_COUNT):
        if LOADED[index] == NULL:
            return False
    return True


def hand_order(str deck, str wild, int jokers):
    """For each of the 169 classes of hold'em hands: how many are better against a random hand."""
    cdef int start = 169 * (3 * RANKINGS.index((deck, wild)) + range(3)[jokers])
    return (<const char*>table_at(HAND_ORDER_TABLE))[start:start + 169]


def omaha_order(bint split):
    """Four ids of each suit class of Omaha hands, the best against a random hand first."""
    cdef int start = 4 * OMAHA_CLASSES * split
    return (<const char*>table_at(OMAHA_ORDER_TABLE))[start:start + 4 * OMAHA_CLASSES]


def stored_opponents():
    """How an opponent sets its rows under the usual rules."""
    return (<const char*>table_at(OPPONENT_TABLE))[:OPPONENT_BYTES]
