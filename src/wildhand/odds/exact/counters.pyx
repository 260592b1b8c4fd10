"""The list of the exact counters, and the calls that choose one and run it."""

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.bytearray cimport PyByteArray_AS_STRING, PyByteArray_FromStringAndSize
from libc.stdlib cimport free, malloc

from wildhand.cards.cardset cimport IdMask
from wildhand.odds.exact.boards.boards_counter cimport count_on_boards, estimate_boards
from wildhand.odds.exact.classes.known_hands cimport count_by_classes, estimate_classes
from wildhand.odds.exact.classes.versus_random cimport count_versus_random, estimate_versus
from wildhand.odds.exact.last_card cimport count_last_card, estimate_last_card
from wildhand.odds.exact.matchups cimport count_by_matchups, estimate_matchups, matchup_table
from wildhand.odds.exact.no_board.last_seat cimport count_last_seat, estimate_last_seat, prepare_last_seat
from wildhand.odds.exact.no_board.two_hands cimport count_two_hands, estimate_two_hands
from wildhand.odds.exact.plain cimport count_plainly, estimate_plain
from wildhand.odds.exact.planning.choice cimport SURVEY_PROBES, choose_among, make_plan, start_task
from wildhand.odds.exact.planning.deal_search cimport DealSearch, Way, next_way, start_search, survey_ranges
from wildhand.odds.exact.planning.jobs cimport count_types_once, count_way, count_whole_task, memory_for, start_job
from wildhand.odds.exact.planning.plan cimport Costs, Counter, Job, Part, Plan, RangeSurvey, Task, symmetries_of
from wildhand.odds.exact.run_outs cimport count_by_run_outs, estimate_run_outs
from wildhand.odds.exact.wide.pairs_counter cimport count_class_pairs, estimate_class_pairs
from wildhand.odds.exact.wide.series_counter cimport count_by_series, estimate_series, prepare_series
from wildhand.odds.exact.wide.sweep_counter cimport count_by_sweep, estimate_sweep, prepare_sweep
from wildhand.odds.exact.wide.three_counter cimport count_three_seats, estimate_three, prepare_three
from wildhand.odds.model.counts cimport Counts, start_counts
from wildhand.odds.model.equity_sums cimport EquitySums, empty_sums
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.payouts cimport pay_counts
from wildhand.odds.model.spot cimport run_outs_per_deal, unknown_ways

from wildhand.errors import NoDealError
from wildhand.messages.message import Message
from wildhand.odds.exact.planning import costs


cdef enum:
    COUNTER_COUNT = 12
    INSTANT_COUNTERS = 2  # the first so many need no memory
    STEPS_PER_BATCH = 2_000_000

    MOST_SPARE_BYTES = 4_000_000
    # In nanoseconds:
    INSTANT = 2_000
    WORTH_RELEASING_THE_GIL = 20_000  # since another thread might then hold it for milliseconds
    QUICK = 1_000_000  # too short for threads, and for reports of progress

cdef Costs COSTS = costs.COSTS

# Those that can be unbeatable come first, so that the commonest spots are planned soonest.
cdef Counter COUNTERS[COUNTER_COUNT]
COUNTERS[:] = [
    Counter(b"last card", False, estimate_last_card, NULL, count_last_card),
    Counter(b"matchups", False, estimate_matchups, NULL, count_by_matchups),
    Counter(b"versus", False, estimate_versus, NULL, count_versus_random),
    Counter(b"classes", False, estimate_classes, NULL, count_by_classes),
    Counter(b"series", False, estimate_series, prepare_series, count_by_series),
    Counter(b"class pairs", False, estimate_class_pairs, NULL, count_class_pairs),
    Counter(b"sweep", False, estimate_sweep, prepare_sweep, count_by_sweep),
    Counter(b"three seats", False, estimate_three, prepare_three, count_three_seats),
    Counter(b"last seat", True, estimate_last_seat, prepare_last_seat, count_last_seat),
    Counter(b"two hands", True, estimate_two_hands, NULL, count_two_hands),
    Counter(b"run-outs", False, estimate_run_outs, NULL, count_by_run_outs),
    Counter(b"plain", True, estimate_plain, NULL, count_plainly),
]
cdef Counter SEVERAL_BOARDS = Counter(b"boards", False, estimate_boards, NULL, count_on_boards)


cdef const Counter* counters_for(const Spot* spot, int* count) noexcept nogil:
    count[0] = COUNTER_COUNT if spot.board_count == 1 else 1
    return &COUNTERS[0] if spot.board_count == 1 else &SEVERAL_BOARDS


# The memory of the last short count, by its size. Windows hands a freed block of that size back to the system, and to
# fetch it again takes longer than a count on the turn. A thread takes the block out of the dict while it uses it.
cdef dict SPARE_MEMORY = {}


cdef int count_now(Task* task, const Plan* plan, Counts* counts) except -1:
    cdef void* memory = NULL
    cdef Py_ssize_t size = memory_for(plan)
    if plan.needs_matchups:
        task.matchups = matchup_table()
    if size:
        block = SPARE_MEMORY.pop(size, None) or PyByteArray_FromStringAndSize(NULL, size)
        memory = PyByteArray_AS_STRING(block)
    if plan.cost < WORTH_RELEASING_THE_GIL:
        count_whole_task(task, plan, memory, counts)
    else:
        with nogil:
            count_whole_task(task, plan, memory, counts)
    if 0 < size <= MOST_SPARE_BYTES:
        SPARE_MEMORY.clear()
        SPARE_MEMORY[size] = block
    return 0


cdef int count_spot(const Spot* spot, Payouts* payouts) except -1:
    """For a spot that is known to be short."""
    cdef Counts counts
    cdef Task task
    cdef Plan plan
    start_task(&task, spot, &COSTS, False, False)
    choose_among(&task, COUNTERS, COUNTER_COUNT, &plan)
    start_counts(&counts, spot)
    count_now(&task, &plan, &counts)
    pay_counts(payouts, &counts)
    return 0


cdef bint count_within(
    const Spot* spot, const Matchup* matchups, int counters, double most_cost, Workspace* space, Payouts* payouts
) noexcept nogil:
    cdef Counts counts
    cdef Task task
    cdef Plan plan
    start_task(&task, spot, &COSTS, False, False)
    if not choose_among(&task, COUNTERS, counters, &plan) or plan.cost > most_cost or not task.ways:
        return False
    if space.size < memory_for(&plan):
        free(space.memory)
        space.memory = malloc(memory_for(&plan))
        space.size = 0 if space.memory == NULL else memory_for(&plan)
        if space.memory == NULL:
            return False
    task.matchups = matchups
    start_counts(&counts, spot)
    count_whole_task(&task, &plan, space.memory, &counts)
    pay_counts(payouts, &counts)
    return not payouts.out_of_memory


cdef bint count_if_instant(const Spot* spot, const Matchup* matchups, Payouts* payouts) noexcept nogil:
    """Count a spot if that takes about as long as checking its cards. Returns whether it did."""
    cdef Workspace nothing = Workspace(NULL, 0)
    return count_within(spot, matchups, INSTANT_COUNTERS, INSTANT, &nothing, payouts)


cdef bint count_if_cheap(
    const Spot* spot, const Matchup* matchups, double most_cost, Workspace* space, Payouts* payouts
) noexcept nogil:
    """The same, for up to `most_cost` nanoseconds."""
    return count_within(spot, matchups, COUNTER_COUNT, most_cost, space, payouts)


@cython.final
cdef class DealBatch:
    """Some of the ways that a plan lists."""

    cdef int count
    cdef bint is_first
    cdef IdMask* hands  # [count][players + 1], the last being the board
    cdef Way* ways

    def __cinit__(self, int room, int players):
        self.hands = <IdMask*>malloc(room * (players + 1) * sizeof(IdMask))
        self.ways = <Way*>malloc(room * sizeof(Way))
        if self.hands == NULL or self.ways == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.hands)
        free(self.ways)


@cython.final
@cython.no_gc
@cython.freelist(4)
cdef class CountPlan:
    """How one counter would count a spot. Costs are in nanoseconds."""

    cdef ParsedSpot parsed
    cdef Task task
    cdef Plan plan
    cdef bytes prepared

    @property
    def name(self):
        return self.plan.counter.name.decode()

    @property
    def cost(self):
        return self.plan.cost

    @property
    def way_cost(self):
        return self.plan.way_cost

    @property
    def listed(self):
        """How many ways it lists."""
        return self.plan.listed

    @property
    def symmetries(self):
        """How many renamings of suits leave the spot as it is."""
        return symmetries_of(&self.task).count

    @property
    def is_divisible(self):
        """Whether one way can be counted in parts."""
        return self.plan.is_divisible

    @property
    def deals(self):
        """An estimate if ranges can clash, and then it may be zero although there are deals."""
        return self.task.ways * run_outs_per_deal(&self.parsed.spot)

    def empty_sums(self):
        return empty_sums(self.parsed, self.task.detail, self.task.by_hand)

    cpdef EquitySums count_at_once(self):
        """Nothing can interrupt it."""
        cdef EquitySums sums = empty_sums(self.parsed, self.task.detail, self.task.by_hand)
        cdef Counts counts
        sums.open_counts(&counts)
        count_now(&self.task, &self.plan, &counts)
        pay_counts(&sums.payouts, &counts)
        return sums

    def quick_result(self):
        """The `Equity`, or None unless the count is sure to be short."""
        return self.count_at_once().result(1, None) if self.plan.cost <= QUICK and self.task.ways else None

    def batches(self, int room):
        """Prepare the counter, and list the ways in batches of at most `room`."""
        cdef DealBatch batch
        cdef DealSearch search
        cdef void* prepared
        cdef long long last_step
        cdef int places = self.parsed.spot.players + 1
        if self.plan.needs_matchups:
            self.task.matchups = matchup_table()
        self.prepared = PyBytes_FromStringAndSize(NULL, self.plan.prepared_size)
        prepared = PyBytes_AS_STRING(self.prepared)
        if self.plan.prepared_size:
            with nogil:
                self.plan.counter.prepare(&self.task, &self.plan, prepared)
        start_search(&search, &self.task, &self.plan)
        while search.depth >= 0:
            batch, last_step = DealBatch(room, places - 1), search.steps + STEPS_PER_BATCH
            batch.is_first = search.steps == 0
            with nogil:
                while batch.count < room and next_way(
                    &search, last_step, batch.hands + batch.count * places, batch.ways + batch.count
                ):
                    batch.count += 1
            yield batch

    def count(self, DealBatch batch not None, int part, int parts):
        """The `EquitySums` of one part of a batch. Any thread may call it."""
        cdef EquitySums sums = empty_sums(self.parsed, self.task.detail, self.task.by_hand)
        cdef bytes scratch = PyBytes_FromStringAndSize(NULL, self.plan.scratch_size)
        cdef int at, places = self.parsed.spot.players + 1
        cdef Counts counts
        cdef Job job
        sums.open_counts(&counts)
        start_job(&job, &self.task, &self.plan, PyBytes_AS_STRING(self.prepared), PyBytes_AS_STRING(scratch), &counts)
        job.part = Part(part, parts)
        with nogil:
            if batch.is_first and part == 0:
                count_types_once(&job)
            for at in range(batch.count):
                count_way(&job, batch.hands + at * places, batch.ways[at])
            pay_counts(&sums.payouts, &counts)
        return sums


cdef int refuse_if_clashing(RangeSurvey ranges) except -1:
    if ranges.exact and not ranges.ways:
        raise NoDealError(Message("ranges_clash", "players"))
    return 0


def check_ranges(ParsedSpot parsed not None):
    """Refuse them if a short search shows that they cannot be dealt."""
    refuse_if_clashing(survey_ranges(&parsed.spot, SURVEY_PROBES // 10))


cdef CountPlan unplanned(ParsedSpot parsed, bint detail, bint by_hand):
    cdef CountPlan found = CountPlan.__new__(CountPlan)
    found.parsed = parsed
    start_task(&found.task, &parsed.spot, &COSTS, detail, by_hand)
    refuse_if_clashing(found.task.ranges)
    return found


def cheapest_plan(ParsedSpot parsed not None, bint detail, bint by_hand=False, double range_ways=0):
    """`range_ways` replaces the estimate of the ways to deal the ranges."""
    cdef CountPlan found = unplanned(parsed, detail, by_hand)
    cdef int count
    cdef const Counter* counters = counters_for(&parsed.spot, &count)
    if range_ways:
        found.task.ways = range_ways * unknown_ways(&parsed.spot)
    choose_among(&found.task, counters, count, &found.plan)
    return found


def every_plan(ParsedSpot parsed not None, bint detail, bint by_hand=False, dict other_costs=None):
    """By name: that of each counter that can count the spot."""
    cdef Costs unit_costs = COSTS
    cdef CountPlan found
    cdef int at, count
    cdef const Counter* counters = counters_for(&parsed.spot, &count)
    if other_costs is not None:
        unit_costs = other_costs
    plans = {}
    for at in range(count):
        found = unplanned(parsed, detail, by_hand)
        found.task.costs = &unit_costs
        if make_plan(&found.task, &counters[at], &found.plan):
            plans[found.name] = found
        found.task.costs = &COSTS
    return plans
