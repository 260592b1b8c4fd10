# Runs a plan: gives each way to its counter, and counts the hand types that the counter does not.

from libc.stdint cimport INT64_MAX

from wildhand.cards.cardset cimport IdMask
from wildhand.lookup.slots cimport hand_number
from wildhand.odds.exact.hand_types cimport count_hand_types
from wildhand.odds.exact.planning.deal_search cimport DealSearch, Way, next_way, start_search
from wildhand.odds.exact.planning.plan cimport NOTHING, Job, Part, Plan, Task
from wildhand.odds.model.counts cimport DUEL_KEYS, Counts
from wildhand.rules.game cimport MOST_PLAYERS


cdef inline void start_job(
    Job* job, const Task* task, const Plan* plan, const void* prepared, void* scratch, Counts* counts
) noexcept nogil:
    """Counts that have types lend them to the job, unless the counter is to fill them."""
    job.spot, job.task, job.plan, job.part = task.spot, task, plan, Part(0, 1)
    job.prepared, job.scratch, job.scratch_is_new = prepared, scratch, True
    job.counts, job.types = counts, NULL
    if not plan.counts_types:
        job.types, counts.types = counts.types, NULL


cdef inline void count_types_once(Job* job) noexcept nogil:
    """Just one job of a count calls this, before its first way."""
    cdef IdMask hands[MOST_PLAYERS]
    cdef int seat
    if job.plan.types_once:
        for seat in range(job.spot.players):
            hands[seat] = job.spot.seats[seat].known
        count_hand_types(job.spot, hands, 1, job.types, job.scratch)


cdef inline void count_way(Job* job, const IdMask* hands, Way way) noexcept nogil:
    cdef Counts* counts = job.counts
    cdef double weight = way.weight * way.copies
    cdef int key
    counts.deals += way.copies * job.plan.counter.count(job, hands, weight)
    job.scratch_is_new = False
    if job.types != NULL and not job.plan.types_once and job.part.number == 0:
        count_hand_types(job.spot, hands, weight, job.types, job.scratch)
    if counts.by_hand != NULL and job.plan.listing != NOTHING:
        for key in range(DUEL_KEYS):
            counts.by_hand[hand_number(hands[0])][key] += counts.winners.direct[key]
            counts.winners.direct[key] = 0


cdef inline size_t memory_for(const Plan* plan) noexcept nogil:
    """What `count_whole_task` needs. The scratch starts on a multiple of 64 bytes."""
    return ((plan.prepared_size + 63) & ~<size_t>63) + plan.scratch_size


cdef inline void count_whole_task(const Task* task, const Plan* plan, void* memory, Counts* counts) noexcept nogil:
    cdef IdMask hands[MOST_PLAYERS + 1]
    cdef DealSearch search
    cdef Way way
    cdef Job job
    cdef void* scratch = <char*>memory + memory_for(plan) - plan.scratch_size if plan.scratch_size else NULL
    if plan.prepared_size:
        plan.counter.prepare(task, plan, memory)
    start_job(&job, task, plan, memory, scratch, counts)
    count_types_once(&job)
    start_search(&search, task, plan)
    while next_way(&search, INT64_MAX, hands, &way):
        count_way(&job, hands, way)
