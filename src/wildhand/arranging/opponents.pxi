# An opponent who sets a random hand for the greatest value against another like itself.
#
# It is found by play: some thousands of hands each take their best setting against the rows that all of them have set
# so far, round after round. It is kept as QUANTILES keys for each row, at even steps through those that it sets.

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, realloc

from wildhand.arranging.rows cimport RowRules
from wildhand.cards.cardset cimport IDS, list_bits

from wildhand.support.checkpoints import checkpoint

# From search.pxi: MOST_CARDS, Search, find_settings, key_of


cdef enum:
    QUANTILES = 1024
    ROUNDS = 64
    MOST_KEYS = 1 << 14  # More rows than that do not differ.

OPPONENT_BYTES_A_ROW = QUANTILES * sizeof(uint32_t)

# The settings of many hands, one after another. Each row is the number of its key, and two rows leave the last unused.
cdef struct Numbered:
    uint16_t rows[3]
    uint16_t ends_a_hand


@cython.final
@cython.internal
cdef class Tournament:
    cdef Search search
    cdef Numbered* settings
    cdef size_t count, room
    cdef int row_count, key_count
    cdef uint32_t keys[MOST_KEYS]           # by number, in the order in which they came
    cdef uint32_t slots[4 * MOST_KEYS]      # a hash table of one more than each key's number
    cdef double often[3][MOST_KEYS]         # how often each has been set in each row
    cdef double chances[3][MOST_KEYS]

    def __dealloc__(self):
        free(self.settings)

    cdef inline uint16_t number_of(self, uint32_t key) noexcept nogil:
        cdef uint32_t place = key * 2654435761U >> 16
        while self.slots[place] and self.keys[self.slots[place] - 1] != key:
            place = (place + 1) % (4 * MOST_KEYS)
        if not self.slots[place]:
            self.keys[self.key_count] = key
            self.key_count += 1
            self.slots[place] = self.key_count
        return self.slots[place] - 1

    cdef int add_hand(self, const RowRules* game, const int* ids, int size) except -1:
        cdef const Search* search = &self.search
        cdef Numbered* setting
        cdef int at
        with nogil:
            find_settings(&self.search, game, ids, size)
        if self.count + search.count > self.room:
            self.room = 2 * (self.count + search.count)
            setting = <Numbered*>realloc(self.settings, self.room * sizeof(Numbered))
            if setting == NULL:
                raise MemoryError
            self.settings = setting
        for at in range(search.count):
            setting = &self.settings[self.count + at]
            setting.rows[0] = self.number_of(key_of(search, search.settings[at].front))
            setting.rows[1] = self.number_of(key_of(search, search.settings[at].middle))
            setting.rows[2] = self.number_of(key_of(search, search.settings[at].back))
            setting.ends_a_hand = at + 1 == search.count
        self.count += search.count
        return 0

    cdef int deal(self, const RowRules* game, int size, int hands) except -1:
        """A deck gives as many hands as it holds, which evens out the luck. The generator is Knuth's of MMIX."""
        cdef int deck[IDS]
        cdef int hand, at, other, cards = list_bits(game.rules.deck_ids, deck), dealt = 0
        cdef uint64_t state = 1
        for hand in range(hands):
            dealt = 0 if dealt + size > cards else dealt
            for at in range(dealt, dealt + size):
                state = state * 6364136223846793005ULL + 1442695040888963407ULL
                other = at + <int>((state >> 32) * (cards - at) >> 32)
                deck[at], deck[other] = deck[other], deck[at]
            self.add_hand(game, deck + dealt, size)
            dealt += size
            if hand % 32 == 0:
                checkpoint()
        return 0

    cdef int find_chances(self, list rising) except -1:
        cdef double below, total
        cdef int row, number
        for row in range(self.row_count):
            below = total = 0
            for number in rising:
                total += self.often[row][number]
            for number in rising:
                self.chances[row][number] = (below + self.often[row][number] / 2) / total
                below += self.often[row][number]
        return 0

    cdef void set_every_hand(self, double memory) noexcept:
        """The earlier rounds keep that share of their say, or the hands would swing from one habit to another."""
        cdef const Numbered* best = NULL
        cdef double value, greatest = -1
        cdef size_t at
        cdef int row, number
        for row in range(self.row_count):
            for number in range(self.key_count):
                self.often[row][number] *= memory
        for at in range(self.count):
            value = 0
            for row in range(self.row_count):
                value += self.chances[row][self.settings[at].rows[row]]
            if value > greatest:
                greatest, best = value, &self.settings[at]
            if self.settings[at].ends_a_hand:
                greatest = -1
                for row in range(self.row_count):
                    self.often[row][best.rows[row]] += 1

    cdef bytes play(self, const RowRules* game, int size, int hands):
        cdef int turn, row, number, step
        cdef size_t at
        self.row_count = 3 if size == MOST_CARDS else 2
        self.deal(game, size, hands)
        keys = [self.keys[number] for number in range(self.key_count)]
        cdef list rising = sorted(range(self.key_count), key=keys.__getitem__)
        for at in range(self.count):  # Before the first round, every setting has a little say.
            for row in range(self.row_count):
                self.often[row][self.settings[at].rows[row]] += 1.0 / self.count
        for turn in range(ROUNDS):
            self.find_chances(rising)
            self.set_every_hand(turn / (turn + 2.0))
        cdef bytes found = PyBytes_FromStringAndSize(NULL, self.row_count * QUANTILES * sizeof(uint32_t))
        cdef uint32_t* quantiles = <uint32_t*>PyBytes_AS_STRING(found)
        cdef double below, total
        for row in range(self.row_count):
            below = step = 0
            total = sum([self.often[row][number] for number in rising])
            for number in rising:
                below += self.often[row][number]
                while step < QUANTILES and (step + 0.5) * total <= below * QUANTILES:
                    quantiles[row * QUANTILES + step] = self.keys[number]
                    step += 1
        return found


cdef inline int count_below(const uint32_t* quantiles, uint32_t key) noexcept nogil:
    cdef int count = 0, step = QUANTILES
    while step:
        count += step if count + step <= QUANTILES and quantiles[count + step - 1] < key else 0
        step >>= 1
    return count


cdef inline double chance_against(bytes opponent, int row, uint32_t key) noexcept:
    """A tie counts half."""
    cdef const uint32_t* quantiles = <const uint32_t*>PyBytes_AS_STRING(opponent) + row * QUANTILES
    return (count_below(quantiles, key) + count_below(quantiles, key + 1)) / (2.0 * QUANTILES)
